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
        "state": readable(match.state, match.packer.box),
        "view": json.decode(showing.view),
        "seats": {seat: json.decode(shown) for seat, shown in showing.private_views.items()},
    }


def readable(value: object, box: object = None) -> object:
    """The box is left out, since it is not stored."""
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
            return readable(({tag_field: tag} if tag_field else {}) | structs.asdict(value), box)
        case Mapping():
            return {
                str(readable(key)): readable(part, box)
                for key, part in value.items()
                if box is None or part is not box
            }
        case tuple() if hasattr(value, "_asdict"):
            return readable(value._asdict(), box)
        case set() | frozenset():
            return sorted(map(readable, value), key=repr)
        case list() | tuple():
            return [readable(part, box) for part in value]
    if dataclasses.is_dataclass(value):
        fields = dataclasses.fields(value)
        return readable({one.name: getattr(value, one.name) for one in fields}, box)
    return str(value)
