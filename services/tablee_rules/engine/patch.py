"""JSON merge patches (RFC 7386) between two views, found without encoding either.

Equality of structs and dicts runs in C, so Python visits only what has changed.
"""

from functools import cache
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import astuple


def diff(old: Any, new: Any) -> Any:
    """The patch that turns `old` into `new`, ready to encode. None stands for absent."""
    if isinstance(new, dict) and isinstance(old, dict):
        return _diff_dicts(old, new)
    if old is None or not isinstance(new, Struct | dict):
        return new
    if isinstance(new, Struct) and type(old) is type(new) and (names := _keys(type(new))):
        return {
            name: diff(before, after)
            for name, before, after in zip(names, astuple(old), astuple(new), strict=True)
            if before != after
        }
    old, new = msgspec.to_builtins(old), msgspec.to_builtins(new)
    return _diff_dicts(old, new) if isinstance(old, dict) and isinstance(new, dict) else new


def _diff_dicts(old: dict[Any, Any], new: dict[Any, Any]) -> dict[Any, Any]:
    patch = {
        key: diff(before, after) for key, after in new.items() if (before := old.get(key)) != after
    }
    for key in old.keys() - new.keys():
        patch[key] = None
    return patch


@cache
def _keys(kind: type[Struct]) -> tuple[str, ...]:
    """A struct's JSON keys, if it is an object that leaves out nothing but None."""
    config = kind.__struct_config__
    hides_values = config.omit_defaults and any(
        not field.required and field.default is not None for field in msgspec.structs.fields(kind)
    )
    return () if config.array_like or hides_values else kind.__struct_encode_fields__
