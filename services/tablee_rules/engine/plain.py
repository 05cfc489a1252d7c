"""What the plain screens are told of a game: its words, and what its fields' names stand for."""

import sys
import tomllib
from collections.abc import Iterator, Mapping
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from msgspec import Struct, structs

from tablee_rules.engine.actions import Amount, Money, Text, commands_in
from tablee_rules.engine.events import Event, Seat
from tablee_rules.engine.game import AnyGame

Kind = Literal["seat", "money", "number", "switch", "word", "text"]


class Plain(Struct):
    # By language, then by key.
    words: dict[str, dict[str, str]]
    # By a field's name, what it holds: alone, in a list, or as the values of a dict.
    kinds: dict[str, Kind]
    # The fields that are dicts with seats for keys.
    by_seat: list[str]


def describe_plain(game: AnyGame) -> Plain:
    view = get_type_hints(game.view).get("return")
    plain = Plain(words_of(game), {}, [])
    seen: set[type] = set()
    for shape in (view, game.state_type, *events_of(game), *commands_in(game.command_type)):
        _note(plain, "", shape, seen)
    return plain


def words_of(game: AnyGame) -> dict[str, dict[str, str]]:
    """Reads `words/en.toml` and its like, in the package that defines the game's class."""
    package = sys.modules[type(game).__module__].__package__
    folder = files(package) / "words" if package else None
    if folder is None or not folder.is_dir():
        return {}
    return {
        file.name.removesuffix(".toml"): _messages_in(file)
        for file in sorted(folder.iterdir(), key=lambda file: file.name)
        if file.name.endswith(".toml")
    }


def _messages_in(file: Traversable) -> dict[str, str]:
    try:
        return dict(_flat(tomllib.loads(file.read_text("utf-8-sig"))))
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise ValueError(
            f"words/{file.name} is not valid TOML in UTF-8: {error}. If a key starts with another "
            'key, put it in quotes, as in `"rounds.value"`.'
        ) from None
    except TypeError as error:
        raise TypeError(f"words/{file.name}: {error}") from None


def _flat(table: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key}.")
        elif isinstance(value, str):
            yield prefix + key, value
        else:
            raise TypeError(f"The message `{prefix}{key}` must be text.")


def events_of(game: AnyGame, family: type[Event] = Event) -> Iterator[type[Event]]:
    module = sys.modules[type(game).__module__]
    home = module.__package__ or module.__name__
    for kind in family.__subclasses__():
        if f"{kind.__module__}.".startswith(f"{home}."):
            yield kind
        yield from events_of(game, kind)


def _note(plain: Plain, name: str, shape: Any, seen: set[type]) -> None:
    """Records a field's kind. If two fields have the same name, the first one counts."""
    origin, parts = get_origin(shape), get_args(shape)
    if kind := _kind(shape):
        plain.kinds.setdefault(name, kind)
    elif isinstance(shape, type) and issubclass(shape, Struct):
        if shape not in seen:
            seen.add(shape)
            for field in structs.fields(shape):
                _note(plain, field.encode_name, field.type, seen)
    elif origin is Annotated:
        _note(plain, name, parts[0], seen)
    elif isinstance(origin, type) and issubclass(origin, Mapping) and parts:
        if parts[0] is Seat and name not in plain.by_seat:
            plain.by_seat.append(name)
        _note(plain, name, parts[1], seen)
    elif origin is not Literal:
        for part in parts:
            _note(plain, name, part, seen)


def _kind(shape: object) -> Kind | None:
    kinds: list[tuple[object, Kind]] = [
        (Seat, "seat"),
        (Money, "money"),
        (Amount, "money"),
        (int, "number"),
        (bool, "switch"),
        (str, "word"),
        (Text, "text"),
    ]
    return next((kind for known, kind in kinds if shape == known), None)
