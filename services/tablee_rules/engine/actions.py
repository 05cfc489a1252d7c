"""What a seat may do. The list that feeds its buttons and its bot also checks its commands."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Annotated, Any, ClassVar, TypeVar, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from tablee_proto.refusal import Code, Refused
from tablee_proto.wire.schema import shaped
from tablee_rules.engine.events import snake_case
from tablee_rules.engine.free_fields import (
    Blank,
    defaults_of,
    max_length_of,
    required_fields,
    values_for,
)
from tablee_rules.engine.limits import MAX_AMOUNT, MAX_WORD_LENGTH

# The types of a command's fields. A value outside them is a `bad_request`.
Amount = Annotated[int, Meta(ge=0, le=MAX_AMOUNT)]
Word = Annotated[str, Meta(max_length=MAX_WORD_LENGTH)]
# What a player types. The plain screens never take it for one of the game's words.
Text = Annotated[str, Meta(max_length=MAX_WORD_LENGTH, description="Typed by a player")]
# A field of a state, a view or an event that the plain screens write in the table's currency.
Money = Annotated[int, Meta(description="An amount of money")]


class Range(Struct, frozen=True):
    """A choice among numbers."""

    min: int
    max: int
    step: int = 1

    def __contains__(self, value: int) -> bool:
        return self.min <= value <= self.max and (value - self.min) % self.step == 0

    def __bool__(self) -> bool:
        return self.min <= self.max

    def __len__(self) -> int:
        return max(0, (self.max - self.min) // self.step + 1)

    def __getitem__(self, index: int) -> int:
        return range(self.min, self.max + 1, self.step)[index]


class Funds(Range, frozen=True):
    """A range that stops at what the player can pay: more is `insufficient_funds`."""


Choice = Range | Sequence[int | str]


class Action(Struct, frozen=True, omit_defaults=True):
    """Made by `Command.action`. One that never varies can be a constant."""

    command: Annotated[dict[str, Any], shaped("AnyCommand")]
    cost: int | None = None
    choices: Mapping[str, Choice] | None = None
    preview: Any = None
    # Why the seat cannot do it just now.
    reason: str | None = None
    # For each field that the player fills in freely, a value that would do.
    blanks: dict[str, Blank] | None = None
    # For each of those that is text with a limit, the most characters that it takes.
    max_lengths: dict[str, int] | None = None

    @property
    def draft(self) -> dict[str, Any]:
        """The command, which lacks only its choices."""
        return self.command | (self.blanks or {})

    def at_random(self, random: Random) -> dict[str, Any]:
        """The command with any one value for each choice."""
        choices = self.choices or {}
        return self.draft | {name: random.choice(choices[name]) for name in choices}


class Command(
    Struct,
    tag_field="type",
    tag=snake_case,
    frozen=True,
    forbid_unknown_fields=True,
    omit_defaults=True,
):
    """`class EndTurn(Command, frozen=True)` comes in as `{"type": "end_turn"}`."""

    # Whether it belongs to no turn, so that it is refused `illegal` rather than `not_your_turn`.
    any_time: ClassVar[bool] = False
    # Whether a seat could make it over and over within a turn, perhaps reversing it in between.
    repeatable: ClassVar[bool] = False
    # Whether it can never be undone, even when it reveals nothing.
    final: ClassVar[bool] = False
    # The fields with a default that a player may set at will. Any other keeps its default, unless
    # the action fixes it or gives it choices.
    optional_fields: ClassVar[tuple[str, ...]] = ()
    tag: ClassVar[str]

    def __init_subclass__(cls) -> None:
        cls.tag = snake_case(cls.__name__)

    @classmethod
    def action(
        cls,
        *,
        cost: int | None = None,
        choices: Mapping[str, Choice] | None = None,
        preview: object = None,
        affordable: bool = True,
        barred: str | None = None,
        **fixed: int | str,
    ) -> Action:
        """Offers this command, with each field fixed, chosen or left free.

        The player sees it as blocked if it is not `affordable`, if its `Funds` are empty, or if
        it is `barred` for a reason that the game names. With another empty choice, it is not shown.
        """
        command = {"type": cls.tag, **fixed}
        reason = barred or (None if affordable else Code.INSUFFICIENT_FUNDS)
        action = Action(command, cost, choices, preview, reason)
        for name in () if reason else required_fields(cls):
            if name not in fixed and name not in (choices or ()):
                action = _leave_free(action, cls, name)
        return action


CommandT = TypeVar("CommandT", bound=Command)


def commands_in(command_type: Any) -> tuple[type[Command], ...]:
    """The members of a game's `command_type`, which is one command or a union."""
    return get_args(command_type) or (command_type,)


