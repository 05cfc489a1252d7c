"""Why a move is advised. docs/bots.md gives the figures that go with each reason."""

from enum import StrEnum, auto


class Why(StrEnum):
    MUST_ROLL = auto()

    FIRST_SHOP = auto()
    GROWS_NETWORK = auto()
    ANOTHER_SHOP = auto()
    STOREY_KEEPS_ITS_WORTH = auto()
    BRAND_PAYS = auto()
    EARNS_RENT = auto()

    NOTHING_TO_BUY = auto()
    KEEPS_CASH = auto()
    SHOP_EARNS_NOTHING = auto()
    BRAND_TOO_DEAR = auto()
    PREMISES_EARN_NOTHING = auto()
    CASH_BEFORE_PREMISES = auto()
    PRICE_TOO_HIGH = auto()

    PRICE_IS_FAIR = auto()
    OFFER_IS_GOOD = auto()
    OFFER_TOO_LOW = auto()
    BUYER_CANNOT_PAY = auto()

    SHARES_GO_FIRST = auto()
    PREMISES_GO_NEXT = auto()
    WEAKEST_SHOP = auto()
    AWAITS_PRICES = auto()
    CANNOT_RECOVER = auto()
