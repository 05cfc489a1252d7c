"""Failures that say in words what differs, and what to change."""

from typing import Any, NamedTuple, NoReturn

from msgspec import Struct, structs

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
    if isinstance(one, Struct) and type(one) is type(other):
        one, other = structs.asdict(one), structs.asdict(other)
    if isinstance(one, dict) and isinstance(other, dict):
        for key in one | other:
            if found := difference(one.get(key), other.get(key), f"{path}.{key}".lstrip(".")):
                return found
    return Difference(path, brief(one), brief(other))


def brief(value: object) -> str:
    text = "nothing" if value is None else repr(value)
    return text if len(text) <= _LONGEST else text[:_LONGEST] + "…"


def fail(message: str) -> NoReturn:
    """Unlike `assert`, it adds no dump of the values."""
    __tracebackhide__ = True
    raise AssertionError(message) from None


def expect(holds: object, otherwise: str) -> None:
    __tracebackhide__ = True
    if not holds:
        fail(otherwise)


def expect_same(one: object, other: object, what: str, advice: str) -> None:
    __tracebackhide__ = True
    if found := difference(one, other):
        subject = f"`{found.path}`" if found.path else "it"
        both = f"{found.one} in one case, and {found.other} in the other"
        fail(f"{what}: {subject} is {both}. {advice}")
