"""What is printed on the board and the cards, read from the data files."""

from copy import copy
from enum import StrEnum, auto
from functools import cache
from importlib.resources import files
from typing import Annotated, Literal, NewType, Self

from msgspec import Struct

from tablee_rules.engine import Edition, editions_in, shaped, snake_case

CardId = NewType("CardId", Annotated[str, shaped("CardId")])


class Printed(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class Kind(Printed, frozen=True, tag_field="kind", tag=snake_case):
    pass


class Start(Kind, frozen=True):
    pass


class MailDay(Kind, frozen=True, tag="mail"):
    cards: int


class DealDay(Kind, frozen=True, tag="deal"):
    pass


class SaleDay(Kind, frozen=True, tag="sale"):
    pass


class EventDay(Kind, frozen=True, tag="event"):
    pass


class Sunday(Kind, frozen=True):
    pass


class Prize(Kind, frozen=True):
    name: Annotated[str, shaped("PrizeName")]
    amount: int


class Expense(Kind, frozen=True):
    name: Annotated[str, shaped("ExpenseName")]
    amount: int
    to: Literal["bank", "pot"]


class Election(Kind, frozen=True):
    amount: int


class Birthday(Kind, frozen=True):
    amount: int


class ClockChange(Kind, frozen=True):
    amount: int


class LotteryDay(Kind, frozen=True, tag="lottery"):
    pass


class LastDay(Kind, frozen=True, tag="payday"):
    pass


Square = (
    Start
    | MailDay
    | DealDay
    | SaleDay
    | EventDay
    | Sunday
    | Prize
    | Expense
    | Election
    | Birthday
    | ClockChange
    | LotteryDay
    | LastDay
)


class Deal(Kind, frozen=True):
    price: int
    value: int
    commission: int


class Windfall(Kind, frozen=True):
    amount: int


class Mishap(Kind, frozen=True):
    amount: int


class Postcard(Kind, frozen=True):
    pass


class Advert(Kind, frozen=True):
    pass


class FixedBill(Kind, frozen=True, tag="bill"):
    amount: int


class DieBill(Kind, frozen=True):
    by_die: tuple[int, int, int, int, int, int]


class Doctor(DieBill, frozen=True):
    pass


class Garage(DieBill, frozen=True):
    pass


class Holiday(DieBill, frozen=True):
    pass


class Insurance(Kind, frozen=True):
    price: int
    covers: Literal["doctor", "garage"]


class GambleCard(Kind, frozen=True, tag="gamble"):
    pass


Mail = Postcard | Advert | FixedBill | Doctor | Garage | Holiday | Insurance | GambleCard
Card = Deal | Windfall | Mishap | Mail


class Saving(StrEnum):
    """When a player may make a deposit."""

    ALWAYS = auto()
    DEBT_FREE = auto()
    NEVER = auto()


class CommissionOn(StrEnum):
    """What makes everyone throw for a deal's commission."""

    SALE = auto()
    PURCHASE = auto()


class SavingsTerms(Printed, frozen=True):
    last_day: int
    minimum: int
    bracket: int
    interest: int
    withdrawal_fee: int
    allowed: Saving = Saving.DEBT_FREE


class LoanTerms(Printed, frozen=True):
    amount: int
    # The table's options set it.
    interest: int = 0


class LotteryTerms(Printed, frozen=True):
    stake: int
    prize: int


class GambleTerms(Printed, frozen=True):
    max_stake: int
    multiplier: int
    winning_faces: tuple[int, ...]


class Figures(Printed, frozen=True):
    step: int
    pot_face: int
    savings: SavingsTerms
    loan: LoanTerms
    lottery: LotteryTerms
    gamble: GambleTerms
    players_throw: bool = False
    clock_change_pays_salary: bool = False
    # The table's options set these.
    starting_cash: int = 0
    salary: int = 0
    commission_on: CommissionOn = CommissionOn.SALE
    lottery_roll_off: bool = False


class PileName(StrEnum):
    MAIL = "mail"
    DEAL = "deal"
    EVENT = "event"


# Every edition's month has these days.
START, PAYDAY = 0, 31
FACES = range(1, 7)


class Box:
    """One edition's calendar, cards and figures, and what follows from them."""

    def __init__(self, edition: Edition) -> None:
        self.calendar = edition.read("calendar.toml", dict[int, Square])
        self.cards = edition.read("cards.toml", dict[CardId, Card])
        self.figures = edition.read("figures.toml", Figures)

        cards = self.cards.items()
        self.deals = {card: face for card, face in cards if isinstance(face, Deal)}
        self.events = {card: face for card, face in cards if isinstance(face, Windfall | Mishap)}
        self.mail = {card: face for card, face in cards if isinstance(face, Mail)}
        self.piles = {
            PileName.MAIL: tuple(self.mail),
            PileName.DEAL: tuple(self.deals),
            PileName.EVENT: tuple(self.events),
        }
        self.pile_of = {card: name for name, pile in self.piles.items() for card in pile}

        self.insurances = {card: face for card, face in cards if isinstance(face, Insurance)}
        self.gambles = tuple(card for card, face in cards if isinstance(face, GambleCard))
        self.prices = {card: face.price for card, face in (self.deals | self.insurances).items()}
        # What each bill can come to.
        self.bills = {
            card: face.by_die if isinstance(face, DieBill) else (face.amount,)
            for card, face in cards
            if isinstance(face, FixedBill | DieBill)
        }
        self.cancelled_by = {
            bill: card
            for card, insurance in self.insurances.items()
            for bill in self.bills
            if self.mail[bill].__struct_config__.tag == insurance.covers
        }
        ((self.clock_change_day, self.clock_change_bonus),) = (
            (day, square.amount)
            for day, square in self.calendar.items()
            if isinstance(square, ClockChange)
        )
        days = sorted(self.calendar.items())
        self.sale_days = frozenset(day for day, square in days if isinstance(square, SaleDay))
        self.letters_by_day = tuple(
            square.cards if isinstance(square, MailDay) else 0 for _, square in days
        )

    def with_figures(self, figures: Figures) -> Self:
        """It shares all the rest, so that a set of options costs little time and memory."""
        box = copy(self)
        box.figures = figures
        if figures.clock_change_pays_salary:
            box.clock_change_bonus = figures.salary
            box.calendar = self.calendar | {self.clock_change_day: ClockChange(figures.salary)}
        return box

    def step_up(self, amount: int) -> int:
        return amount + -amount % self.figures.step

    def step_down(self, amount: int) -> int:
        return amount - amount % self.figures.step


EDITIONS = editions_in(files(__package__) / "data")
printed_box = cache(Box)
