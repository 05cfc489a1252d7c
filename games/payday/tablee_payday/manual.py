"""The figures that the manual quotes and no option changes, by the latest edition."""

from functools import cache

from msgspec import Struct

from tablee_payday import box as printed
from tablee_payday.box import EDITIONS, Figures, printed_box
from tablee_payday.view import Bounds


class Quoted(Struct, frozen=True):
    figures: Figures
    # By a square's name, or else its kind, what it pays or costs.
    days: dict[str, int]
    windfalls: Bounds
    mishaps: Bounds
    die_bills: Bounds
    # By what it covers, an insurance's price.
    insurance: dict[str, int]


@cache
def quoted() -> Quoted:
    box = printed_box(EDITIONS[max(EDITIONS)])
    cards = box.cards.values()
    days = {}
    for square in box.calendar.values():
        match square:
            case printed.Prize() | printed.Expense():
                days[square.name] = square.amount
            case printed.Election() | printed.Birthday():
                days[str(square.__struct_config__.tag)] = square.amount
    return Quoted(
        box.figures,
        days,
        windfalls=_bounds([card.amount for card in cards if isinstance(card, printed.Windfall)]),
        mishaps=_bounds([card.amount for card in cards if isinstance(card, printed.Mishap)]),
        die_bills=_bounds(
            [due for card in cards if isinstance(card, printed.DieBill) for due in card.by_die]
        ),
        insurance={c.covers: c.price for c in cards if isinstance(c, printed.Insurance)},
    )


def _bounds(amounts: list[int]) -> Bounds:
    return Bounds(min(amounts), max(amounts))
