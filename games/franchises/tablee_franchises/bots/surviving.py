"""Selling to get out of an overdraft, losing as little as can be."""

from tablee_franchises import figures
from tablee_franchises.bots.reasons import Why
from tablee_franchises.box import Box
from tablee_franchises.commands import (
    CloseBusiness,
    GoBankrupt,
    Move,
    SellPremises,
    SellShares,
)
from tablee_franchises.view import View
from tablee_rules.engine import Sight


class Saleable:
    """All that a player could sell now."""

    def __init__(self, sight: Sight[View, Box]) -> None:
        view, seat, terms = sight.view, sight.seat, sight.box.terms
        self.shares = view.players[seat].shares if sight.find(SellShares) else {}
        self.unquoted = [symbol for symbol in self.shares if symbol not in sight.prices]
        self.proceeds = {
            symbol: figures.sale_proceeds(held, sight.prices[symbol])
            for symbol, held in self.shares.items()
            if symbol in sight.prices
        }
        self.resales = {
            square: figures.resale(terms, premises.price)
            for square, premises in view.premises.items()
            if premises.owner == seat
        }
        self.takings = {
            square: premises.business.consumption
            for square, premises in view.premises.items()
            if premises.business and premises.business.operator == seat
        }
        closures = terms.closing * len(self.takings)
        self.total = sum(self.proceeds.values()) + sum(self.resales.values()) + closures


def raise_cash(sight: Sight[View, Box]) -> Move:
    debt = -sight.view.players[sight.seat].cash
    own = Saleable(sight)
    if own.total < debt:
        if own.unquoted:
            # Wait for the shares' price rather than go bankrupt, since they may cover the debt.
            return sight.because(SellShares(own.unquoted[0], 1), Why.AWAITS_PRICES, debt=debt)
        return sight.because(GoBankrupt(), Why.CANNOT_RECOVER, debt=debt, proceeds=own.total)
    if own.proceeds:
        symbol = max(own.proceeds, key=own.proceeds.__getitem__)
        needed = figures.shares_to_raise(debt, sight.prices[symbol])
        quantity = min(needed, own.shares[symbol], sight.box.terms.shares_per_order)
        return sight.because(SellShares(symbol, quantity), Why.SHARES_GO_FIRST, debt=debt)
    if own.resales:
        enough = [square for square, amount in own.resales.items() if amount >= debt]
        square = min(enough or own.resales, key=own.resales.__getitem__)
        sale, proceeds = SellPremises(square), own.resales[square]
        return sight.because(sale, Why.PREMISES_GO_NEXT, debt=debt, proceeds=proceeds)
    square = min(own.takings, key=own.takings.__getitem__)
    closure = CloseBusiness(square)
    return sight.because(closure, Why.WEAKEST_SHOP, debt=debt, visit=own.takings[square])
