"""The house rules of Franchises. The defaults are the rulebook's."""

from typing import Annotated

from tablee_rules.engine import Options, Seats, between, money, percent


class HouseRules(Options, frozen=True):
    """An option that has the name of a field of `Terms` replaces that field."""

    rounds: Annotated[int, between(5, 40)] = 20
    starting_cash: Annotated[int, money(10_000, 200_000, step=5_000)] = 60_000
    salary: Annotated[int, money(0, 20_000, step=500)] = 6_000
    # What each of `head_start_seats` starts with on top.
    head_start: Annotated[int, money(0, 100_000, step=5_000)] = 10_000
    head_start_seats: Seats = ()
    sectors: Annotated[int, between(2, 20)] = 20
    bonus_percent_per_branch: Annotated[int, percent(0, 50, step=5)] = 25
    rent_percent: Annotated[int, percent(0, 10)] = 1
    premises_for_sale: bool = True
    round_prices: bool = False
    rescue_loans: bool = False
    one_throw: bool = False
    turns_end_themselves: bool = False
    trade_any_time: bool = False
    dividend_percent: Annotated[int, percent(0, 50, step=5)] = 0
    tips: bool = False

    def seconds_to_answer(self) -> int:
        """Only the turn's own seat is ever waited for."""
        return 0


# Tuned with scripts/arena.py. docs/franchises.md has their figures.
PRESETS: dict[str, dict[str, object]] = {
    "family": {
        "sectors": 4,
        "bonus_percent_per_branch": 0,
        "rent_percent": 0,
        "premises_for_sale": False,
        "round_prices": True,
        "rescue_loans": True,
        "one_throw": True,
        "turns_end_themselves": True,
    },
    "tycoon": {
        "bonus_percent_per_branch": 10,
        "rent_percent": 2,
        "trade_any_time": True,
        "dividend_percent": 30,
        "tips": True,
    },
}
