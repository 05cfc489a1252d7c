"""What a step has done besides changing the state, noted for the rest of the engine."""

from typing import Generic, TypeVar

from msgspec import Struct

from tablee_rules.engine.common import Common
from tablee_rules.engine.events import Event
from tablee_rules.engine.prices import Prices

StateT = TypeVar("StateT")


class Effects(Struct):
    events: list[Event] = []
    # The step has shown something hidden or used a price, so it cannot be undone.
    is_final: bool = False
    has_begun_turn: bool = False
    has_asked: bool = False
    has_opened_secret: bool = False
    # How many of a bot's pauses the people at the table need to read what has happened.
    pauses_to_read: int = 0


class Calls(Generic[StateT]):
    """What every part of `Play` works on."""

    __slots__ = ("_common", "_effects", "_now", "_prices", "draws", "state")

    def __init__(
        self, state: StateT, common: Common, now: int, prices: Prices, effects: Effects
    ) -> None:
        self.state = state
        self.draws = common.draws
        self._common = common
        self._now = now
        self._prices = prices
        self._effects = effects
