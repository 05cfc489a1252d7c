"""Says in words where two JSON values differ, for the message of a failure."""

import json
from typing import Any, NamedTuple, NoReturn

_LONGEST = 120


class Difference(NamedTuple):
    # Such as `players.2.cash`.
    path: str
    one: str
    other: str


def difference(one: Any, other: Any, path: str = "") -> Difference | None:
    """The first field in which they differ."""
    if one == other:
        return None
    if isinstance(one, dict) and isinstance(other, dict):
        for key in one | other:
            if found := difference(one.get(key), other.get(key), f"{path}.{key}".lstrip(".")):
                return found
    return Difference(path, brief(one), brief(other))


def fail(message: str) -> NoReturn:
    """Unlike `assert`, it adds no dump of the values."""
    __tracebackhide__ = True
    raise AssertionError(message)


def brief(value: object) -> str:
    text = "nothing" if value is None else json.dumps(value, ensure_ascii=False, default=repr)
    return text if len(text) <= _LONGEST else text[:_LONGEST] + "…"
