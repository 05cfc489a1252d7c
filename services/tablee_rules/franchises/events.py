"""What the screens are told, beside the events that all games share."""

from enum import StrEnum

from tablee_rules import engine
from tablee_rules.engine import Seat
from tablee_rules.franchises.box import MoneySquare


class Reason(StrEnum):
    """Why money moved."""

    SALARY = "salary"
    SERVICE = "service"
    CONSUMPTION = "consumption"
    CARD = "card"
    RENT = "rent"
    PREMISES = "premises"
    BUSINESS = "business"
    UPGRADE = "upgrade"
    BRAND = "brand"
    SHARES = "shares"
    BANKRUPTCY = "bankruptcy"


class Ending(StrEnum):
    LAST_SOLVENT = "last_solvent"
    ROUND_LIMIT = "round_limit"


class PropertyTransfer(engine.Transfer, tag="transfer"):
    """A deal with the bank. It tells itself, which spares every screen a second event."""

    square: int


class ShareTransfer(engine.Transfer, tag="transfer"):
    symbol: str
    quantity: int


class RoundBegan(engine.Event):
    round: int


class CardDrawn(engine.Event, tag="card"):
    seat: Seat
    deck: MoneySquare
    card: str
    amount: int
    rival: Seat | None = None


class Branded(engine.Event):
    seat: Seat
    sector: str
    symbol: str


class Offered(engine.Event):
    offer: int


class Accepted(engine.Event):
    offer: int


class Declined(engine.Event):
    offer: int


class Withdrawn(engine.Event):
    offer: int


class Delisted(engine.Event):
    symbol: str
    price: int


class Bankrupt(engine.Event):
    seat: Seat


class Resigned(engine.Event):
    seat: Seat


Event = (
    RoundBegan
    | CardDrawn
    | Branded
    | Offered
    | Accepted
    | Declined
    | Withdrawn
    | Delisted
    | Bankrupt
    | Resigned
)
