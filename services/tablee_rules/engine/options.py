"""What a table can choose. A game declares each option once, as a field of its `Options`.

The same declaration checks what a host sends, and describes the option to the lobby's form.
"""

from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct, inspect

from tablee_rules.engine.events import Seat
from tablee_rules.engine.limits import MAX_COUNTDOWN_SECONDS, MAX_SEATS


def between(least: int, most: int, *, step: int = 1, unit: str | None = None) -> Meta:
    """Bounds a whole number. `step` is what a form's buttons add: any value in between is taken."""
    return Meta(ge=least, le=most, extra={"step": step, "unit": unit})


def money(least: int, most: int, *, step: int) -> Meta:
    return between(least, most, step=step, unit="money")


def percent(least: int, most: int, *, step: int = 1) -> Meta:
    return between(least, most, step=step, unit="percent")


# The length of a countdown, or 0 for none.
Seconds = Annotated[int, between(0, MAX_COUNTDOWN_SECONDS, step=15, unit="seconds")]
# Seats that are not at the table when the game starts are ignored.
Seats = Annotated[tuple[Annotated[Seat, Meta(ge=0, lt=2**32)], ...], Meta(max_length=MAX_SEATS)]
# Only the sign on the screens: no figure is converted.
Currency = Literal["USD", "EUR", "GBP", "CHF", "CAD", "AUD", "JPY", "INR", "BRL", "MAD", "XOF"]


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A game's subclass adds its own, each with a default, and may declare these again."""

    turn_seconds: Seconds = 0
    # Offered only if the game has money.
    currency: Currency = "USD"
    undo: bool = True

    def seconds_to_answer(self) -> int:
        """The time for an answer owed outside one's own turn; 0 for no limit."""
        return self.turn_seconds


OptionsT = TypeVar("OptionsT", bound=Options)


class Declaration(Struct, tag_field="type", omit_defaults=True):
    """An option, as `GET /api/games` describes it."""

    name: str

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)


class IntegerOption(Declaration, tag="integer"):
    default: int
    min: int
    max: int
    # Only what a form's buttons add: any value in between is taken.
    step: int
    # `money`, `percent` or `seconds`. A value of 0 seconds means no limit.
    unit: str | None = None

    def in_words(self) -> str:
        return f"a whole number from {self.min} to {self.max}"


class SwitchOption(Declaration, tag="switch"):
    default: bool

    def in_words(self) -> str:
        return "true or false"


class ChoiceOption(Declaration, tag="choice"):
    default: str | int
    values: list[str | int]

    def in_words(self) -> str:
        return f"one of {', '.join(map(str, self.values))}"


class SeatsOption(Declaration, tag="seats"):
    default: list[Seat]

    def in_words(self) -> str:
        return f"a list of at most {MAX_SEATS} seats"


AnyDeclaration = IntegerOption | SwitchOption | ChoiceOption | SeatsOption


def declarations(options_type: type[Options]) -> dict[str, AnyDeclaration]:
    shape = inspect.type_info(options_type)
    assert isinstance(shape, inspect.StructType)
    defaults = msgspec.to_builtins(options_type())
    return {field.name: _declare(field, defaults[field.name]) for field in shape.fields}


def _declare(field: inspect.Field, default: Any) -> AnyDeclaration:
    name = field.name
    match field.type:
        case inspect.Metadata(inspect.IntType(ge=int(least), le=int(most)), extra=dict(extra)):
            return IntegerOption(name, default, least, most, **extra)
        case inspect.BoolType():
            return SwitchOption(name, default)
        case inspect.LiteralType(values):
            return ChoiceOption(name, default, values=[each for each in values if each is not None])
        case inspect.EnumType(words):
            return ChoiceOption(name, default, values=[word.value for word in words])
        case inspect.VarTupleType():
            return SeatsOption(name, default)
    raise TypeError(
        f"The option `{name}` needs bounds, as in `Annotated[int, between(1, 12)]`, or to be a "
        "`bool`, a `Literal`, an enum or `Seats`."
    )
