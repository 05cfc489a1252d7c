"""All that changes during a game."""

from msgspec import Struct, field

from tablee_payday.box import PAYDAY, START, Box, CardId, PileName
from tablee_payday.decisions import Decision, Task
from tablee_payday.odds import chance_of_sales
from tablee_rules.engine import POT, Party, Play, Seat


class Player(Struct, array_like=True):
    box: Box
    cash: int
    savings: int = 0
    # The loans of earlier months, which bear interest, and those of this month, which do not yet.
    old_loans: int = 0
    new_loans: int = 0
    day: int = START
    month: int = 1
    finished: bool = False
    resigned: bool = False
    deals: list[CardId] = field(default_factory=list)
    # An insurance waits in `mail` until it is bought.
    insurance: list[CardId] = field(default_factory=list)
    mail: list[CardId] = field(default_factory=list)
    # Running totals, by award.
    tally: dict[str, int] = field(default_factory=dict)

    @property
    def playing(self) -> bool:
        return not (self.finished or self.resigned)

    @property
    def loans(self) -> int:
        return self.old_loans + self.new_loans

    @property
    def debt(self) -> int:
        return (self.old_loans + self.new_loans) * self.box.figures.loan.amount

    @property
    def loan_interest(self) -> int:
        return self.old_loans * self.box.figures.loan.interest

    @property
    def capital(self) -> int:
        return self.cash + self.savings - self.debt

    @property
    def means(self) -> int:
        """The most cash that the player can have without a loan."""
        if self.finished:
            return self.cash
        return self.cash + max(0, self.savings - self.box.figures.savings.withdrawal_fee)

    def recent_among(self, loans: int) -> int:
        """How many of the loans repaid would be this month's: the oldest go first."""
        return max(0, loans - self.old_loans)

    def repayment_cost(self, loans: int) -> int:
        terms = self.box.figures.loan
        return loans * terms.amount + self.recent_among(loans) * terms.interest

    def is_covered(self, bill: CardId) -> bool:
        return self.box.cancelled_by.get(bill) in self.insurance

    def holding(self, card: CardId) -> list[CardId]:
        """Where a card that can be bought is kept."""
        return self.deals if card in self.box.deals else self.insurance


class Pile(Struct, array_like=True):
    # The next card is the last.
    cards: list[CardId]
    discards: list[CardId] = field(default_factory=list)


class Lottery(Struct, omit_defaults=True):
    seat: Seat
    jackpot: int
    numbers: dict[int, Seat]
    throws: list[int] = field(default_factory=list)


class Commission(Struct):
    """The round of throws under way, for the deal that `seat` has sold or bought."""

    seat: Seat
    card: CardId
    rivals: list[Seat]
    throws: dict[Seat, int]


class OpenAuction(Struct, omit_defaults=True):
    """The public side of an auction. The bids are in `State.bids`."""

    seller: Seat
    card: CardId
    minimum: int
    bidders: list[Seat]
    timed_out: list[Seat] = field(default_factory=list)


class Bill(Struct, array_like=True):
    card: CardId
    amount: int
    die: int | None = None


class Payday(Struct, array_like=True):
    """The payday under way."""

    seat: Seat
    cash_before: int
    savings_interest: int
    loan_interest: int = 0
    repaid: int = 0
    borrowed: int = 0
    bills: list[Bill] = field(default_factory=list)
    auctioned: list[CardId] = field(default_factory=list)


class State(Struct, array_like=True):
    box: Box
    months: int
    # In playing order.
    players: dict[Seat, Player]
    piles: dict[PileName, Pile]
    turn: Seat
    pot: int = 0
    # The agenda goes on when nothing is pending, and the turn passes when both are empty.
    pending: dict[Seat, Decision] = field(default_factory=dict)
    agenda: list[Task] = field(default_factory=list)
    lottery: Lottery | None = None
    auction: OpenAuction | None = None
    bids: dict[Seat, int] = field(default_factory=dict)
    payday: Payday | None = None
    # The seats that answered this auction before a host handed them over to somebody else.
    veiled: list[Seat] = field(default_factory=list)
    commission: Commission | None = None
    # The seats that have let a throw time out in this turn.
    silent: list[Seat] = field(default_factory=list)

    def credit(self, party: Party, amount: int) -> None:
        if isinstance(party, int):
            self.players[party].cash += amount
        elif party == POT:
            self.pot += amount

    def months_left(self, seat: Seat) -> int:
        """Those that the seat will play after its current one."""
        return self.months - self.players[seat].month

    def paydays_left(self, seat: Seat) -> int:
        """Those that the seat has yet to reach."""
        return self.months_left(seat) + (self.players[seat].day < PAYDAY)

    def can_sell(self, seat: Seat) -> bool:
        """Whether a day for selling lies ahead of the seat, in this month or a later one."""
        day = self.players[seat].day
        return chance_of_sales(self.box.sale_days, day, self.months_left(seat), 1) > 0

    def spendable(self, seat: Seat) -> int:
        """The cash that no open bid has set aside. Only that seat may learn it."""
        if seat in self.veiled:
            return 0
        return self.players[seat].cash - self.bids.get(seat, 0)

    def throws_by_hand(self, seat: Seat) -> bool:
        """Whether the seat makes its own throws.

        A lottery can take many throws, so after one timeout the server throws for the rest of the
        turn.
        """
        return self.box.figures.players_throw and seat not in self.silent

    def round_from(self, seat: Seat) -> list[Seat]:
        """All who have not resigned, in playing order, starting at this seat."""
        seats = list(self.players)
        first = seats.index(seat)
        return [s for s in seats[first:] + seats[:first] if not self.players[s].resigned]

    def playing_from(self, seat: Seat) -> list[Seat]:
        return [s for s in self.round_from(seat) if not self.players[s].finished]

    def do_next(self, *tasks: Task) -> None:
        self.agenda[:0] = tasks


def ask(play: Play[State], seat: Seat, decision: Decision) -> None:
    play.state.pending[seat] = decision
    play.new_question()
