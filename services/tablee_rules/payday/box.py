"""What is printed on the board and the cards, read from the data files."""

from enum import StrEnum
from importlib.resources import files
from typing import Literal, NewType, TypeVar

import msgspec
from msgspec import Struct

from tablee_rules.engine.events import snake_case

T = TypeVar("T")
CardId = NewType("CardId", str)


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
    name: str
    amount: int


class Expense(Kind, frozen=True):
    name: str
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


class SavingsTerms(Printed, frozen=True):
    last_day: int
    minimum: int
    bracket: int
    interest: int
    withdrawal_fee: int


class LoanTerms(Printed, frozen=True):
    amount: int
    interest: int


class LotteryTerms(Printed, frozen=True):
    stake: int
    prize: int


class GambleTerms(Printed, frozen=True):
    max_stake: int
    multiplier: int
    winning_faces: tuple[int, ...]


class Figures(Printed, frozen=True):
    starting_cash: int
    salary: int
    step: int
    pot_face: int
    savings: SavingsTerms
    loan: LoanTerms
    lottery: LotteryTerms
    gamble: GambleTerms


class PileName(StrEnum):
    MAIL = "mail"
    DEAL = "deal"
    EVENT = "event"


def _read(name: str, shape: type[T]) -> T:
    path = files("tablee_rules.payday") / "data" / f"{name}.toml"
    return msgspec.toml.decode(path.read_bytes(), type=shape)


CALENDAR = _read("calendar", dict[int, Square])
CARDS = _read("cards", dict[CardId, Card])
FIGURES = _read("figures", Figures)

START, PAYDAY = min(CALENDAR), max(CALENDAR)
FACES = range(1, 7)

DEALS = {card: face for card, face in CARDS.items() if isinstance(face, Deal)}
EVENTS = {card: face for card, face in CARDS.items() if isinstance(face, Windfall | Mishap)}
MAIL = {card: face for card, face in CARDS.items() if isinstance(face, Mail)}
PILES = {PileName.MAIL: tuple(MAIL), PileName.DEAL: tuple(DEALS), PileName.EVENT: tuple(EVENTS)}

INSURANCES = {card: face for card, face in MAIL.items() if isinstance(face, Insurance)}
GAMBLES = tuple(card for card, face in MAIL.items() if isinstance(face, GambleCard))
PRICES = {card: face.price for card, face in (DEALS | INSURANCES).items()}
# What each bill can come to.
BILLS = {
    card: face.by_die if isinstance(face, DieBill) else (face.amount,)
    for card, face in MAIL.items()
    if isinstance(face, FixedBill | DieBill)
}
CANCELLED_BY = {
    bill: card
    for card, insurance in INSURANCES.items()
    for bill in BILLS
    if MAIL[bill].__struct_config__.tag == insurance.covers
}


def step_up(amount: int) -> int:
    return amount + -amount % FIGURES.step


def step_down(amount: int) -> int:
    return amount - amount % FIGURES.step
