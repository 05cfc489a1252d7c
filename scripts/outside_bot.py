"""A bot written for `tablee.client`, in the arena. It is shown what a table would send it."""

import functools
import importlib
import runpy
import sys
from pathlib import Path

import msgspec

from tablee.client import BotError, Decide, Json, Sight
from tablee.client import Refused as ClientRefused
from tablee.client.bot import Bot
from tablee_proto.refusal import Refused
from tablee_rules.engine import Command, Seat, views
from tablee_rules.engine.codec import codec_of, read
from tablee_rules.engine.match import Match
from tablee_rules.engine.prices import Prices

DEFAULT_FUNCTION = "decide"
# A bot may wait for prices to change. If it waits this often while the game waits for it, it is
# stuck.
MOST_WAITS_IN_A_ROW = 1_000


@functools.cache
def load(name: str) -> Decide:
    """From `file.py`, `file.py:function` or `module:function`."""
    source, _, function = name.rpartition(":")
    if name.endswith(".py"):
        source, function = name, DEFAULT_FUNCTION
    if not source:
        raise BotError(f"{name} is not a built-in player, a file.py or a module:function.")
    if source.endswith(".py") and not Path(source).is_file():
        raise BotError(f"There is no file {source}.")
    try:
        if source.endswith(".py"):
            # As when the file is run, it can import its neighbours.
            sys.path.insert(0, str(Path(source).resolve().parent))
            defined = runpy.run_path(source)
        else:
            defined = vars(importlib.import_module(source))
    except Exception as error:
        raise BotError(f"{source} cannot be loaded: {type(error).__name__}: {error}") from error
    if not callable(defined.get(function)):
        raise BotError(f"{source} has no function `{function}`.")
    decide: Decide = defined[function]
    return decide


def sight_of(match: Match, seat: Seat, prices: Prices) -> Sight:
    private_views: dict[int, bytes] = {}
    views.describe_seats(match, private_views)
    return Sight(
        game=match.game.name,
        options=msgspec.json.decode(match.common.options),
        seat=seat,
        view=msgspec.json.decode(views.encode(views.whole_view(match))),
        you=msgspec.json.decode(private_views[seat]),
        prices=prices.quoted(),
    )


class OutsideBot:
    """The bot of one seat, for one game."""

    def __init__(self, name: str) -> None:
        self._bot = Bot(load(name))
        self._waits = 0
        self._chosen: tuple[Sight, Json] | None = None

    def choose(self, match: Match, seat: Seat, prices: Prices) -> Command | None:
        """None if it waits."""
        sight = sight_of(match, seat, prices)
        fields = self._bot.choose(sight)
        self._waits = self._waits + 1 if fields is None and sight.is_awaited else 0
        if self._waits == MOST_WAITS_IN_A_ROW:
            raise BotError("The game waits for the bot, which only ever returns None.")
        if fields is None:
            return None
        self._chosen = sight, fields
        try:
            command: Command = read(codec_of(match.game).command, views.encode(fields), "command")
        except Refused as refusal:
            self.note_outcome(refusal)
            return None
        return command

    def note_outcome(self, refusal: Refused | None) -> None:
        assert self._chosen
        if refusal:
            self._bot.note_refusal(*self._chosen, ClientRefused(refusal.code, refusal.message))
        else:
            self._bot.note_acceptance()
