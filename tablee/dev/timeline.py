"""The moves so far, and what the rules last made of them. A move's number is its step."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from tablee.dev.messages import Input, Reply
from tablee_proto.v1.rules_pb2 import Outcome
from tablee_session.table.model import Table


class Choice(Struct, frozen=True, forbid_unknown_fields=True):
    """What the author chooses before a game."""

    # Any larger number would be rounded on its way to the page.
    seed: Annotated[int, Meta(ge=0, le=2**53 - 1)] = 0
    # None for the usual number.
    seats: int | None = None
    # Only those that were changed, so that the others follow the defaults in the source.
    options: dict[str, Any] = {}


class Move(Struct, frozen=True):
    input: Input
    # The table at which it was played, for who sat where. It has no match.
    table: Table


class Timeline(Struct):
    choice: Choice
    # The first is the game's start.
    moves: list[Move] = []
    # One for each move, up to the first that fails. The later moves wait for a save that mends it.
    replies: list[Reply] = []
    # The step that the author has gone back to, or None to follow the last one that plays.
    wanted: int | None = None

    @property
    def last(self) -> int:
        """The last step that plays, or -1 if even the start fails."""
        has_failed = bool(self.replies) and self.replies[-1].answer is None
        return len(self.replies) - 1 - has_failed

    @property
    def shown(self) -> int:
        return self.last if self.wanted is None else min(self.wanted, self.last)

    @property
    def is_at_end(self) -> bool:
        return self.shown == len(self.moves) - 1

    def outcome(self, step: int) -> Outcome:
        outcome: Outcome = self.replies[step].answer
        return outcome

    def go_to(self, step: int) -> None:
        self.wanted = None if step >= self.last else max(0, step)

    def add(self, move: Move, reply: Reply) -> "Timeline | None":
        """Adds a move after the step on show. Gives the timeline that this ends, if any."""
        kept = self.shown + 1
        # A failed try that nothing followed is not worth keeping.
        is_branch = self.shown < self.last or kept < len(self.moves) - 1
        left = Timeline(self.choice, list(self.moves)) if is_branch else None
        self.moves[kept:], self.replies[kept:], self.wanted = [move], [reply], None
        return left
