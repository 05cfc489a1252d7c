"""Writes the signatures in the engine's reference, from the source.

    python -m scripts.engine_reference

A comment such as `<!--Play,Draws.choice-->` names what the list below it holds. A struct stands for
its constructor, and any other class for its own methods.
"""

import ast
import inspect
import re
import textwrap
from collections.abc import Iterator
from operator import attrgetter
from pathlib import Path
from types import SimpleNamespace
from typing import Any

from tablee_rules import engine

DOCS = Path(__file__).parents[1] / "docs"
PAGES = [DOCS / "engine.md", DOCS / "engine-extras.md"]

_LIST = re.compile(r"^<!--([\w.,]+)-->\n(?:.+\n)*", re.MULTILINE)
_PARTS = {part.__name__: part for part in (*engine.Game.__bases__, *engine.Play.__bases__)}
_NAMES = SimpleNamespace(**vars(engine), **_PARTS)
# A game's own types are `State` and the like to its author, and not type variables.
_TYPE_VARIABLE = re.compile(r"(?<=Play)\[StateT\]|(?<=Sight)\[ViewT, BoxT\]|(?<=[a-z])T\b")
_WIDTH = 120


def refreshed(page: str) -> str:
    def written(found: re.Match[str]) -> str:
        items = [item for name in found[1].split(",") for item in _items(name)]
        return "\n".join([f"<!--{found[1]}-->", *items, ""])

    return _LIST.sub(written, page)


def _items(name: str) -> Iterator[str]:
    thing = attrgetter(name)(_NAMES)
    [node] = ast.parse(textwrap.dedent(inspect.getsource(thing))).body
    if isinstance(node, ast.FunctionDef):
        yield _item(node, _call(name, node))
        return
    assert isinstance(node, ast.ClassDef)
    if issubclass(thing, engine.Struct | tuple):
        fields = [ast.unparse(each) for each in node.body if isinstance(each, ast.AnnAssign)]
        yield _item(node, f"{name}({', '.join(fields).replace(' = ', '=')})")
        return
    owner = "play." if issubclass(engine.Play, thing) else ""
    for method in node.body:
        if isinstance(method, ast.FunctionDef) and not method.name.startswith("_"):
            yield _item(method, _call(owner + method.name, method))


def _call(name: str, function: ast.FunctionDef) -> str:
    arguments = function.args
    arguments.args = [each for each in arguments.args if each.arg not in ("self", "cls")]
    for argument in arguments.args:
        if _type(argument.annotation).lower() == argument.arg:
            argument.annotation = None
    is_property = "property" in map(ast.unparse, function.decorator_list)
    call = name if is_property else f"{name}({_type(arguments)})"
    returned = _type(function.returns)
    return call if returned in ("None", "Self") else f"{call} -> {returned}"


def _type(node: Any) -> str:
    return _TYPE_VARIABLE.sub("", ast.unparse(node)).replace("'", "")


def _item(node: ast.FunctionDef | ast.ClassDef, signature: str) -> str:
    summary = (ast.get_docstring(node) or "").partition("\n\n")[0]
    return textwrap.fill(f"- `{signature}` {summary}", _WIDTH, subsequent_indent="  ")


if __name__ == "__main__":
    for path in PAGES:
        path.write_text(refreshed(path.read_text("utf-8")), "utf-8")
