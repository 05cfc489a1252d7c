"""The bots. Each answers its pending decision from the public view and its own actions."""

from typing import assert_never

from tablee_payday.bots.cautious import Cautious
from tablee_payday.bots.easy import Easy
from tablee_payday.bots.hard import Hard, StandIn
from tablee_payday.box import Box
from tablee_payday.commands import AnyCommand
from tablee_payday.view import View
from tablee_rules.engine import Sight, Style


def choose(sight: Sight[View, Box], style: Style) -> AnyCommand:
    match style:
        case Style.CAUTIOUS:
            return Cautious(sight).choose()
        case Style.EASY:
            return Easy(sight).choose()
        case Style.HARD:
            return Hard(sight).choose()
        case Style.STAND_IN:
            return StandIn(sight).choose()
        case _:
            assert_never(style)
