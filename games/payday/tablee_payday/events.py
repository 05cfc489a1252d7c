"""What this game tells the screens, beside the engine's events."""

from enum import StrEnum, auto

from msgspec import Struct, field

from tablee_payday.box import CardId, PileName
from tablee_rules.engine import Event, Seat, Transfer


class Reason(StrEnum):
    """Why money moved."""

    SALARY = auto()
    SAVINGS_INTEREST = auto()
    DEPOSIT = auto()
    WITHDRAWAL = auto()
    WITHDRAWAL_FEE = auto()
    LOAN = auto()
    LOAN_INTEREST = auto()
    REPAYMENT = auto()
    BILL = auto()
    INSURANCE = auto()
    DEAL = auto()
    SALE = auto()
    COMMISSION = auto()
    AUCTION = auto()
    EVENT = auto()
    SQUARE = auto()
    ELECTION = auto()
    BIRTHDAY = auto()
    CLOCK_CHANGE = auto()
    LOTTERY = auto()
    GAMBLE = auto()
    POT = auto()


class Purpose(StrEnum):
    """Why the die was rolled."""

    MOVE = auto()
    COMMISSION = auto()
    LOTTERY = auto()
    BILL = auto()
    GAMBLE = auto()
    AUCTION_TIE = auto()


class Cause(StrEnum):
    """Why a pawn moved."""

    ROLL = auto()
    CLOCK_CHANGE = auto()
    NEW_MONTH = auto()


# What a payment is for, if its reason does not say it all: a card, or a day of the month.
Subject = CardId | int | None


class Payment(Transfer, tag="transfer", omit_defaults=True):
    # The card, or the day of the month, that the payment was for.
    subject: Subject = None


class Loan(Transfer, tag="transfer"):
    # What these loans will cost on each later month's payday.
    interest: int


class Move(Event):
    seat: Seat
    origin: int = field(name="from")
    to: int
    cause: Cause


class SquareReached(Event, tag="square"):
    """The seat now does what that day says."""

    seat: Seat
    day: int


class Draw(Event):
    seat: Seat
    pile: PileName
    card: CardId


class Reshuffle(Event):
    """The discards have become the pile."""

    pile: PileName


class Bought(Event):
    seat: Seat
    card: CardId


class Declined(Event):
    seat: Seat
    card: CardId


class Sold(Event):
    """A card was sold to the bank."""

    seat: Seat
    card: CardId
    amount: int


class CommissionOpened(Event):
    """A round of throws begins. After a tie, only those who tied are `rivals`."""

    seat: Seat
    card: CardId
    rivals: list[Seat]
    tie: bool = False


class LotteryOpened(Event):
    seat: Seat
    jackpot: int


class LotteryEntered(Event):
    seat: Seat
    number: int
    # It includes this stake.
    jackpot: int


class LotteryDrawn(Event):
    """It follows the rolls. There is no winner when nobody entered."""

    amount: int
    winner: Seat | None = None
    number: int | None = None


class AuctionOpened(Event):
    seat: Seat
    card: CardId
    minimum: int
    # Empty when nobody is able to bid.
    bidders: list[Seat]


class Answered(Event):
    """A seat has bid or passed. Nobody else learns which until the bids are revealed."""

    seat: Seat
    timed_out: bool = False


class AuctionRevealed(Event):
    """It comes before any roll that breaks a tie."""

    seat: Seat
    card: CardId
    bids: dict[Seat, int]


class AuctionWon(Event):
    # The buyer.
    seat: Seat
    card: CardId
    amount: int


class AuctionCancelled(Event):
    """The seller has resigned, and no bid is shown."""

    seat: Seat
    card: CardId


class Gambled(Event):
    seat: Seat
    card: CardId
    stake: int
    winnings: int


class BillRolled(Event):
    seat: Seat
    card: CardId
    amount: int


class BillLine(Struct, omit_defaults=True):
    card: CardId
    amount: int
    cancelled: bool
    die: int | None = None


class Payslip(Event):
    """Its lines add up from `cash_before` to `cash_after`."""

    seat: Seat
    month: int
    cash_before: int
    salary: int
    savings_interest: int
    loan_interest: int
    repaid: int
    borrowed: int
    # The net of the auctions, withdrawals and gambles that were made during the payday.
    other: int
    bills: list[BillLine]
    bills_total: int
    # In the view, where the bills are still to pay, this is the cash now.
    cash_after: int
    # Only while the bills are still to pay. It is negative if the cash does not cover them.
    after_bills: int | None = None
    # The bills whose die is still to be thrown, which no figure counts yet.
    to_throw: list[CardId] | None = None


class Finished(Event):
    seat: Seat
    # The deals that were still held, and are lost.
    unsold: list[CardId]


class Resigned(Event):
    seat: Seat


AnyEvent = (
    Payment
    | Loan
    | Move
    | SquareReached
    | Draw
    | Reshuffle
    | Bought
    | Declined
    | Sold
    | CommissionOpened
    | LotteryOpened
    | LotteryEntered
    | LotteryDrawn
    | AuctionOpened
    | Answered
    | AuctionRevealed
    | AuctionWon
    | AuctionCancelled
    | Gambled
    | BillRolled
    | Payslip
    | Finished
    | Resigned
)
