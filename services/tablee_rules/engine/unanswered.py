"""A move that is made for a person puts no words in their mouth."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from tablee_rules.engine.bots import Style
from tablee_rules.engine.free_fields import shortest_text
from tablee_rules.engine.log import Entry, Signal
from tablee_rules.engine.match import Match


def without_words(match: Match, entry: Entry[Any]) -> Iterator[Entry[Any]]:
    """The entry with the bot's filler left out: empty, and then as dots, in case that is refused.

    It gives nothing for a bot's own seat, nor for words that the game's bot has chosen.
    """
    command, is_late = entry.command, entry.signal is Signal.SILENCE
    is_for_a_person = is_late or entry.bot in (Style.CAUTIOUS, Style.STAND_IN)
    if not is_for_a_person or command is None or entry.seat is None:
        return
    filled = {
        name
        for action in match.actions(entry.seat)
        if action.command["type"] == command.tag
        for name, blank in (action.blanks or {}).items()
        if isinstance(blank, str) and getattr(command, name) == blank
    }
    kind = type(command)
    dots = {name: "…" * shortest_text(kind, name) for name in filled}
    for texts in (dict.fromkeys(filled, ""), dots) if filled else ():
        # The log must hold only what the command's type would read back.
        with suppress(msgspec.ValidationError):
            silent = msgspec.convert(msgspec.to_builtins(replace(command, **texts)), kind)
            yield replace(entry, command=silent)
