"""Each function turns a stored state, as plain lists and dicts, into the next version's."""

from typing import Any


def _make_room_for_the_box(state: list[Any]) -> list[Any]:
    return [None, *state]


def _count_orders_by_seat(state: list[Any]) -> list[Any]:
    """The turn's last field becomes its count of purchases."""
    box, rounds, turn, *rest = state
    seat, orders = turn[0], turn[-1]
    # Before the dealings come the noted prices, which a state of version 1 does not have.
    return [box, rounds, [*turn[:-1], 0], *[*rest, {}][:8], {seat: [orders]}]


MIGRATIONS = (_make_room_for_the_box, _count_orders_by_seat)
