"""A game, and the little that its tests cannot find out by themselves."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

import pytest

from tablee.in_process import Room, seed_of
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import Game, Seat
from tablee_rules.engine.game import AnyGame
from tablee_rules.engine.match import Match

SEEDS = range(8)


@dataclass(frozen=True, eq=False)
class Trial:
    game: AnyGame
    # Changes, in a state, all that a seat cannot know. With no seat, every secret.
    change_secrets: Callable[[Any, Seat | None, Random], object] | None = None
    # The options that make a game long enough for anything to happen, and those for a short one.
    long: Mapping[str, Any] = field(default_factory=dict)
    short: Mapping[str, Any] = field(default_factory=dict)
    # Types of command that are seldom offered, which random play then favours.
    rare_commands: Collection[str] = ()
    # Whether previews must be checked in this state, and not only in a sample of such states.
    is_rare: Callable[[Any], object] = lambda state: False
    # The games in which previews are checked, and the `stop`s or `if_accepted` to be met there.
    preview_seeds: Sequence[int] = SEEDS
    previews_meet: Collection[str] = ()
    # Whether a move showed something hidden, from the state that it found and its events' types.
    reveals: Callable[[Any, set[str]], object] | None = None
    # Types of command that move a turn on. By default, the moves that end it.
    progress_commands: Collection[str] | None = None
    # What a seat is given, to see whether it can then repeat a move for ever.
    windfall: int = 10_000
    # Types of command that a bot in debt may need the market's prices for.
    last_resorts: Collection[str] = ()
    room_type: Callable[..., Room] = Room

    def __post_init__(self) -> None:
        if not isinstance(self.game, Game):
            raise TypeError("`Trial` takes an instance of your game, as in `Trial(MyGame())`.")

    def room(
        self, drivers: Mapping[int, "pb.Driver.ValueType"], seed: int = 0, **options: Any
    ) -> Room:
        return self.room_type(self.game, drivers, seed, **options)

    def seats(self, wanted: int) -> range:
        """As near to that many as the game takes."""
        return range(max(self.game.min_seats, min(wanted, self.game.max_seats)))

    def twin(self, match: Match, knower: Seat | None, random: Random) -> bytes:
        """The same state, but for the seed and all else that the seat cannot know."""
        other = Match.load(self.game, match.dump())
        other.common.draws.seed = seed_of(random.getrandbits(32))
        if self.change_secrets:
            self.change_secrets(other.state, knower, random)
        return other.dump()


class Checks:
    trial: Trial

    @pytest.fixture
    def game(self) -> AnyGame:
        return self.trial.game