def _leave_free(action: Action, command: type[Command], name: str) -> Action:
    values = values_for(command, name)
    if isinstance(values, tuple):
        return replace(action, choices={**(action.choices or {}), name: values})
    if (most := max_length_of(command, name)) is not None:
        action = replace(action, max_lengths={**(action.max_lengths or {}), name: most})
    return replace(action, blanks={**(action.blanks or {}), name: values})


class Undo(Command, frozen=True):
    """Takes the seat's last move back. The engine plays it, for every game."""

    final = True


def sort_out(actions: list[Action]) -> tuple[list[Action], list[Action]]:
    """The actions that would be accepted, and those that are blocked, each with its reason."""
    accepted: list[Action] = []
    blocked: list[Action] = []
    for action in actions:
        if action.choices is None or all(action.choices.values()):
            (blocked if action.reason else accepted).append(action)
        elif all(choice or isinstance(choice, Funds) for choice in action.choices.values()):
            blocked.append(replace(action, reason=action.reason or Code.INSUFFICIENT_FUNDS))
    return accepted, blocked


def check(command: Command, actions: list[Action], *, awaited: bool, trusted: bool = False) -> None:
    """Refuses a command that no action allows. A `trusted` one need not keep to its defaults."""
    kind = command.tag
    alike = [action for action in actions if action.command["type"] == kind]
    if not alike and not awaited and not command.any_time:
        raise Refused(Code.NOT_YOUR_TURN, f"It is not your turn to {kind}.")
    refusal = None
    for action in alike:
        fixed = action.command.items()
        if all(name == "type" or getattr(command, name) == value for name, value in fixed):
            refusal = _objection(command, action)
            if refusal is None and not trusted:
                refusal = _changed_default(command, action)
            if refusal is None:
                return
    raise refusal or Refused(Code.ILLEGAL, f"This {kind} is not among your actions now.")


def _objection(command: Command, action: Action) -> Refused | None:
    if action.reason not in (None, Code.INSUFFICIENT_FUNDS):
        return Refused(Code.ILLEGAL, f"You cannot {command.tag} now: {action.reason}.")
    affordable = action.reason is None
    for name, choice in (action.choices or {}).items():
        value = getattr(command, name)
        if isinstance(choice, Funds) and value > choice.max:
            affordable = False
        elif value not in choice:
            return Refused(Code.ILLEGAL, f"`{name}` cannot be {value}: {_describe(choice)}.")
    if affordable:
        return None
    return Refused(Code.INSUFFICIENT_FUNDS, "You cannot afford that.")


def _changed_default(command: Command, action: Action) -> Refused | None:
    for name, default in defaults_of(type(command)).items():
        is_open = name in (*action.command, *(action.choices or ()), *command.optional_fields)
        if not is_open and getattr(command, name) != default:
            return Refused(Code.ILLEGAL, f"`{name}` is not yours to choose: leave it out.")
    return None


def _describe(choice: Choice) -> str:
    if isinstance(choice, Range) and choice:
        return f"choose from {choice.min} to {choice.max}, in steps of {choice.step}"
    return "it is not among the choices"
