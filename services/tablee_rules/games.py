"""The games that this service plays."""

from tablee_proto.refusal import Code, Refused
from tablee_rules import franchises, payday
from tablee_rules.engine.game import AnyGame

GAMES: dict[str, AnyGame] = {game.name: game for game in (franchises.GAME, payday.GAME)}


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise Refused(
            Code.BAD_REQUEST, f"No game is called {name[:40]!r}: try {' or '.join(GAMES)}."
        )
    return GAMES[name]
