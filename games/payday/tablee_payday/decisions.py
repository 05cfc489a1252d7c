"""What a seat can be asked, and what remains to settle once everyone has answered.

Both are plain data in the state, so a chain of squares survives a restart at any point.
"""

from msgspec import Struct

from tablee_payday.box import CardId
from tablee_payday.events import Purpose, Reason, Subject
from tablee_rules.engine import Party, Seat, snake_case


class Tagged(Struct, frozen=True, tag=snake_case):
    pass


class ToRoll(Tagged, frozen=True, tag="roll", omit_defaults=True):
    """With no purpose, the roll that moves the pawn."""

    purpose: Purpose | None = None
    card: CardId | None = None


class Offer(Tagged, frozen=True):
    card: CardId


class Sale(Tagged, frozen=True):
    pass


class Shortfall(Tagged, frozen=True, omit_defaults=True):
    amount: int
    to: Party
    reason: Reason
    subject: Subject = None


class ToEnter(Tagged, frozen=True, tag="lottery"):
    pass


class Settle(Tagged, frozen=True):
    pass


class ToBid(Tagged, frozen=True, tag="bid"):
    pass


class Unsold(Tagged, frozen=True):
    card: CardId


Decision = ToRoll | Offer | Sale | Shortfall | ToEnter | Settle | ToBid | Unsold


class SeatTask(Tagged, frozen=True):
    """A task that lapses if its seat resigns."""

    seat: Seat


class FollowSquare(SeatTask, frozen=True):
    pass


class OfferInsurance(SeatTask, frozen=True):
    card: CardId


class RollBills(SeatTask, frozen=True):
    pass


class OfferSettlement(SeatTask, frozen=True):
    pass


class RevealBids(SeatTask, frozen=True):
    pass


class PayBills(SeatTask, frozen=True):
    pass


class CloseMonth(SeatTask, frozen=True):
    pass


class DrawLottery(Tagged, frozen=True):
    pass


class AwardCommission(Tagged, frozen=True):
    pass


Task = (
    FollowSquare
    | OfferInsurance
    | RollBills
    | OfferSettlement
    | RevealBids
    | PayBills
    | CloseMonth
    | DrawLottery
    | AwardCommission
)
