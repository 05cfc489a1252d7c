"""JSON Schema from msgspec's types, tightened from what they accept to what is sent.

msgspec describes what it would decode. On the wire, an object has no other field, a field with a
default is still written unless its struct omits defaults, and one that is omitted is never null.
"""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from inspect import getsource
from types import UnionType
from typing import Any, Union, get_args, get_origin

import msgspec
from msgspec import Meta, inspect

Schema = dict[str, Any]

DEFINITIONS = "#/$defs/"
_OBJECTS = (inspect.StructType, inspect.TypedDictType, inspect.DataclassType)
_NAMED = (*_OBJECTS, inspect.NamedTupleType, inspect.EnumType)
_NULL = {"type": "null"}
_CLASS = re.compile(r"^class (\w+).*?(?=^[^\s)]|\Z)", re.MULTILINE | re.DOTALL)
_COMMENTED_FIELD = re.compile(r"((?:^    # .*\n)+)    (\w+):", re.MULTILINE)


def ref(name: str) -> Schema:
    return {"$ref": DEFINITIONS + name}


def shaped(name: str) -> Meta:
    """Marks a value whose shape is defined elsewhere, such as JSON that is passed on unread.

    It is not for a struct, which has a name already.
    """
    return Meta(extra_json_schema=ref(name))


def closed(properties: Mapping[str, Schema], required: Iterable[str] = ()) -> Schema:
    return {
        "type": "object",
        "properties": dict(properties),
        "required": list(required),
        "additionalProperties": False,
    }


def merged(first: Schema, second: Schema) -> Schema:
    """An object with the fields of both. It takes undeclared ones if either does."""
    both = closed(
        first.get("properties", {}) | second.get("properties", {}),
        dict.fromkeys([*first.get("required", ()), *second.get("required", ())]),
    )
    if any(part.get("additionalProperties") is not False for part in (first, second)):
        del both["additionalProperties"]
    return both


class Schemas:
    """A set of definitions, which grows with each type that it is shown."""

    def __init__(self, reserved: Iterable[str] = ()) -> None:
        """A class whose own name is `reserved` gets a prefix, unless `rename` names it."""
        self.definitions: dict[str, Schema] = {}
        self._names: dict[Any, str] = {}
        self._reserved = set(reserved)

    def rename(self, cls: type, name: str) -> None:
        self._names[cls] = name

    def define(self, name: str, shape: Any) -> None:
        """`shape` is a type or a schema."""
        if not isinstance(shape, dict):
            if isinstance(shape, type) and isinstance(inspect.type_info(shape), _NAMED):
                self._names.setdefault(shape, name)
            shape = self.of(shape)
        if shape != ref(name):
            self.definitions[name] = shape

    def of(self, shape: Any) -> Schema:
        """The schema of a type, even of a union that msgspec could not decode."""
        if get_origin(shape) in (Union, UnionType):
            return {"anyOf": [self.of(member) for member in get_args(shape)]}
        classes: dict[Any, Any] = {}
        _collect(inspect.type_info(shape), classes)
        (schema, *refs), components = msgspec.json.schema_components(
            [shape, *classes], ref_template="{name}"
        )
        theirs = {cls: each["$ref"] for cls, each in zip(classes, refs, strict=True)}
        names = {name: self._name(cls) for cls, name in theirs.items()}
        for cls, name in theirs.items():
            if names[name] not in self.definitions:
                component = _tidied(components[name], names)
                self.definitions[names[name]] = _as_sent(component, classes[cls])
        tidy: Schema = _tidied(schema, names)
        return tidy

    def inline(self, shape: Any) -> Schema:
        """The schema of a class in full rather than as a `$ref`, to merge it into another."""
        schema = self.of(shape)
        name: str = schema.get("$ref", "").removeprefix(DEFINITIONS)
        return self.definitions.get(name, schema)

    def reached_from(self, names: Iterable[str]) -> dict[str, Schema]:
        found: dict[str, Schema] = {}
        waiting = list(names)
        while waiting:
            if (name := waiting.pop()) not in found:
                found[name] = self.definitions[name]
                waiting += _references(found[name])
        return dict(sorted(found.items()))

    def _name(self, cls: Any) -> str:
        if cls not in self._names:
            name = cls.__name__.lstrip("_")
            prefixes = reversed(cls.__module__.split("."))
            while name in self._reserved or name in self._names.values():
                name = next(prefixes, "other").title().replace("_", "") + name
            self._names[cls] = name
        return self._names[cls]


