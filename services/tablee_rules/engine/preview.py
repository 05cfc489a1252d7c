"""What a command would do: it is played on a copy, up to the first thing that is hidden."""

from typing import Annotated, Any

from msgspec import Raw, Struct
from msgspec.json import encode

from tablee_proto.refusal import Code, Refused
from tablee_proto.wire.answers import Refusal
from tablee_proto.wire.schema import shaped
from tablee_rules.engine import undo
from tablee_rules.engine.actions import Command
from tablee_rules.engine.codec import codec_of, read
from tablee_rules.engine.draws import SEED_BYTES, Draws
from tablee_rules.engine.effects import Effects
from tablee_rules.engine.events import Seat
from tablee_rules.engine.game import AnyGame
from tablee_rules.engine.log import Entry
from tablee_rules.engine.match import Match
from tablee_rules.engine.patch import diff
from tablee_rules.engine.play import Hidden, Play
from tablee_rules.engine.prices import Prices
from tablee_rules.engine.repetition import count_repeat


class Refusing(Struct):
    """What a command would be answered now."""

    refusal: Refusal


class Forecast(Struct, omit_defaults=True):
    """What a command would do, up to the first thing that nobody can know yet."""

    events: Annotated[Raw, shaped("Events")]
    # Turns the game's own fields of the view into what they would be at the stop.
    patch: Annotated[Raw, shaped("Patch")]
    # The asking seat's figures now.
    before: Annotated[Raw, shaped("Finances")]
    # Its figures at the stop.
    after: Annotated[Raw, shaped("Finances")]
    # Absent when the whole move is shown.
    stop: Hidden | None = None
    # For an offer: what follows if the other seat accepts at once.
    if_accepted: Annotated[Any, shaped("Preview")] = None
    # The seat could undo the move, so it needs no confirmation.
    undoable: bool = False


Preview = Forecast | Refusing


class _Stop(Exception):
    def __init__(self, hidden: Hidden) -> None:
        self.hidden = hidden


class _NoDraws(Draws):
    def below(self, bound: int) -> int:
        raise _Stop(Hidden.CHANCE)


class _Rehearsal(Play[Any]):
    def reveal(self, hidden: Hidden) -> None:
        raise _Stop(hidden)

    def price(self, symbol: str) -> int:
        if not self._prices.cover([symbol]):
            raise _Stop(Hidden.PRICE)
        return super().price(symbol)


class Previewer:
    """Answers one seat about one moment of a stored match."""

    def __init__(self, game: AnyGame, packed: bytes, seat: Seat, now: int, prices: Prices) -> None:
        match = Match.load(game, packed)
        if seat not in match.common.drivers:
            raise Refused(Code.FORBIDDEN, "That seat is not in this game.")
        self._game, self._packed = game, packed
        self._seat, self._now, self._prices = seat, now, prices
        self._view = game.view(match.state)
        self._before = self._finances(match)

    def preview(self, text: Raw) -> Preview:
        """`null` stands for doing nothing, and so gives the seat's finances as they are."""
        if bytes(text) == b"null":
            return Forecast(Raw(b"[]"), Raw(b"{}"), self._before, self._before)
        try:
            command = read(codec_of(self._game).command, text, "command")
        except Refused as refusal:
            return _refused(refusal)
        copy = Match.load(self._game, self._packed)
        # The copy is not given the seed at all, so nothing that is shown can depend on it.
        copy.common.draws = _NoDraws(bytes(SEED_BYTES))
        preview = self._rehearse(copy, self._seat, command)
        if isinstance(preview, Refusing) or preview.stop:
            return preview
        if answer := self._game.acceptance(copy.state, self._seat, command):
            preview.if_accepted = self._rehearse(copy, *answer)
        return preview

    def _rehearse(self, copy: Match, seat: Seat, command: Command) -> Preview:
        effects = Effects()
        play = _Rehearsal(copy.state, copy.common, self._now, self._prices, effects)
        entry = Entry(0, self._now, seat, command=command)
        before = undo.Before.of(copy.common, self._now)
        is_candidate = undo.is_candidate(copy.common, entry)
        try:
            count_repeat(copy, entry)
            copy.advance(play, entry, self._prices)
            stop = Hidden.PRICE if copy.common.awaits_count else None
        except _Stop as stopped:
            stop = stopped.hidden
        except Refused as refusal:
            return _refused(refusal)
        is_open = undo.stayed_open(copy.common, effects, before, copy.undoes_turn_ends)
        # Encoded now, before an acceptance plays on.
        return Forecast(
            events=Raw(encode(effects.events)),
            patch=Raw(encode(diff(self._view, self._game.view(copy.state)))),
            before=self._before,
            after=self._finances(copy),
            stop=stop,
            undoable=is_candidate and not stop and is_open,
        )

    def _finances(self, match: Match) -> Raw:
        return Raw(encode(self._game.finances(match.state, self._seat, self._prices.quoted())))


def _refused(refusal: Refused) -> Preview:
    return Refusing(Refusal(refusal.code, refusal.message))
