"""The bot of a game that has none: it knows no rule, and picks among the seat's actions."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from tablee_rules.engine.actions import Action, Command
from tablee_rules.engine.bots import Sight, Style


def legal_move(kinds: Sequence[type[Command]], sight: Sight[Any, Any], style: Style) -> Command:
    """Picks a legal move, preferring one that moves the game on.

    When it plays for a person, it also spends as little as it can.
    """
    is_thrifty = style in (Style.CAUTIOUS, Style.STAND_IN)

    def reluctance(move: tuple[Action, Command]) -> tuple[bool, ...]:
        action, command = move
        spends = is_thrifty and bool(action.cost or action.choices)
        return command.tag == "resign", command.repeatable, command.any_time, spends

    moves = list(_moves(kinds, sight, is_thrifty))
    least = min(map(reluctance, moves))
    return sight.random.choice([move for move in moves if reluctance(move) == least])[1]


def _moves(
    kinds: Sequence[type[Command]], sight: Sight[Any, Any], is_thrifty: bool
) -> Iterator[tuple[Action, Command]]:
    for kind in kinds:
        for action in sight.all(kind):
            firsts = {name: choice[0] for name, choice in (action.choices or {}).items()}
            fields = action.draft | firsts if is_thrifty else action.at_random(sight.random)
            yield action, msgspec.convert(fields, kind)
