"""Why a move is advised. docs/bots.md gives the figures that go with each reason."""

from enum import StrEnum, auto


class Why(StrEnum):
    MUST_ROLL = auto()
    LAST_BET = auto()

    DEAL_PAYS = auto()
    DEAL_TOO_DEAR = auto()
    INSURANCE_PAYS = auto()
    INSURANCE_TOO_DEAR = auto()
    DEAREST_DEAL = auto()

    CHEAPER_THAN_LOAN = auto()
    LOAN_IS_CHEAPER = auto()
    LAST_LOAN_IS_FREE = auto()
    SAVINGS_TOO_SMALL = auto()

    LOTTERY_PAYS = auto()
    NO_STAKE = auto()

    SPARE_DEAL = auto()
    SPARE_INSURANCE = auto()
    KEEPS_DEAL = auto()
    KEEPS_INSURANCE = auto()
    KEEPS_RIGHT_TO_AUCTION = auto()
    ENDS_INTEREST = auto()
    CANNOT_REPAY = auto()
    REPAYING_SAVES_NOTHING = auto()
    NOTHING_TO_SETTLE = auto()

    BID_BELOW_WORTH = auto()
    NOT_WORTH_BIDDING = auto()
    SHORT_FOR_BID = auto()
