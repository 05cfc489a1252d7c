"""Loads games from their entry points, and leaves out those that are unfit."""

import re
from collections.abc import Iterable
from importlib.metadata import EntryPoint
from typing import NamedTuple

import msgspec

from tablee_rules.engine import Command
from tablee_rules.engine.actions import commands_in
from tablee_rules.engine.codec import codec_of, read_options
from tablee_rules.engine.game import AnyGame, Game
from tablee_rules.engine.limits import MAX_SEATS, MAX_WORD_LENGTH
from tablee_rules.engine.packing import packer_for
from tablee_rules.game_files import files_of

GROUP = "tablee.games"
# What a game's code may raise. One that gives up with `sys.exit` must not take the others with it.
FAULTS = (Exception, SystemExit)
_NAME = re.compile(rf"[a-z][a-z0-9_]{{0,{MAX_WORD_LENGTH - 1}}}")


class Failure(NamedTuple):
    name: str
    package: str
    error: BaseException


def load_games(points: Iterable[EntryPoint]) -> tuple[dict[str, AnyGame], list[Failure]]:
    """Tablée's own games come first, so that no package can take their names."""
    games: dict[str, AnyGame] = {}
    failures = []
    for point in sorted(points, key=lambda p: (_package(p) != "tablee", p.name, _package(p))):
        try:
            if point.name in games:
                raise ValueError("another game has this name")
            game = point.load()
            inspect_game(game)
            if game.name != point.name:
                raise ValueError(f"the entry point must have the game's name, {game.name!r}")
        except FAULTS as error:
            failures.append(Failure(point.name, _package(point), error))
        else:
            games[point.name] = game
    return games, failures


def inspect_game(game: object) -> None:
    """Raises whatever would otherwise break the list of games, or every table of this one."""
    if not isinstance(game, Game):
        raise TypeError(f"{game!r} is not an instance of `Game`")
    for needed in "name", "min_seats", "max_seats", "state_type", "command_type":
        if not hasattr(game, needed):
            raise TypeError(f"`{type(game).__name__}` must set `{needed}`")
    if not _NAME.fullmatch(game.name):
        raise ValueError("a game's name is a lower-case letter, then such letters, digits or `_`")
    if not 1 <= game.min_seats <= game.max_seats <= MAX_SEATS:
        raise ValueError(f"a game seats from 1 to {MAX_SEATS} players")
    if not all(issubclass(kind, Command) for kind in commands_in(game.command_type)):
        raise TypeError("`command_type` is a union of subclasses of `Command`")
    codec_of(game)
    msgspec.json.encode(files_of(game).rulebook)
    for changes in game.presets.values():
        read_options(game, msgspec.json.encode(dict(changes)))
    packer_for(game, max(game.editions), read_options(game, b"{}"))


def _package(point: EntryPoint) -> str:
    return point.dist.name if point.dist else point.module
