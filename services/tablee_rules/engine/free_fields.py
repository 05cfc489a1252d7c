"""The fields of a command that an action does not mention, and what may be put in them."""

from contextlib import suppress
from functools import cache
from typing import Any, get_args

import msgspec
from msgspec import NODEFAULT, Struct, inspect, structs

from tablee_rules.engine.events import Seat

Blank = str | int | bool

_TEXT = "Bot"


@cache
def required_fields(command: type[Struct]) -> tuple[str, ...]:
    return tuple(field.name for field in structs.fields(command) if field.required)


@cache
def defaults_of(command: type[Struct]) -> dict[str, object]:
    return {
        field.name: field.default_factory() if field.default is NODEFAULT else field.default
        for field in structs.fields(command)
        if not field.required
    }


@cache
def max_length_of(command: type[Struct], name: str) -> int | None:
    _, shape = _type_of(command, name)
    return shape.max_length if isinstance(shape, inspect.StrType) else None


def shortest_text(command: type[Struct], name: str) -> int:
    """The length of the shortest text that the field takes, other than an empty one."""
    _, shape = _type_of(command, name)
    return (shape.min_length if isinstance(shape, inspect.StrType) else None) or 1


def _type_of(command: type[Struct], name: str) -> tuple[Any, inspect.Type]:
    [declared] = [field.type for field in structs.fields(command) if field.name == name]
    shape = inspect.type_info(declared)
    return declared, shape.type if isinstance(shape, inspect.Metadata) else shape


@cache
def values_for(command: type[Struct], name: str) -> tuple[str | int, ...] | Blank:
    """All the words of a `Literal` or an enum. For another type, one value that would do."""
    declared, shape = _type_of(command, name)
    match shape:
        case inspect.LiteralType(words):
            # `inspect` sorts them, but the author's order is the one to show.
            declared_order = [word for word in get_args(declared) if word in words]
            return tuple(word for word in declared_order or words if word is not None)
        case inspect.EnumType(words):
            return tuple(words)  # A member is sent as its value.
        case inspect.BoolType():
            return False
        # Only the game knows which numbers are seats.
        case inspect.IntType(gt=above, ge=least) if declared is not Seat:
            blank: Blank | None = above + 1 if above is not None else least or 0
        case inspect.StrType(min_length=shortest, max_length=longest):
            blank = _TEXT.ljust(shortest or 0, ".")[:longest]
        case _:
            blank = None
    if blank is not None:
        with suppress(msgspec.ValidationError):
            msgspec.convert(blank, declared)
            return blank
    raise TypeError(
        f"No player or bot could fill in `{command.__name__}.{name}`. "
        "Give it `choices` or a fixed value in its action, or give the field a default."
    )
