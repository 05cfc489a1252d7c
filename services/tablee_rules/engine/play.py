"""How every game acts during a step. The base classes hold what only some games need."""

from enum import StrEnum

from tablee_rules.engine.answers import AnswerCalls
from tablee_rules.engine.bank import MoneyCalls
from tablee_rules.engine.common import FORTUNE
from tablee_rules.engine.effects import StateT
from tablee_rules.engine.events import Event, Roll, Seat, TurnBegan
from tablee_rules.engine.market import MarketCalls


class Hidden(StrEnum):
    """What a player cannot know before a move."""

    # A die, or any other draw from the seed.
    CHANCE = "chance"
    # The next card of a shuffled pile.
    CARD = "card"
    # What another seat has sealed, such as a bid.
    SECRET = "secret"
    # A share's price, while the market is out of reach.
    PRICE = "price"


class Play(MoneyCalls[StateT], AnswerCalls[StateT], MarketCalls[StateT]):
    """Holds the `state` to change, and the `draws` that all chance must come from."""

    __slots__ = ()

    def emit(self, event: Event) -> None:
        """Tells every screen what has happened."""
        self._effects.events.append(event)

    def begin_turn(self, seat: Seat) -> None:
        """Begins the seat's turn, and its countdown."""
        self._effects.has_begun_turn = True
        self._common.undos.pop(seat, None)
        self._common.turn = seat
        self._common.turn_forfeited = False
        self._common.turn_countdown.rewind()
        self.new_question()
        self.emit(TurnBegan(seat))

    def new_question(self) -> None:
        """Restarts the countdown of those who owe an answer outside their turn."""
        self._effects.has_asked = True
        self._common.answer_countdown.rewind()

    def roll(self, seat: Seat, count: int = 1, purpose: str | None = None) -> int:
        """Rolls dice in sight of all, and gives their sum."""
        dice = self.throw(count)
        self.emit(Roll(seat, dice, purpose))
        return sum(dice)

    def throw(self, count: int) -> list[int]:
        """The dice alone, with no event."""
        return [1 + self.draws.below(6) for _ in range(count)]

    def reveal(self, hidden: Hidden) -> None:
        """Call it before looking at a pile or at a seat's secret.

        A preview stops here, and the move can no longer be undone. After a secret, countdowns and
        bots wait until the move's events have been read. Draws and prices need no mark.
        """
        self._effects.is_final = True
        self._effects.has_opened_secret |= hidden is Hidden.SECRET

    def record_fortune(self, seat: Seat, amount: int) -> None:
        """Adds the seat's score so far to the podium's chart. Without any, there is no chart."""
        self._common.fortunes += FORTUNE.pack(seat, amount)

    def end(self, reason: str) -> None:
        """Stops play. `score` follows."""
        self._common.ending = reason

    @property
    def has_ended(self) -> bool:
        return self._common.ending is not None
