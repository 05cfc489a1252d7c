"""The names that a game's package spells. A message's key or value can be no other."""

import re
import sys
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path

from tablee_rules.engine import Game, snake_case
from tablee_rules.engine.game import AnyGame

_RULES = {".py", ".toml", ".json", ".csv", ".txt", ".yaml", ".yml"}
_SCREENS = {".js", ".mjs"}
# The builds for old browsers spell nothing more.
_SKIPPED = {"words", "older", "oldest"}
_NAME = re.compile(r"\w+")
_PIECE = re.compile(r"[^\W\d_]{2,}")


def names_in(text: str) -> set[str]:
    """Also as a class's tag or an enum's automatic value would have them."""
    names = set(_NAME.findall(text))
    return (
        names | set(map(str.lower, names)) | {snake_case(one) for one in names if not one.islower()}
    )


class Spelling:
    def __init__(self, game: AnyGame) -> None:
        classes = [each for each in type(game).__mro__ if each not in Game.__mro__]
        packages = {sys.modules[each.__module__].__package__ for each in classes}
        self._folders = [Path(at) for one in packages if one for at in sys.modules[one].__path__]

    @cached_property
    def screens(self) -> str:
        """Their code, which is empty until they are built."""
        return "\n".join(_texts(self._folders, _SCREENS))

    @cached_property
    def names(self) -> set[str]:
        return names_in("\n".join([*_texts(self._folders, _RULES), self.screens]))

    def has(self, name: str) -> bool:
        """Code may also put a name together, such as `hearts_10` or `B2`."""
        pieces = _PIECE.findall(name)
        return name in self.names or (pieces != [name] and self.names.issuperset(pieces))

    def screens_quote(self, name: str) -> bool:
        """Whether a string of the screens starts with it, as it must for them to ask for a key."""
        return name in self._quoted_starts

    @cached_property
    def quoted_keys(self) -> list[str]:
        """The screens' strings that look like `board.left`."""
        return re.findall(r"""["'`](\w+(?:\.\w+)+)["'`]""", self.screens)

    @cached_property
    def _quoted_starts(self) -> set[str]:
        return set(re.findall(r"""["'`](\w+)(?=[."'`])""", self.screens))


def _texts(folders: Iterable[Path], suffixes: set[str]) -> Iterator[str]:
    for folder in folders:
        for file in folder.rglob("*"):
            is_skipped = not _SKIPPED.isdisjoint(file.relative_to(folder).parts)
            if file.suffix in suffixes and file.is_file() and not is_skipped:
                yield file.read_text("utf-8", errors="replace")
