"""Taking back: which moves a person may still undo, and what undoing one puts back.

Only the game's own state goes back, with the listings and the chart that follow from it. Every
clock and limit is elsewhere in `Common` or `Timing`, and is left as it stands. A turn that is taken
up again has its own clocks and limits back, as if it had never ended.
"""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import compress
from typing import Any, NamedTuple

import msgspec
from msgspec import Raw
from msgspec.structs import replace

from tablee_proto.refusal import Code, Refused
from tablee_rules.engine import limits
from tablee_rules.engine.actions import Undo
from tablee_rules.engine.clocks import Countdown
from tablee_rules.engine.common import Checkpoint, Common, EndedTurn, Undoable
from tablee_rules.engine.effects import Effects
from tablee_rules.engine.events import Party, Seat, Transfer, Undone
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
    turn: EndedTurn

    @classmethod
    def of(cls, common: Common, now: int) -> "Before":
        left_ms = common.answer_countdown.left_at(now)
        for_turn, for_answers = replace(common.turn_countdown), replace(common.answer_countdown)
        turn = EndedTurn(
            common.turn,
            common.turn_forfeited,
            dict(common.undos),
            for_turn,
            for_answers,
            running=(for_turn.ends_at is not None, for_answers.ends_at is not None),
            market=common.market and replace(common.market),
        )
        return cls(common.draws.count, common.listings, len(common.fortunes), left_ms, turn)


class _Payment(msgspec.Struct):
    """What a `Transfer` is known by, since a game's subclass may have a `type` of its own."""

    payer: Party = msgspec.field(name="from")
    payee: Party = msgspec.field(name="to")
    amount: int
    reason: str


def undos_left(common: Common, seat: Seat) -> int:
    return limits.MAX_UNDOS_PER_TURN - common.undos.get(seat, 0) if common.allows_undo else 0


def is_candidate(common: Common, entry: Entry[Any]) -> bool:
    """Whether the entry is a person's move that can be undone, unless playing it makes it final."""
    if entry.seat is None or entry.command is None or entry.bot or entry.signal:
        return False
    return not entry.command.final and undos_left(common, entry.seat) > 0


def stayed_open(common: Common, effects: Effects, before: Before, may_end_turn: bool) -> bool:
    """Whether the move just played showed nothing new, and ended nothing that must stay ended."""
    if effects.is_final or (effects.has_begun_turn and not may_end_turn):
        return False
    return common.draws.count == before.draws and common.ending is None


def keep(
    common: Common,
    entry: Entry[Any],
    effects: Effects,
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
        msgspec.json.encode(effects.events),
        _deflate(state, undoable.base),
        state_version,
        None if common.listings == before.listings else before.listings,
        before.fortunes_length,
        common.answer_countdown.left_at(entry.at) - before.answer_left_ms,
        effects.has_asked,
        before.turn if effects.has_begun_turn else None,
    )
    # A new turn resets its seat's count of undos. If that turn is the mover's own, keep the count,
    # or they could win new undos by ending a turn and undoing that.
    if entry.seat in before.turn.undos:
        common.undos[entry.seat] = before.turn.undos[entry.seat]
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


def latest(common: Common) -> Checkpoint:
    """The move that the next undo takes back. There must be one."""
    assert common.undoable
    return common.undoable.checkpoints[-1]


def countdowns_running_on(common: Common) -> Iterator[Countdown]:
    """The countdowns of the ended turns that an undo may still reopen."""
    for checkpoint in common.undoable.checkpoints if common.undoable else ():
        if turn := checkpoint.ended_turn:
            yield from compress((turn.turn_countdown, turn.answer_countdown), turn.running)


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
    if checkpoint.ended_turn:
        _take_up_again(common, checkpoint.ended_turn, entry.at)
    else:
        # A move that led to a new question must not buy time for the old one.
        common.answer_countdown.shorten(checkpoint.answer_gain_ms, entry.at)
    play.emit(Undone(seat, checkpoint.version, Raw(checkpoint.events)))
    for refund in _refunds(checkpoint.events):
        play.emit(refund)
    return packer.unpack_state(_inflate(checkpoint.state, undoable.base), checkpoint.state_version)


def _take_up_again(common: Common, turn: EndedTurn, now: int) -> None:
    common.turn, common.turn_forfeited = turn.seat, turn.forfeited
    common.turn_countdown, common.answer_countdown = turn.turn_countdown, turn.answer_countdown
    # Keep the present counts, and bring back the one that the cancelled turn had reset.
    common.undos = turn.undos | common.undos
    if common.market and turn.market:
        common.market.return_to(turn.market, now)


def _refunds(events: bytes) -> Iterator[Transfer]:
    """The money that goes back, so that every seat's transfers still add up to its cash."""
    for event in reversed(msgspec.json.decode(events)):
        with suppress(msgspec.ValidationError):
            paid = msgspec.convert(event, _Payment)
            yield Transfer(paid.payee, paid.payer, paid.amount, REASON)


def _deflate(state: bytes, base: bytes) -> bytes:
    """A state as its difference from `base`, which takes some tens of bytes."""
    if state == base:
        return b""
    # The default tables take longer to clear than a state takes to compress.
    deflater = zlib.compressobj(memLevel=3, zdict=base)
    return deflater.compress(state) + deflater.flush()


def _inflate(difference: bytes, base: bytes) -> bytes:
    return zlib.decompressobj(zdict=base).decompress(difference) if difference else base
