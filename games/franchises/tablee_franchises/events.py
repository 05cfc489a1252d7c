"""What the screens are told, beside the events that all games share.

The story keeps events alone, so each says all that its sentence needs.
"""

from enum import StrEnum

from tablee_franchises.box import MoneySquare
from tablee_franchises.state import Offer
from tablee_rules import engine
from tablee_rules.engine import Jump, Seat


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
    DIVIDEND = "dividend"
    LOAN = "loan"
    BANKRUPTCY = "bankruptcy"


class Ending(StrEnum):
    LAST_SOLVENT = "last_solvent"
    ROUND_LIMIT = "round_limit"


class SquareTransfer(engine.Transfer, tag="transfer", omit_defaults=True):
    """A payment at a square. It says what it was for, so no other event comes with it."""

    square: int
    # The sector of the business there, if the payment is about it.
    sector: str | None = None
    # The level that an upgrade has reached.
    level: int | None = None


class ShareTransfer(engine.Transfer, tag="transfer", omit_defaults=True):
    symbol: str
    quantity: int
    # What a sale fetched, less what those shares cost.
    gain: int | None = None


class WhiteRoll(engine.Roll, tag="roll", kw_only=True):
    # Where the pawn stops.
    square: int


class RoundBegan(engine.Event):
    """It follows the rents of the round before."""

    round: int


class CardDrawn(engine.Event, tag="card"):
    seat: Seat
    deck: MoneySquare
    card: str
    amount: int
    # The seat that gets the money.
    rival: Seat | None = None


class Branded(engine.Event):
    seat: Seat
    sector: str
    symbol: str
    name: str | None = None


class OfferEvent(engine.Event):
    # The offer's id.
    offer: int
    terms: Offer
    # The sector of the business that the offer is for.
    sector: str | None = None
    # The price that the seller named when declining, or that the buyer then paid.
    asking: int | None = None


class Offered(OfferEvent):
    pass


class Accepted(OfferEvent):
    pass


class Declined(OfferEvent):
    pass


class Withdrawn(OfferEvent):
    pass


class Lapsed(OfferEvent):
    pass


class Delisted(engine.Event):
    symbol: str
    # The cents that the bank pays the holders for each share. It is 0 after a bankruptcy.
    price: int


class Jumped(engine.Event):
    """The companies that were tipped in the round before have jumped."""

    jumps: list[Jump]


class Tipped(engine.Event):
    """Every player has a new tip, which is in their private view alone."""


class ClosingBell(engine.Event):
    """Prices stand still from now on. It follows the last jumps, at a table with tips."""


class Bankrupt(engine.Event):
    seat: Seat


class Resigned(engine.Event):
    seat: Seat


Event = (
    SquareTransfer
    | ShareTransfer
    | WhiteRoll
    | RoundBegan
    | CardDrawn
    | Branded
    | Offered
    | Accepted
    | Declined
    | Withdrawn
    | Lapsed
    | Delisted
    | Jumped
    | Tipped
    | ClosingBell
    | Bankrupt
    | Resigned
)
