"""Taking back: which moves a person may still undo, and what undoing one puts back.

Only the game's own state goes back, with the listings and the chart that follow from it. Every
clock and limit is elsewhere in `Common` or `Timing`, and is left as it stands.
"""

import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw, Struct

from tablee_proto.refusal import Code, Refused
from tablee_rules.engine import limits
from tablee_rules.engine.actions import Undo
from tablee_rules.engine.common import Checkpoint, Common, Undoable
from tablee_rules.engine.events import Event, Party, Seat, Transfer, Undone
from tablee_rules.engine.log import Entry, Signal
from tablee_rules.engine.packing import Packer
from tablee_rules.engine.play import Play

REASON = "undo"
# These are nobody's move, and leave the game's state alone.
_CLOCK_SIGNALS = (Signal.PAUSE, Signal.RESUME, Signal.RESTART_COUNTDOWNS)


class Before(NamedTuple):
    """What a move may change in `Common`, noted before it is played."""

    draws: int
    listings: bytes
    fortunes_length: int
    answer_left_ms: int

    @classmethod
    def of(cls, common: Common, now: int) -> "Before":
        left_ms = common.answer_countdown.left_at(now)
        return cls(common.draws.count, common.listings, len(common.fortunes), left_ms)


class _Told(Struct):
    """The fields of a transfer, to be read from an event of any type."""

    type: str
    payer: Raw = msgspec.field(name="from", default=Raw())
    payee: Raw = msgspec.field(name="to", default=Raw())
    amount: Raw = Raw()


_read_events = msgspec.json.Decoder(list[_Told]).decode
_read_party = msgspec.json.Decoder(Party).decode


def undos_left(common: Common, seat: Seat) -> int:
    return limits.MAX_UNDOS_PER_TURN - common.undos.get(seat, 0) if common.allows_undo else 0


def is_candidate(common: Common, entry: Entry[Any]) -> bool:
    """Whether the entry is a person's move that can be undone, unless playing it makes it final."""
    if entry.seat is None or entry.command is None or entry.bot or entry.signal:
        return False
    return not entry.command.final and undos_left(common, entry.seat) > 0


def stayed_open(common: Common, play: Play[Any], before: Before) -> bool:
    """Whether the move just played showed nothing new, and ended neither a turn nor the game."""
    return not play.is_final and common.draws.count == before.draws and common.ending is None


def keep(
    common: Common,
    entry: Entry[Any],
    events: Sequence[Event],
    before: Before,
    state: bytes,
    state_version: int,
) -> None:
    """Notes how to undo the move just played, given the state that it found."""
    assert entry.seat is not None
    undoable = common.undoable
    if undoable is None or undoable.seat != entry.seat:
        undoable = common.undoable = Undoable(entry.seat, state, [])
    checkpoint = Checkpoint(
        entry.version,
        msgspec.json.encode(events),
        _deflate(state, undoable.base),
        state_version,
        None if common.listings == before.listings else before.listings,
        before.fortunes_length,
        common.answer_countdown.left_at(entry.at) - before.answer_left_ms,
    )
    undoable.checkpoints = [*undoable.checkpoints, checkpoint][-undos_left(common, entry.seat) :]


def close_unless_spared(common: Common, entry: Entry[Any]) -> None:
    """An entry that cannot be undone makes the moves before it final, with few exceptions."""
    undoable = common.undoable
    if undoable is None:
        return
    if entry.signal is Signal.HAND_OVER:
        seatings = entry.drivers or ()
        is_spared = not any(one.new_holder or one.seat == undoable.seat for one in seatings)
    else:
        is_spared = entry.signal in _CLOCK_SIGNALS or isinstance(entry.command, Undo)
    if not is_spared or common.ending is not None:
        common.undoable = None


def offered(common: Common, seat: Seat) -> int | None:
    """The version of the move that the seat may undo now."""
    undoable = common.undoable
    if undoable is None or undoable.seat != seat or common.paused:
        return None
    return undoable.checkpoints[-1].version


def go_back(common: Common, packer: Packer, play: Play[Any], entry: Entry[Any]) -> Any:
    """Undoes the seat's last move, and gives the state that it had found."""
    undoable, seat = common.undoable, entry.seat
    assert seat is not None
    if not common.allows_undo:
        raise Refused(Code.ILLEGAL, "This table plays without undo.")
    if not undos_left(common, seat):
        raise Refused(Code.LIMIT_REACHED, "This seat has no undo left until its next turn.")
    if undoable is None or undoable.seat != seat or entry.bot or entry.signal:
        raise Refused(Code.ILLEGAL, "This seat has no move that can still be undone.")
    checkpoint = undoable.checkpoints.pop()
    if not undoable.checkpoints:
        common.undoable = None
    common.undos[seat] = common.undos.get(seat, 0) + 1
    if checkpoint.listings is not None:
        common.listings = checkpoint.listings
    common.fortunes = common.fortunes[: checkpoint.fortunes_length]
    # A move that led to a new question must not buy time for the old one.
    common.answer_countdown.shorten(checkpoint.answer_gain_ms, entry.at)
    play.emit(Undone(seat, checkpoint.version, Raw(checkpoint.events)))
    play.events += _refunds(checkpoint.events)
    return packer.unpack_state(_inflate(checkpoint.state, undoable.base), checkpoint.state_version)


def _refunds(events: bytes) -> list[Transfer]:
    """The money that goes back, so that every seat's transfers still add up to its cash."""
    return [
        Transfer(_read_party(told.payee), _read_party(told.payer), int(bytes(told.amount)), REASON)
        for told in reversed(_read_events(events))
        if told.type == "transfer"
    ]


def _deflate(state: bytes, base: bytes) -> bytes:
    """A state as its difference from `base`, which takes some tens of bytes."""
    if state == base:
        return b""
    # The default tables take longer to clear than a state takes to compress.
    deflater = zlib.compressobj(memLevel=3, zdict=base)
    return deflater.compress(state) + deflater.flush()


def _inflate(difference: bytes, base: bytes) -> bytes:
    return zlib.decompressobj(zdict=base).decompress(difference) if difference else base
