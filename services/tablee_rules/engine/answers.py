"""Offers and timed answers, for the games in which a seat decides outside its own turn."""

from collections.abc import Sequence
from typing import Generic

from tablee_rules.engine.actions import CommandT
from tablee_rules.engine.common import Driver
from tablee_rules.engine.effects import Calls, StateT
from tablee_rules.engine.events import Seat, TimedOut


class AnswerCalls(Calls[StateT]):
    __slots__ = ()

    def has_timed_out(self, seat: Seat) -> bool:
        """Whether this move is made because the seat's time ran out."""
        return TimedOut(seat) in self._effects.events

    def leave_time_to_read(self, seat: Seat, pauses: int) -> None:
        """If the seat is a person's, the next bot waits this many of its pauses."""
        if self._common.drivers[seat] is Driver.PERSON:
            self._effects.pauses_to_read = max(pauses, self._effects.pauses_to_read)


class AnswerHooks(Generic[StateT, CommandT]):
    def consulted(self, state: StateT) -> Sequence[Seat]:
        """The seats that may answer something, such as an offer, but are not waited for."""
        return ()

    def acceptance(
        self, state: StateT, seat: Seat, command: CommandT
    ) -> tuple[Seat, CommandT] | None:
        """If the command just played made an offer: who may accept it, and how."""
        return None

    def answers_in_turn(self, state: StateT, seat: Seat) -> bool:
        """Whether this seat's decision in its own turn is timed as an answer too."""
        return False

    def silent_answer(self, state: StateT, seat: Seat) -> CommandT | None:
        """What a seat answers when its time runs out. With None, the cautious bot answers."""
        return None
