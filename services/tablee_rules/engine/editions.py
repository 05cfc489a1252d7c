"""A game's rules, as each release fixed them. A table keeps the edition that it began with."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources.abc import Traversable
from itertools import count
from typing import TypeVar

import msgspec

from tablee_proto.refusal import Code, Refused
from tablee_rules.engine.limits import MAX_WORD_LENGTH

T = TypeVar("T")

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
    """The subfolders `1`, `2`, ... each hold the files that differ from the edition before."""
    editions = {}
    files: dict[str, Traversable] = {}
    for number in count(FIRST_EDITION):
        changes = folder / str(number)
        if not changes.is_dir():
            break
        files = files | {file.name: file for file in changes.iterdir()}
        editions[number] = Edition(files)
    return editions


def too_new(what: str) -> Refused:
    return Refused(Code.UNREADABLE, f"This Tablée does not know {what}. Try a newer release.")


def not_installed(game: str) -> Refused:
    name = game[:MAX_WORD_LENGTH]
    return Refused(Code.UNREADABLE, f"The game `{name}` is not installed, or it failed to load.")
