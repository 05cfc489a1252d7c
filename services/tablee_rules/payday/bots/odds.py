"""What the rest of the calendar is likely to bring. The clock change is left out."""

from functools import cache
from statistics import fmean

from tablee_rules.payday.box import CALENDAR, FACES, PAYDAY, START, MailDay, SaleDay


def _landings(day: int) -> list[int]:
    return [min(day + face, PAYDAY) for face in FACES]


@cache
def _sales_this_month(day: int, count: int) -> float:
    """The chance of landing on exactly `count` more Vendez ! before payday."""
    if day == PAYDAY or count < 0:
        return float(count == 0)
    return fmean(
        _sales_this_month(landing, count - isinstance(CALENDAR[landing], SaleDay))
        for landing in _landings(day)
    )


@cache
def chance_of_sales(day: int, months_left: int, count: int) -> float:
    """The chance of landing on at least `count` more Vendez ! before the game ends."""
    if count <= 0 or months_left < 0:
        return float(count <= 0)
    return sum(
        _sales_this_month(day, now) * chance_of_sales(START, months_left - 1, count - now)
        for now in range(_SALE_DAYS + 1)
    )


@cache
def mail_to_come(day: int) -> float:
    """The mean number of mail cards still to be drawn before payday."""
    if day == PAYDAY:
        return 0
    return fmean(_letters(landing) + mail_to_come(landing) for landing in _landings(day))


def _letters(day: int) -> int:
    square = CALENDAR[day]
    return square.cards if isinstance(square, MailDay) else 0


_SALE_DAYS = sum(isinstance(square, SaleDay) for square in CALENDAR.values())
