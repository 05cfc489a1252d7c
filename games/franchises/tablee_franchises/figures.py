"""The rulebook's formulas. `businesses` is how many the operator runs in the sector."""

from tablee_franchises.box import Terms

CENTS = 100
# With `round_prices`, visits, upgrades and rents are multiples of this.
ROUND_PRICE = 100


def consumption(terms: Terms, price: int, businesses: int, has_brand: bool, level: int) -> int:
    """What a visitor pays. Four percentages are multiplied, then rounded once, half up."""
    network = 100 + terms.bonus_percent_per_branch * (businesses - 1)
    brand = 100 + terms.brand_bonus_percent * is_branded(terms, businesses, has_brand)
    comfort = 100 + terms.bonus_percent_per_level * level
    step = ROUND_PRICE if terms.round_prices else 1
    scale = 100 * 100 * 100 * 100 * step
    exact = price * terms.consumption_percent * network * brand * comfort
    return (exact + scale // 2) // scale * step


def is_branded(terms: Terms, businesses: int, has_brand: bool) -> bool:
    return has_brand and businesses >= terms.businesses_for_brand


def upgrade_cost(terms: Terms, businesses: int) -> int:
    discount = min(terms.top_discount_percent, terms.discount_percent_per_branch * (businesses - 1))
    return _rounded(terms, terms.upgrade * (100 - discount) // 100)


def business_worth(terms: Terms, level: int) -> int:
    return terms.business_worth + terms.level_worth * level


def rent(terms: Terms, price: int) -> int:
    return _rounded(terms, price * terms.rent_percent // 100)


def resale(terms: Terms, price: int) -> int:
    return price * terms.resale_percent // 100


def brand_base_cents(terms: Terms, businesses: int, levels: int) -> int:
    return (
        terms.brand_base_cents
        + terms.brand_cents_per_business * businesses
        + terms.brand_cents_per_level * levels
    )


def dividend(terms: Terms, takings: int, held: int) -> int:
    """The largest holding that is allowed earns `dividend_percent` of the takings."""
    return takings * terms.dividend_percent * held // (100 * terms.shares_per_brand)


def purchase_cost(quantity: int, cents: int) -> int:
    return -(-quantity * cents // CENTS)


def sale_proceeds(quantity: int, cents: int) -> int:
    return quantity * cents // CENTS


def shares_for(cash: int, cents: int) -> int:
    return cash * CENTS // cents


def shares_to_raise(amount: int, cents: int) -> int:
    return -(-amount * CENTS // cents)


def _rounded(terms: Terms, amount: int) -> int:
    step = ROUND_PRICE if terms.round_prices else 1
    return (amount + step // 2) // step * step
