"""A game's only means of acting: one step's state, money, chance, prices and events."""

import struct
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Generic, TypeVar

from tablee_proto.v1.market_pb2 import Base, Listings
from tablee_rules.engine.clocks import MarketTime
from tablee_rules.engine.common import Common
from tablee_rules.engine.editions import FIRST_EDITION
from tablee_rules.engine.events import BANK, Event, Party, Roll, Seat, Transfer, TurnBegan
from tablee_rules.engine.limits import MAX_READING_MS, READING_MS_PER_EVENT
from tablee_rules.engine.prices import Prices

FORTUNE = struct.Struct("<Iq")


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


StateT = TypeVar("StateT")


class Play(Generic[StateT]):
    __slots__ = (
        "_common",
        "_now",
        "_prices",
        "draws",
        "events",
        "has_asked",
        "has_begun_turn",
        "has_opened_secret",
        "is_final",
        "readers",
        "state",
    )

    def __init__(self, state: StateT, common: Common, now: int, prices: Prices) -> None:
        self.state = state
        self.draws = common.draws
        self.events: list[Event] = []
        self.readers: dict[Seat, int] = {}
        # The step has shown something hidden or used a price, so it cannot be undone.
        self.is_final = False
        self.has_begun_turn = self.has_asked = self.has_opened_secret = False
        self._common = common
        self._now = now
        self._prices = prices

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def transfer(self, payer: Party, payee: Party, amount: int, reason: str) -> None:
        self.book(Transfer(payer, payee, amount, reason))

    def book(self, transfer: Transfer) -> None:
        """The one way that money moves. A subclass may say what it was for; 0 moves nothing."""
        credit = getattr(self.state, "credit", None)
        if credit is None:
            raise TypeError(
                f"This game has no money to transfer. Give `{type(self.state).__name__}` a method "
                "`credit(party, amount)`, or count points in the state and `emit` an event."
            )
        payer, payee, amount = transfer.payer, transfer.payee, transfer.amount
        if amount < 0:
            raise ValueError(f"{transfer} is negative")
        if amount == 0:
            return
        if payer != BANK:
            credit(payer, -amount)
        if payee != BANK:
            credit(payee, amount)
        self.emit(transfer)

    def roll(self, seat: Seat, count: int = 1, purpose: str | None = None) -> int:
        """Rolls `count` dice in sight of all, and gives their sum."""
        dice = self.throw(count)
        self.emit(Roll(seat, dice, purpose))
        return sum(dice)

    def throw(self, count: int) -> list[int]:
        """The dice alone, for a game that then emits its own subclass of `Roll`."""
        return [1 + self.draws.below(6) for _ in range(count)]

    def reveal(self, hidden: Hidden) -> None:
        """Call it before looking at a pile or at a seat's secret. Draws and prices need no mark.

        A preview stops here, and the move can no longer be undone. After a secret, countdowns and
        bots wait until the move's events have been read.
        """
        self.is_final = True
        self.has_opened_secret |= hidden is Hidden.SECRET

    @property
    def reading_ms(self) -> int:
        """The time that this step's events need, at the usual pace, if it has opened a secret."""
        if not self.has_opened_secret:
            return 0
        told = sum(not isinstance(event, TurnBegan) for event in self.events)
        return min(told * READING_MS_PER_EVENT, MAX_READING_MS)

    def begin_turn(self, seat: Seat) -> None:
        self.has_begun_turn = True
        self._common.undos.pop(seat, None)
        self._common.turn = seat
        self._common.turn_forfeited = False
        self._common.turn_countdown.rewind()
        self.new_question()
        self.emit(TurnBegan(seat))

    def new_question(self) -> None:
        """Whoever now owes an answer outside their turn has the whole of `answer_seconds`."""
        self.has_asked = True
        self._common.answer_countdown.rewind()

    def leave_time_to_read(self, seat: Seat, pauses: int) -> None:
        """If the seat is a person's, the next bot waits this many of its pauses before it moves."""
        self.readers[seat] = max(pauses, self.readers.get(seat, 0))

    def record_fortune(self, seat: Seat, amount: int) -> None:
        """Adds a point to the podium's chart. The final score is added by the engine."""
        self._common.fortunes += FORTUNE.pack(seat, amount)

    def end(self, reason: str) -> None:
        """Stops play. `Game.score` follows once this step is over."""
        self._common.ending = reason

    @property
    def has_ended(self) -> bool:
        return self._common.ending is not None

    def price(self, symbol: str) -> int:
        """Cents a share. Without a quote, the whole input is refused `needs_quotes`."""
        self.is_final = True
        return self._prices.use(symbol)

    def price_if_quoted(self, symbol: str) -> int | None:
        """For what can do without a price, or wait for one."""
        return self.price(symbol) if self._prices.cover([symbol]) else None

    def price_to_show(self, symbol: str) -> int | None:
        """For a figure that moves no money, such as a point on the chart. Undo stays open."""
        return self._prices.use(symbol) if self._prices.cover([symbol]) else None

    def run_market(self, duration_ms: int) -> None:
        """Lets the market's clock run for this long from now. The first call opens the market."""
        if self._common.market is None:
            self._common.market = MarketTime()
            self.list_brands({})
        self._common.market.begin_turn(duration_ms, self._now)

    def list_brands(self, bases: Mapping[str, Sequence[tuple[int, int]]]) -> None:
        """Tells the market all the players' brands, whenever one comes, changes or goes.

        By symbol: each base price that the brand has had, oldest first, as its tick and its cents.
        """
        listings = Listings.FromString(self._common.listings)
        listings.seed = self.draws.secret("market")
        listings.path_per_launch = self._common.engine_edition > FIRST_EDITION
        del listings.brands[:]
        for symbol, history in bases.items():
            steps = [Base(from_tick=tick, cents=cents) for tick, cents in history]
            listings.brands.add(symbol=symbol, listed_tick=history[0][0], bases=steps)
        self._common.listings = listings.SerializeToString()

    def call_for_news(self) -> None:
        """A round begins: the tipped prices jump, and `Game.hear_news` follows when it can."""
        listings = Listings.FromString(self._common.listings)
        listings.tips_per_round = len(self._common.drivers)
        listings.round_ticks.append(self.tick)
        self._common.listings = listings.SerializeToString()
        self._common.awaits_news = self.is_final = True

    @property
    def awaits_news(self) -> bool:
        return self._common.awaits_news

    @property
    def tick(self) -> int:
        return self._common.market.tick(self._now) if self._common.market else 0
