"""The rulebook's formulas. `businesses` is how many the operator runs in the sector."""

from tablee_rules.franchises.box import TERMS

CENTS = 100


def consumption(price: int, businesses: int, has_brand: bool, level: int) -> int:
    """What a visitor pays. Four percentages are multiplied, then rounded once, half up."""
    network = 100 + TERMS.bonus_percent_per_branch * (businesses - 1)
    brand = 100 + TERMS.brand_bonus_percent * is_branded(businesses, has_brand)
    comfort = 100 + TERMS.bonus_percent_per_level * level
    scale = 100 * 100 * 100 * 100
    return (price * TERMS.consumption_percent * network * brand * comfort + scale // 2) // scale


def is_branded(businesses: int, has_brand: bool) -> bool:
    return has_brand and businesses >= TERMS.businesses_for_brand


def upgrade_cost(businesses: int) -> int:
    discount = min(TERMS.top_discount_percent, TERMS.discount_percent_per_branch * (businesses - 1))
    return TERMS.upgrade * (100 - discount) // 100


def business_worth(level: int) -> int:
    return TERMS.business_worth + TERMS.level_worth * level


def rent(price: int) -> int:
    return price * TERMS.rent_percent // 100


def resale(price: int) -> int:
    return price * TERMS.resale_percent // 100


def brand_base_cents(businesses: int, levels: int) -> int:
    return (
        TERMS.brand_base_cents
        + TERMS.brand_cents_per_business * businesses
        + TERMS.brand_cents_per_level * levels
    )


def purchase_cost(quantity: int, cents: int) -> int:
    return -(-quantity * cents // CENTS)


def sale_proceeds(quantity: int, cents: int) -> int:
    return quantity * cents // CENTS


def shares_to_raise(amount: int, cents: int) -> int:
    return -(-amount * CENTS // cents)
