"""What a bot is told: no more than its seat's phone."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from random import Random
from typing import Annotated, Any, Generic, TypeVar

from msgspec import Struct

from tablee_proto.wire.schema import shaped
from tablee_rules.engine.actions import Action, Command, CommandT
from tablee_rules.engine.editions import BoxT
from tablee_rules.engine.events import Seat

ViewT = TypeVar("ViewT")


class Style(StrEnum):
    EASY = "easy"
    HARD = "hard"
    # Minds an absent person's seat, maybe for long: plays soundly, and takes no big risk.
    STAND_IN = "stand_in"
    # Finishes a turn that ran out of time, in few moves and spending nothing that it need not.
    CAUTIOUS = "cautious"


class Hint(Struct, omit_defaults=True):
    """The advised move, and why."""

    command: Annotated[Any, shaped("Command")]
    # Absent if the game gives none.
    reason: str | None = None
    figures: dict[str, int] | None = None


@dataclass
class Sight(Generic[ViewT, BoxT]):
    seat: Seat
    view: ViewT
    box: BoxT
    private: Mapping[str, Any]
    actions: list[Action]
    # Cents a share. Empty while the market is out of reach: play on without trading.
    prices: Mapping[str, int]
    # For the bot's own chance. It tells nothing of the game's draws.
    seed: bytes | int
    # For each move that the bot has weighed, a reason and its figures.
    reasons: dict[Command, tuple[str, dict[str, float]]] = field(default_factory=dict)

    @cached_property
    def random(self) -> Random:
        return Random(self.seed)

    def because(self, move: CommandT, reason: str, **figures: float) -> CommandT:
        """Gives the move back, and notes why the bot would make it, for a hint.

        A move keeps its first reason.
        """
        self.reasons.setdefault(move, (reason, figures))
        return move

    def hint(self, move: Command) -> Hint:
        """The move with the reason that was noted for it, if any."""
        if move not in self.reasons:
            return Hint(move)
        reason, figures = self.reasons[move]
        return Hint(move, reason, {name: round(figure) for name, figure in figures.items()})

    def all(self, kind: type[Command]) -> list[Action]:
        """The seat's open actions for this command."""
        return [action for action in self.actions if action.command["type"] == kind.tag]

    def find(self, kind: type[Command]) -> Action | None:
        """The first of them."""
        for action in self.actions:
            if action.command["type"] == kind.tag:
                return action
        return None
