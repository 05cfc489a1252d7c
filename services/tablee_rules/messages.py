"""Games' ICU messages, parsed here so that no phone has to download a parser.

The trees are those that the client's `intl-messageformat` formats.
"""

import re
from enum import IntEnum
from typing import Any

from pyicumessageformat import Parser

Node = dict[str, Any]
# Plain words stay a string.
Message = str | list[Node]

_PARSER = Parser()
_PLURALS = {"plural": "cardinal", "selectordinal": "ordinal"}


class _Type(IntEnum):
    LITERAL = 0
    ARGUMENT = 1
    NUMBER = 2
    DATE = 3
    TIME = 4
    SELECT = 5
    PLURAL = 6
    POUND = 7
    TAG = 8


_BOLD = re.compile("(</?b>)")
_OPENING = {"type": _Type.LITERAL, "value": "<b>"}


def parse_message(text: str) -> Message:
    """Raises `SyntaxError`, which says where the text goes wrong."""
    # To ICU, a straight apostrophe before a brace is an escape, which "l'{item}" does not mean.
    nodes = _nodes(_PARSER.parse(text.replace("'", "’")))
    is_plain = all(node["type"] is _Type.LITERAL for node in nodes)
    return "".join(node["value"] for node in nodes) if is_plain else nodes


def parsed_or_as_written(text: str) -> Message:
    try:
        return parse_message(text)
    except SyntaxError:
        return text


def values_in(message: Message) -> set[str]:
    """The names of the values that the message asks for."""
    names: set[str] = set()
    for node in () if isinstance(message, str) else message:
        if node["type"] not in (_Type.LITERAL, _Type.POUND, _Type.TAG):
            names.add(node["value"])
        names |= values_in(node.get("children", ""))
        for option in node.get("options", {}).values():
            names |= values_in(option["value"])
    return names


def _nodes(parts: list[Any]) -> list[Node]:
    """`<b>` is the one tag. Any other, like one that is never closed, stays text."""
    nodes: list[Node] = []
    for part in parts:
        if not isinstance(part, str):
            nodes.append(_placeholder(part))
            continue
        for piece in filter(None, _BOLD.split(part)):
            if piece == "</b>" and _OPENING in nodes:
                start = nodes.index(_OPENING)
                nodes[start:] = [{"type": _Type.TAG, "value": "b", "children": nodes[start + 1 :]}]
            else:
                nodes.append({"type": _Type.LITERAL, "value": piece})
    return nodes


def _placeholder(part: dict[str, Any]) -> Node:
    name, kind = part["name"], part.get("type")
    options = {key: {"value": _nodes(each)} for key, each in part.get("options", {}).items()}
    if part.get("hash"):
        return {"type": _Type.POUND}
    if kind is None:
        return {"type": _Type.ARGUMENT, "value": name}
    if kind == "select":
        return {"type": _Type.SELECT, "value": name, "options": options}
    if kind in _PLURALS:
        counting = {"offset": part["offset"], "pluralType": _PLURALS[kind]}
        return {"type": _Type.PLURAL, "value": name, "options": options, **counting}
    if kind in ("number", "date", "time"):
        return {"type": _Type[kind.upper()], "value": name, "style": part.get("format")}
    raise SyntaxError(f'Unknown type "{kind}" of the value "{name}"')
