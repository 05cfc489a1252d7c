"""What a finished game may add: advice, a finer undo, a stricter schema, and speed."""

from typing import Any, ClassVar, Generic, NamedTuple

from tablee_rules.engine.actions import Action, CommandT
from tablee_rules.engine.bots import Hint
from tablee_rules.engine.effects import StateT
from tablee_rules.engine.events import Seat
from tablee_rules.engine.shapes import Shapes


class Progress(NamedTuple):
    # What the game counts, such as "round".
    unit: str
    current: int
    total: int


class RefinementHooks(Generic[StateT, CommandT]):
    # Whether a move that ends a turn, and reveals nothing, can be undone until another seat acts.
    undoes_turn_ends: ClassVar[bool] = False
    # With the annotations of `view`, `private` and `finances`, it makes the game's JSON Schema.
    shapes: Shapes = Shapes()

    def advice(self, state: StateT, seat: Seat, actions: list[Action]) -> CommandT | Hint | None:
        """The command for the seat's main button, alone or with its reason.

        `actions` are the seat's open ones, and never empty.
        """
        return None

    def carry_over(self, undone: StateT, restored: StateT) -> None:
        """Copies what must not go back with an undone move, such as limits used and ids."""

    def progress(self, state: StateT) -> Progress | None:
        """How far the game has got, for the operator's page."""
        return None

    def manual_figures(self) -> object:
        """What the game's own manual quotes before there is a table."""
        return None

    def actions_like(self: Any, state: StateT, seat: Seat, command: CommandT) -> list[Action]:
        """The actions that a command is checked against. For speed, leave out other types."""
        actions: list[Action] = self.actions(state, seat)
        return actions
