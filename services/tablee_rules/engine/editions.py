"""A game's rules, as each release fixed them. A table keeps the edition that it began with."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources.abc import Traversable
from itertools import count
from types import MappingProxyType
from typing import Any, Generic, TypeVar, cast

import msgspec

from tablee_proto.refusal import Code, Refused
from tablee_rules.engine.limits import MAX_WORD_LENGTH
from tablee_rules.engine.options import OptionsT

T = TypeVar("T")
BoxT = TypeVar("BoxT")
# Turns a stored state, as plain lists and dicts, into that of the next state version.
Migration = Callable[[Any], Any]

# That of every table and record which names none.
FIRST_EDITION = 1

# The rules that all games share have editions too, which a record gives as its `format`.
# The second lets a last round wait for the end of a pause, holds a field to its default, gives each
# launch of a brand its own prices, and lets a game have the end of a turn undone.
ENGINE_EDITION = 2


@dataclass(frozen=True, eq=False)
class Edition:
    files: Mapping[str, Traversable]

    def read(self, name: str, shape: type[T]) -> T:
        return msgspec.convert(_parsed(self, name), shape, str_keys=True)


# Each set of house rules opens a box of its own, and parsing is most of what that costs.
@cache
def _parsed(edition: Edition, name: str) -> object:
    return msgspec.toml.decode(edition.files[name].read_bytes())


def editions_in(folder: Traversable) -> dict[int, Edition]:
    """Reads the subfolders.

    `1`, `2`, ... each hold the files that differ from the edition before.
    """
    editions = {}
    files: dict[str, Traversable] = {}
    for number in count(FIRST_EDITION):
        changes = folder / str(number)
        if not changes.is_dir():
            break
        files = files | {file.name: file for file in changes.iterdir()}
        editions[number] = Edition(files)
    return editions


class EditionHooks(Generic[OptionsT, BoxT]):
    # New tables play by the highest. A game with data files gets these from `editions_in`.
    editions: Mapping[int, Edition] = MappingProxyType({FIRST_EDITION: Edition({})})
    # The first turns state version 1 into version 2, and so on. Only ever append.
    migrations: Sequence[Migration] = ()

    def open_box(self, edition: Edition, options: OptionsT) -> BoxT:
        """The board, cards and figures that a table plays by.

        A box is an instance of a plain class. Any struct of the state may hold it in a field,
        which is not stored: the engine puts the table's own box back when it loads the state.
        """
        return cast("BoxT", None)


def too_new(what: str) -> Refused:
    return Refused(Code.UNREADABLE, f"This Tablée does not know {what}. Try a newer release.")


def not_installed(game: str) -> Refused:
    name = game[:MAX_WORD_LENGTH]
    return Refused(Code.UNREADABLE, f"The game `{name}` is not installed, or it failed to load.")