def _collect(part: Any, classes: dict[Any, Any]) -> None:
    if isinstance(part, _NAMED):
        if part.cls in classes:
            return
        classes[part.cls] = part
    if isinstance(part, inspect.Metadata) and "$ref" in (part.extra_json_schema or ()):
        return
    if isinstance(part, inspect.Type | inspect.Field):
        part = msgspec.structs.astuple(part)
    if isinstance(part, tuple):
        for inner in part:
            _collect(inner, classes)


def _references(part: Any) -> Iterator[str]:
    if isinstance(part, dict):
        if isinstance(part.get("$ref"), str):
            yield part["$ref"].removeprefix(DEFINITIONS)
        part = list(part.values())
    if isinstance(part, list):
        for inner in part:
            yield from _references(inner)


def _tidied(schema: Any, names: Mapping[str, str]) -> Any:
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        name = schema["$ref"]
        return {"$ref": name} if name.startswith(DEFINITIONS) else ref(names[name])
    tidy = {key: value for key, value in schema.items() if key not in ("title", "discriminator")}
    for key, value in tidy.items():
        if key == "properties":
            tidy[key] = {name: _tidied(each, names) for name, each in value.items()}
        elif key in ("anyOf", "prefixItems"):
            tidy[key] = [_tidied(each, names) for each in value]
        elif key in ("items", "additionalProperties", "propertyNames"):
            tidy[key] = _tidied(value, names)
    return tidy


def _as_sent(schema: Schema, info: Any) -> Schema:
    if not isinstance(info, _OBJECTS) or schema["type"] != "object":
        return schema
    cls: Any = get_origin(info.cls) or info.cls
    omits, required = False, []
    if isinstance(info, inspect.StructType):
        omits = cls.__struct_config__.omit_defaults
        required = [info.tag_field] if info.tag_field else []
    for field in info.fields:
        own = schema["properties"][field.encode_name]
        has_default = (field.default, field.default_factory) != (msgspec.NODEFAULT,) * 2
        if field.required or (has_default and not omits):
            required.append(field.encode_name)
        elif field.default is None:
            own = _without_null(own)
        own.pop("default", None)
        if keys := _keys_of(field.type):
            own["propertyNames"] = keys
        if comment := _comment_on(cls, field.name):
            own["description"] = comment
        schema["properties"][field.encode_name] = own
    return schema | {"required": required, "additionalProperties": False}


def _without_null(schema: Schema) -> Schema:
    if "anyOf" in schema:
        others = [each for each in schema["anyOf"] if each != _NULL]
        return others[0] if len(others) == 1 else {"anyOf": others}
    if "enum" in schema:
        return {"enum": [each for each in schema["enum"] if each is not None]}
    return schema


def _keys_of(info: inspect.Type) -> Schema | None:
    match info:
        case inspect.UnionType((inner, inspect.NoneType())):
            return _keys_of(inner)
        case inspect.DictType(inspect.IntType() | inspect.Metadata(inspect.IntType())):
            return {"pattern": "^-?[0-9]+$"}
        case inspect.DictType(inspect.Metadata(extra_json_schema={"$ref": name})):
            return {"$ref": name}
    return None


def _comment_on(cls: type, field: str) -> str | None:
    """The comment above a field describes it to clients too."""
    comments = (_comments_in(base.__module__).get((base.__name__, field)) for base in cls.__mro__)
    return next(filter(None, comments), None)


@cache
def _comments_in(module: str) -> dict[tuple[str, str], str]:
    with suppress(KeyError, OSError, TypeError):
        return {
            (cls[1], field): " ".join(line.removeprefix("    # ") for line in text.splitlines())
            for cls in _CLASS.finditer(getsource(sys.modules[module]))
            for text, field in _COMMENTED_FIELD.findall(cls[0])
        }
    return {}
