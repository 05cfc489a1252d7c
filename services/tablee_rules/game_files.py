"""All that a page fetches of a game: its words, what the plain screens need, and its own screens.

They are read once and named by their content, since a package may change under a running server.
"""

import hashlib
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from pathlib import Path

import msgspec

from tablee_proto.game_files import DIGEST_LENGTH, address_of
from tablee_rules.engine import steps
from tablee_rules.engine.game import AnyGame
from tablee_rules.engine.plain import describe_plain
from tablee_rules.engine.rulebook import Rulebook
from tablee_rules.messages import Message, parsed_or_as_written
from tablee_rules.screens import Unusable, read_screens

LANGUAGES = ("en", "fr")
# The files that a page may start from, in each build.
_STARTS = [f"{build}main.{kind}" for build in ("", "older/", "oldest/") for kind in ("js", "css")]


@dataclass(slots=True)
class GameFiles:
    # The game's entry in `GET /api/games`.
    rulebook: Rulebook
    by_path: dict[str, bytes]
    digest: str = ""
    # Why the screens that the game declares are not served.
    trouble: str | None = None
    # What is in `screens/`, but is not served.
    left_out: list[str] = field(default_factory=list)


@cache
def files_of(game: AnyGame) -> GameFiles:
    plain = describe_plain(game)
    shapes = msgspec.structs.asdict(plain)
    words = shapes.pop("words")
    contents = {f"words/{one}.json": _messages(words, one) for one in LANGUAGES}
    contents["plain.json"] = shapes
    encoded = {path: msgspec.json.encode(content) for path, content in contents.items()}
    own = GameFiles(steps.describe(game), encoded)
    if game.has_own_screens:
        try:
            screens, own.left_out = read_screens(_package_of(game))
        except Unusable as cause:
            own.trouble, own.rulebook["plain"] = str(cause), plain
        else:
            own.by_path |= {f"screens/{path}": body for path, body in screens.items()}
            own.rulebook["screens"] = [path for path in _STARTS if path in screens]
    own.digest = _digest(own.by_path)
    own.rulebook["files"] = address_of(game.name, own.digest)
    return own


def _messages(words: Mapping[str, Mapping[str, str]], language: str) -> dict[str, Message]:
    """In the order of the language's file. What it lacks comes from English, or else from any."""
    texts: dict[str, str] = {}
    for source in (language, "en", *words):
        texts |= {key: text for key, text in words.get(source, {}).items() if key not in texts}
    return {key: parsed_or_as_written(text) for key, text in texts.items()}


def _package_of(game: AnyGame) -> Path:
    name = sys.modules[type(game).__module__].__package__
    # Only what is inside a namespace package has a path.
    inside = files(name) / "screens" if name else None
    if not isinstance(inside, Path):
        raise Unusable("the game's class is not in a package that is a folder")
    return inside.parent


def _digest(by_path: Mapping[str, bytes]) -> str:
    hashes = sorted((path, hashlib.sha256(body).hexdigest()) for path, body in by_path.items())
    return hashlib.sha256(msgspec.json.encode(hashes)).hexdigest()[:DIGEST_LENGTH]
