"""Orders for shares that are worth more than their price: a tipped one, or one with dividends."""

from tablee_franchises import figures
from tablee_franchises.bots.outlook import Outlook
from tablee_franchises.box import Box
from tablee_franchises.commands import BuyShares, Move, SellShares
from tablee_franchises.view import View
from tablee_rules.engine import Jump, Sight

# A tip is true three times in four, and is a fall of the same size otherwise.
TRUST = 0.5
# Enough to open a shop after a visit. Shares can be sold for anything dearer.
KEPT_IN_HAND = 8_000
# A smaller order is not worth the table's time.
SMALLEST_ORDER = 2_000
TIMID_STAKE = 4_000
# What a dollar must earn in all, for a brand to be worth the risk of its owner's failure.
LEAST_YIELD = 0.1


def shrewdly(sight: Sight[View, Box]) -> Move | None:
    terms = sight.box.terms
    if not (terms.tips or terms.dividend_percent):
        return None
    if sale := _sell_old_tip(sight):
        return sale
    yields = _dividend_yields(sight)
    if tip := _tip(sight):
        yields[tip.symbol] = TRUST * tip.percent / 100
    for symbol in sorted(yields, key=yields.__getitem__, reverse=True):
        if order := _buy(sight, symbol):
            return order
    return None


def timidly(sight: Sight[View, Box]) -> Move | None:
    """Puts a little on each tip, and knows nothing of dividends."""
    tip = _tip(sight)
    if tip is None or tip.symbol in sight.view.players[sight.seat].shares:
        return None
    return _sell_old_tip(sight) or _buy(sight, tip.symbol, TIMID_STAKE)


def _tip(sight: Sight[View, Box]) -> Jump | None:
    tip: Jump | None = sight.private.get("tip")
    return tip


def _sell_old_tip(sight: Sight[View, Box]) -> Move | None:
    """Once the round's tip is known, since it may be for a company that the bot holds."""
    view, tip = sight.view, _tip(sight)
    if tip is None or not sight.find(SellShares):
        return None
    brands = {symbol for player in view.players.values() for symbol in player.brands.values()}
    for symbol, held in view.players[sight.seat].shares.items():
        if symbol != tip.symbol and symbol not in brands and symbol in sight.prices:
            return SellShares(symbol, min(held, sight.box.terms.shares_per_order))
    return None


def _dividend_yields(sight: Sight[View, Box]) -> dict[str, float]:
    """By rival brand, what a dollar of it will earn in the rest of the game."""
    terms, outlook, yields = sight.box.terms, Outlook(sight.view, sight.box), {}
    for rival, player in sight.view.players.items():
        for sector, symbol in player.brands.items():
            if rival != sight.seat and symbol in sight.prices:
                takings = round(outlook.brand_takings(rival, sector))
                earned = figures.dividend(terms, takings, terms.shares_per_brand)
                cost = figures.purchase_cost(terms.shares_per_brand, sight.prices[symbol])
                if earned / cost >= LEAST_YIELD:
                    yields[symbol] = earned / cost
    return yields


def _buy(sight: Sight[View, Box], symbol: str, stake: int | None = None) -> Move | None:
    action, me, terms = sight.find(BuyShares), sight.view.players[sight.seat], sight.box.terms
    if action is None or symbol not in sight.prices:
        return None
    limits = me.cash - KEPT_IN_HAND, sight.private.get("left_to_spend"), stake
    funds = min(limit for limit in limits if limit is not None)
    cents = sight.prices[symbol]
    room = min(terms.shares_per_order, terms.shares_per_brand - me.shares.get(symbol, 0))
    quantity = min(figures.shares_for(funds, cents), room)
    is_worth_it = figures.purchase_cost(quantity, cents) >= SMALLEST_ORDER
    return BuyShares(symbol, quantity) if is_worth_it else None
