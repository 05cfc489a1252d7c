"""What a device might send next. New moves and table commands are picked up by themselves."""

from typing import get_args

from msgspec.structs import fields

from tablee_proto.wire import requests
from tablee_proto.wire.table import COLOURS, Level, Pace
from tablee_rules.engine.actions import commands_in
from tablee_rules.games import GAMES
from tests.support.client import NAMES
from tests.support.party import ROUTINE, fill_in

TABLE_COMMANDS = {
    command.__struct_config__.tag: command
    for command in get_args(requests.HostCommand | requests.SeatCommand)
}
# Short games, and little money, so that an evening meets endings, debts and auctions.
HOUSE_RULES = {
    "franchises": [
        {"rounds": 12, "sectors": 2},
        {"rounds": 5, "sectors": 2, "starting_cash": 10_000, "salary": 0, "turn_seconds": 20},
        {**GAMES["franchises"].presets["family"], "rounds": 5},
        {**GAMES["franchises"].presets["tycoon"], "rounds": 8, "sectors": 2},
    ],
    "payday": [
        {"months": 1, "starting_cash": 700, "salary": 230, "players_throw": False},
        {"months": 3, "starting_cash": 0, "salary": 0, "players_throw": False, "saving": "never"},
        {"months": 3, "starting_cash": 0, "salary": 9_230, "players_throw": False},
        {"months": 2, "salary": 230, "answer_seconds": 10, "turn_seconds": 20},
    ],
    "kitty": [{}, {"turn_seconds": 20}],
}
# The rarest moves, each with the house rules that make it likely.
_RULES_FOR = {
    "go_bankrupt": HOUSE_RULES["franchises"][1] | {"rounds": 20, "bonus_percent_per_branch": 50},
    "offer_premises": HOUSE_RULES["franchises"][0] | {"starting_cash": 200_000},
}
UNDO = {"type": "undo"}
# Nobody says no to these, since debts, auctions and brands come of them.
_SPENDING = (
    "buy",
    "open_business",
    "buy_premises",
    "bid",
    "auction",
    "create_brand",
    "accept_offer",
)


class Whims:
    """Each evening favours a few table commands, so that those meet each other often."""

    def __init__(self, chance, coverage):
        self._game = coverage.game
        self._chance = chance
        self._coverage = coverage
        # A rare move that no evening has played yet, and that this one is after.
        unplayed = [kind for kind in coverage.kinds if not coverage.accepted[kind]]
        self.wanted = next((kind for kind in unplayed if kind in _RULES_FOR), None)
        self._liking = {kind: chance.choice((1, 1, 8)) for kind in TABLE_COMMANDS}

    def options(self, seats):
        """Someone is rich, and can bid for what the others must sell."""
        options = _RULES_FOR.get(self.wanted) or self._chance.choice(HOUSE_RULES[self._game])
        if "head_start" in GAMES[self._game].options_type.__struct_fields__:
            return options | {
                "head_start": 10_000,
                "head_start_seats": [self._chance.choice(seats)],
            }
        return options

    def name(self):
        return f"{self._chance.choice(NAMES)} {self._chance.randrange(100)}"

    def move(self, hand, like=None):
        """One of the kind `like`, or of a rare kind, or one that gets the game on."""
        chance = self._chance
        actions = [it for it in hand["actions"] if _kind(it) != "resign" or chance.random() < 0.01]
        alike = [action for action in actions if _kind(action) == like]
        rare = [action for action in actions if self._is_rare(_kind(action))]
        if tempting := alike or rare or [it for it in actions if _kind(it) in _SPENDING]:
            return fill_in(chance.choice(tempting), chance)
        if "undo" in hand and chance.random() < 0.05:
            return UNDO
        routine = [action["command"] for action in actions if _kind(action) in ROUTINE]
        if advice := hand.get("advice") or next(iter(routine), None):
            return advice
        return (
            fill_in(chance.choice(actions), chance) if actions and chance.random() < 0.5 else None
        )

    def _is_rare(self, kind):
        """A random choice that favours the kinds of move that have seldom been accepted."""
        played = self._coverage.accepted
        return self._chance.random() < 0.9 / (1 + 130 * played[kind] / (1 + played.total())) ** 2

    def wrong_move(self, hand, kind=None):
        """One that is blocked or not on offer, or that has a field changed."""
        chance = self._chance
        types = {command.tag: command for command in commands_in(GAMES[self._game].command_type)}
        kind = kind or chance.choice(list(types))
        listed = [*hand.get("actions", ()), *hand.get("blocked", ())]
        if not (alike := [action for action in listed if _kind(action) == kind]):
            return self._coverage.examples.get(kind, {"type": kind})
        action, names = chance.choice(alike), types[kind].__struct_fields__
        command = action["command"] if "reason" in action else fill_in(action, chance)
        return command | ({chance.choice(names): chance.choice((0, 7, 999_999))} if names else {})

    def table_command(self, screen, kind=None):
        chance = self._chance
        kind = kind or chance.choices(list(self._liking), list(self._liking.values()))[0]
        seats = [player["seat"] for player in screen.table["seats"]]
        wanted = [it for it in fields(TABLE_COMMANDS[kind]) if it.required or chance.random() < 0.6]
        values = {
            "seat": lambda: self.seat(screen),
            "seats": lambda: chance.sample(seats, len(seats)),
            "name": self.name,
            "colour": lambda: chance.choice(COLOURS),
            "level": lambda: chance.choice(get_args(get_args(Level)[0])),
            "pace": lambda: chance.choice(get_args(get_args(Pace)[0])),
            "tour": lambda: chance.random() < 0.5,
            "move_code": lambda: chance.randbytes(8).hex(),
            "tables": lambda: [screen.table["code"]],
            "game": lambda: self._game,
            "options": lambda: self.options(seats or [0]),
        }
        return {"type": kind, **{field.name: values[field.name]() for field in wanted}}

    def seat(self, screen):
        seats = [player["seat"] for player in screen.table["seats"]]
        bots = [player["seat"] for player in screen.table["seats"] if player["bot"]]
        groups = (
            screen.seats,
            screen.seats,
            screen.presence.get("away"),
            bots,
            screen.table["hosts"],
            seats,
        )
        return self._chance.choice(self._chance.choice([it for it in groups if it] or [[0]]))


def _kind(action):
    return action["command"]["type"]
