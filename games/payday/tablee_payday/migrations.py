"""Each function turns a stored state, as plain lists and dicts, into the next version's."""

from typing import Any


def _make_room_for_the_box(state: list[Any]) -> list[Any]:
    months, players, *rest = state
    return [None, months, {seat: [None, *player] for seat, player in players.items()}, *rest]


MIGRATIONS = (_make_room_for_the_box,)
