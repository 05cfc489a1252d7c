"""What the rest of the calendar is likely to bring. The clock change is left out.

The caches go by the calendar's days, and not by the box, of which each set of options has one.
"""

from functools import cache
from statistics import fmean

from tablee_payday.box import FACES, PAYDAY, START


def _landings(day: int) -> list[int]:
    return [min(day + face, PAYDAY) for face in FACES]


@cache
def _sales_this_month(sale_days: frozenset[int], day: int, count: int) -> float:
    """The chance of landing on exactly `count` more Vendez ! before payday."""
    if day == PAYDAY or count < 0:
        return float(count == 0)
    return fmean(
        _sales_this_month(sale_days, landing, count - (landing in sale_days))
        for landing in _landings(day)
    )


@cache
def chance_of_sales(sale_days: frozenset[int], day: int, months_left: int, count: int) -> float:
    """The chance of landing on at least `count` more Vendez ! before the game ends."""
    if count <= 0 or months_left < 0:
        return float(count <= 0)
    return sum(
        _sales_this_month(sale_days, day, now)
        * chance_of_sales(sale_days, START, months_left - 1, count - now)
        for now in range(len(sale_days) + 1)
    )


@cache
def mail_to_come(letters_by_day: tuple[int, ...], day: int) -> float:
    """The mean number of mail cards still to be drawn before payday."""
    if day == PAYDAY:
        return 0
    return fmean(
        letters_by_day[landing] + mail_to_come(letters_by_day, landing)
        for landing in _landings(day)
    )
