"""What a bot is shown, and what it may answer: the same at a table and in the arena."""

import random
import traceback
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from tablee.client.errors import BotError, Refused
from tablee.client.state import Json

# Choices are only outer limits, so a sound bot can be refused. One that goes on and on is stuck.
MOST_REFUSALS_IN_A_ROW = 50


@dataclass(frozen=True)
class Sight:
    """What one seat's phone knows, as JSON. It is a copy, which the bot may keep or change."""

    game: str
    options: Json
    seat: int
    view: Json
    # The seat's own part of `you`: its actions, and whatever is private to it.
    you: Json
    # In cents, by symbol. Empty if the game has no market, or the market has not answered yet.
    prices: dict[str, int]
    # Why the bot's last command was refused, if it was.
    refusal: Refused | None = None

    @property
    def actions(self) -> list[Json]:
        return list(self.you["actions"])

    @property
    def advice(self) -> Json | None:
        return self.you.get("advice")

    @property
    def is_awaited(self) -> bool:
        """Whether the game cannot go on until this seat acts."""
        return self.seat in self.view["waiting_for"]


# Gives a command, or None to wait until something changes.
Decide = Callable[[Sight], Json | None]


def fill_in(action: Json, pick: Callable[[Sequence[Any]], Any] = random.choice) -> Json:
    """An action's command, with a value for each choice. `pick` could also be `min` or `max`."""
    choices = action.get("choices", {})
    picked = {name: pick(_values(choice)) for name, choice in choices.items()}
    return {**action["command"], **action.get("blanks", {}), **picked}


def _values(choice: Json | list[Any]) -> Sequence[Any]:
    if isinstance(choice, dict):
        return range(choice["min"], choice["max"] + 1, choice.get("step", 1))
    return choice


def _allows(action: Json, command: Json) -> bool:
    return action["command"].items() <= command.items() and all(
        isinstance(command.get(name), int | str) and command[name] in _values(choice)
        for name, choice in action.get("choices", {}).items()
    )


class Bot:
    """Asks a decision function, and says plainly what it did wrong."""

    def __init__(self, decide: Decide) -> None:
        self._decide = decide
        self._name = getattr(decide, "__name__", "the bot")
        self._refusals: list[Refused] = []

    def choose(self, sight: Sight) -> Json | None:
        copy = replace(
            sight,
            options=_copy(sight.options),
            view=_copy(sight.view),
            you=_copy(sight.you),
            prices=dict(sight.prices),
            refusal=self._refusals[-1] if self._refusals else None,
        )
        try:
            command = self._decide(copy)
        except Exception as error:
            own_frames = error.__traceback__ and error.__traceback__.tb_next
            trace = "".join(traceback.format_exception(type(error), error, own_frames))
            raise BotError(f"`{self._name}` raised an exception.\n{trace.rstrip()}") from error
        if command is None:
            self._refusals.clear()
            return None
        if isinstance(command, dict) and isinstance(command.get("type"), str):
            try:
                return dict(_copy(command))
            except TypeError as error:
                raise BotError(f"`{self._name}` returned {command!r}. {error}.") from None
        raise BotError(
            f"`{self._name}` returned {command!r}. It must return None or a command, such as "
            "{'type': 'roll'}. `fill_in(action)` makes one from an action."
        )

    def note_acceptance(self) -> None:
        self._refusals.clear()

    def note_refusal(self, sight: Sight, command: Json, refusal: Refused) -> None:
        """Raises `BotError` if the refusal was the bot's mistake. Otherwise it may choose again."""
        is_offered = any(_allows(action, command) for action in sight.actions) or (
            command == {"type": "undo"} and "undo" in sight.you
        )
        self._refusals.append(refusal)
        said = f"`{self._name}` chose {_text(command)}, which was refused: {refusal}"
        if not is_offered or refusal.code == "bad_request":
            offered = (
                _text(action["command"] | action.get("choices", {})) for action in sight.actions
            )
            raise BotError("\n  ".join([f"{said} Its actions were:", *offered]))
        if len(self._refusals) == MOST_REFUSALS_IN_A_ROW:
            raise BotError(f"{said} That makes {MOST_REFUSALS_IN_A_ROW} refusals in a row.")


def _copy(value: Json) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))


def _text(value: Json) -> str:
    return msgspec.json.format(msgspec.json.encode(value).decode(), indent=0)
