"""A stored state as JSON for people: every field under its name, secrets and defaults included."""

import dataclasses
from collections.abc import Mapping
from enum import Enum
from typing import Any

from msgspec import Struct, json, structs

from tablee_rules.engine import steps
from tablee_rules.engine.game import AnyGame
from tablee_rules.engine.match import Match

LARGEST_IN_JAVASCRIPT = 2**53


def inspect(game: AnyGame, state: bytes) -> dict[str, Any]:
    match, showing = Match.load(game, state), steps.show(game, state)
    return {
        "state": readable(match.state),
        "view": json.decode(showing.view),
        "seats": {seat: json.decode(shown) for seat, shown in showing.private_views.items()},
    }


def readable(value: object) -> object:
    match value:
        case Enum():
            return value.value if isinstance(value.value, str) else value.name
        case int() if abs(value) > LARGEST_IN_JAVASCRIPT:
            return str(value)
        case None | str() | int() | float():
            return value
        case bytes() | bytearray():
            return value.hex(" ")
        case Struct():
            tag, tag_field = value.__struct_config__.tag, value.__struct_config__.tag_field
            return readable(({tag_field: tag} if tag_field else {}) | structs.asdict(value))
        case Mapping():
            return {str(readable(key)): readable(part) for key, part in value.items()}
        case tuple() if hasattr(value, "_asdict"):
            return readable(value._asdict())
        case set() | frozenset():
            return sorted(map(readable, value), key=repr)
        case list() | tuple():
            return list(map(readable, value))
    if dataclasses.is_dataclass(value):
        return {one.name: readable(getattr(value, one.name)) for one in dataclasses.fields(value)}
    # Such as the box, which is not stored.
    is_nameless = type(value).__str__ is object.__str__
    return f"<{type(value).__name__}>" if is_nameless else str(value)
