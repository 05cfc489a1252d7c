"""The keys that the app reads from a game's words, each with the values that it fills in.

docs/plain-screens.md lists them for authors.
"""

from collections.abc import Collection, Mapping

from tablee.proofreading.spelling import Spelling
from tablee_rules.engine import Code, Event, Roll
from tablee_rules.engine.actions import commands_in
from tablee_rules.engine.codec import offered_options
from tablee_rules.engine.common_view import CommonView
from tablee_rules.engine.game import AnyGame
from tablee_rules.engine.plain import events_of

Values = Collection[str]

# By a key's first part, the ends that may follow its name, each with its values. The values of
# `progress`, `event`, `why` and `rules` depend on the game.
FAMILIES: Mapping[str, Mapping[str, Values]] = {
    **{key: {"": ()} for key in ("name", "tagline", "length", "progress", "last_round")},
    **{key: {"": ()} for key in ("field", "word", "action", "blocked", "event", "why", "result")},
    "part": {"": ()},
    "error": {"": ()},
    "reason": {"": ("way",)},
    "rules": {".title": (), ".text": ()},
    "option": {"": (), ".value": ("value", "money"), ".help": ("value", "money")},
    "preset": {"": (), ".line": ()},
    "award": {"": (), ".detail": ("amount", "money")},
}
# The names that the engine brings to every game.
_ENGINES = {
    *("cash", "points", "pot", "seat", "amount", "from", "to", "reason", "dice", "purpose"),
    *("undo", "log_limit", "ended_by_host", Code.INSUFFICIENT_FUNDS.value),
}


class Vocabulary:
    """It plays no game, so it allows whatever only play could rule out."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self.spelling = Spelling(game)
        self._events: dict[str, set[str]] = {}
        events: list[type[Event]] = [Roll, *events_of(game)]
        for event in events:
            tag = str(event.__struct_config__.tag)
            self._events.setdefault(tag, set()).update(event.__struct_encode_fields__)
        # The families whose names are all declared. The rules make up the others' as they run.
        self.declared: Mapping[str, Collection[str]] = {
            **dict.fromkeys(("name", "tagline", "length", "progress"), ("",)),
            "last_round": ("ask", "banner"),
            "action": [command.tag for command in commands_in(game.command_type)],
            "event": self._events,
            "option": offered_options(game),
            "preset": ("rulebook", "house", *game.presets),
            "error": [code.value for code in Code],
        }

    def values_of(self, key: str) -> Values | None:
        """None if the app never reads the key."""
        family, name, end = split(key)
        if end not in FAMILIES.get(family, ()) or not self._has(family, name):
            return None
        match family, end:
            case "progress", _:
                return self._view_fields()
            case "event", _:
                return self._events[name]
            case "why", _:
                return self._figures_of(name)
            case "rules", ".text":
                return offered_options(self.game)
        return FAMILIES[family][end]

    def names_of(self, family: str) -> Collection[str]:
        return self.declared.get(family) or self.spelling.names | _ENGINES

    def _has(self, family: str, name: str) -> bool:
        if family == "error":
            name = name.partition(".")[0]
        if family in self.declared:
            return name in self.declared[family]
        if family == "rules":
            return name.replace("_", "").isalnum()
        return bool(name) and (name in _ENGINES or self._is_spelled(name))

    def _is_spelled(self, name: str) -> bool:
        return True

    def _figures_of(self, reason: str) -> Values:
        return self.spelling.names

    def _view_fields(self) -> Values:
        return {*self.spelling.names, *CommonView.__struct_encode_fields__}


def split(key: str) -> tuple[str, str, str]:
    """`option.rounds.help` is a family, a name and an end. A name may have dots of its own."""
    family, _, rest = key.partition(".")
    end = next((end for end in FAMILIES.get(family, ()) if end and rest.endswith(end)), "")
    return family, rest.removesuffix(end), end
