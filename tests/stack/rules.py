"""The real rules, with each table's seed, next draws and position chosen from outside."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from unittest.mock import patch

from tablee.in_process import seed_of
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import Draws, steps, views
from tablee_rules.engine.game import AnyGame
from tablee_rules.engine.match import Match
from tablee_rules.games import GAMES
from tablee_rules.servicer import Servicer

# The session service passes on any seat's move unread, so this one can bring a new position.
TAKE_POSITION = "take_position"
# A start time so far ahead that the market stays open and never ticks.
NEVER_MS = 2**52


@dataclass(slots=True)
class Script:
    """What has been chosen for one table."""

    seed: int | None = None
    # The results of the next draws, each counted from 0. The seed gives those that follow.
    draws: list[int] = field(default_factory=list)
    # The state that `TAKE_POSITION` leads to.
    position: bytes = b""
    # The state after the latest step.
    state: bytes = b""
    # Each game's number, by the seed that the session service gave it. A count of starts would not
    # do, since a game with a tour starts twice.
    games: dict[bytes, int] = field(default_factory=dict)


class ScriptedRules(Servicer):
    def __init__(self) -> None:
        super().__init__(GAMES)
        self.seed = 0
        self.scripts: defaultdict[str, Script] = defaultdict(Script)

    def play_step(self, game: AnyGame, step: pb.Step) -> pb.Outcome:
        script = self.scripts[step.table]
        if step.HasField("start"):
            number = script.games.setdefault(step.start.seed, len(script.games))
            step.start.seed = seed_of((self.seed if script.seed is None else script.seed) + number)
            outcome = steps.apply(game, step)
        elif script.position and TAKE_POSITION.encode() in step.move.command:
            outcome = _take_position(game, step, script.position)
        else:
            with _loaded(script):
                outcome = steps.apply(game, step)
        _hold_market(game, outcome)
        script.state = outcome.state
        return outcome


def _take_position(game: AnyGame, step: pb.Step, position: bytes) -> pb.Outcome:
    """A step with no event, which only starts the position's countdowns."""
    shown, taken = Match.load(game, step.state), Match.load(game, position)
    # A turn has only so many restarts.
    taken.timing.restarts = 0
    step.state, step.signal = taken.dump(), pb.SIGNAL_RESTART_COUNTDOWNS
    outcome = steps.apply(game, step)
    outcome.patch = views.encode(views.patch_between(shown, Match.load(game, outcome.state)))
    return outcome


@contextmanager
def _loaded(script: Script) -> Iterator[None]:
    """A step that is refused uses up no draw."""
    coming, fair = list(script.draws), Draws.below

    def below(draws: Draws, bound: int) -> int:
        # Made in any case, since the rules count draws to know that a move is final.
        drawn = fair(draws, bound)
        return coming.pop(0) if coming else drawn

    if coming:
        with patch.object(Draws, "below", below):
            yield
        script.draws = coming
    else:
        yield


def _hold_market(game: AnyGame, outcome: pb.Outcome) -> None:
    """Prices would otherwise depend on how long a test takes."""
    if outcome.HasField("exchange") and outcome.exchange.clock.wall_ms != NEVER_MS:
        match = Match.load(game, outcome.state)
        assert match.common.market
        match.common.market.wall_ms = outcome.exchange.clock.wall_ms = NEVER_MS
        outcome.state = match.dump()
