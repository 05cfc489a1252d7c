"""The figures that the manual quotes, by the latest edition and the rulebook's options."""

from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from tablee_franchises.box import EDITIONS, Box, MoneySquare, Terms
from tablee_franchises.figures import ROUND_PRICE
from tablee_franchises.options import HouseRules
from tablee_rules.engine import COMPANIES, TICK_MS


class Quoted(Struct, frozen=True):
    # With the `buying_limit` of the tables that have one.
    terms: Terms
    best_chance: int
    least_expense: int
    worst_expense: int
    companies: int
    tick_seconds: int
    rounding: int


@cache
def quoted() -> Quoted:
    box = Box(EDITIONS[max(EDITIONS)], HouseRules(tips=True))
    expenses = [card.amount for card in box.decks[MoneySquare.EXPENSE]]
    return Quoted(
        replace(box.terms, tips=False),
        best_chance=max(card.amount for card in box.decks[MoneySquare.CHANCE]),
        least_expense=min(expenses),
        worst_expense=max(expenses),
        companies=len(COMPANIES),
        tick_seconds=TICK_MS // 1000,
        rounding=ROUND_PRICE,
    )
