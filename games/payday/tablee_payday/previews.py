"""The figures that come with an action, to show what it would do."""

from typing import NotRequired, TypedDict

from msgspec import Struct

from tablee_payday.box import CardId
from tablee_rules.engine import Seat


class Borrowing(Struct):
    """The loans that the bank would grant."""

    loans: int
    amount: int
    # Their interest for each later month. It is 0 when no month follows.
    interest: int


class PaymentPreview(TypedDict):
    cash_after: int
    # The loans that the payment would force.
    borrow: NotRequired[Borrowing]


class Prospects(TypedDict):
    """What a card would do for whoever buys it."""

    card: CardId
    # The chance, in percent, of reaching enough days for selling to sell this deal after any dearer
    # ones that the player holds. It leaves out the clock change.
    sale_chance: NotRequired[float]
    # The chance is 0 although days for selling lie ahead, because those deals would take them all.
    crowded_out: NotRequired[bool]
    # The mail in the player's hand that this insurance would cancel.
    cancels: NotRequired[list[CardId]]


class CommissionDue(TypedDict, total=False):
    commission: int


class DealGain(CommissionDue, total=False):
    profit: int


class PurchasePreview(PaymentPreview, Prospects, DealGain):
    pass


class Forfeit(Struct):
    """At the last payday, a price that makes the seller solvent, and so ends their auctions."""

    # The least such price.
    price: int
    # The deals that could then no longer be sold.
    deals: list[CardId]


class Parting(TypedDict, total=False):
    """What selling a card at payday means, beside its price."""

    bills_back: int
    spare: bool
    # Making this sale now is the way to get most for the spare cards.
    advised: bool
    forfeit: Forfeit


class SalePreview(Parting, CommissionDue):
    proceeds: int
    profit: int


class AuctionPreview(Parting):
    minimum: int
    bank_price: int
    bidders: list[Seat]


class EntryPreview(TypedDict):
    # It includes this stake.
    jackpot: int


class Repayment(PaymentPreview):
    cost: int
    # By the end of the game, less the interest that repaying costs now. It may be negative.
    interest_saved: int


class RepayPreview(TypedDict):
    # By the number of loans repaid. Each figure allows for this payday's bills, and for any new
    # loan that they would force.
    by_loans: dict[int, Repayment]
    # The cost of repaying one loan.
    least: int


class DepositPreview(TypedDict):
    # The monthly interest, by the least amount that leads to it.
    interest_from: dict[int, int]
    # Up to three deposits, each the least that reaches some higher interest.
    suggested: list[int]
    # A deposit would raise the interest, and the next roll may pass the last day for deposits.
    last_call: NotRequired[bool]


class WithdrawalPreview(TypedDict):
    # The monthly interest, by the least amount that leads to it.
    interest_from: dict[int, int]
    # How much more cash the seat needs for its decision: a purchase, a payment, the lottery's
    # stake, the lowest bid or payday's bills. Once the bills are covered, it is to repay one loan.
    missing: NotRequired[int]
    # The least withdrawal that covers `missing` and the fee. Absent if the savings are too small.
    needed: NotRequired[int]


class GamblePreview(TypedDict):
    card: CardId
    multiplier: int
    winning_faces: tuple[int, ...]
    # By stake.
    winnings: dict[int, int]
