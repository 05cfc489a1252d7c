"""Seeded games of random legal play, with all that an evening may throw in."""

from collections.abc import Callable, Iterator
from functools import cache, wraps
from random import Random
from typing import Any, ParamSpec, TypeVar

from tablee.in_process import Room, any_but_resign, next_to_move
from tablee.testing.contracts import check_position, loaded
from tablee.testing.differences import expect, fail
from tablee.testing.trial import Trial
from tablee.testing.wire import (
    UNDO,
    undo_offer,
)
from tablee_proto.refusal import Refused
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import Seat, Style
from tablee_rules.engine.codec import offered_options
from tablee_rules.engine.game import AnyGame
from tablee_rules.engine.match import Match

# Far more than a game should need.
MOST_TRIES = 20_000
# Random play meets many refusals, but never this many in a row.
MOST_REFUSALS = 60
SAMPLES_PER_GAME = 20

P = ParamSpec("P")
T = TypeVar("T")


def played_once(play: Callable[P, T]) -> Callable[P, T]:
    """Like `cache`, but it keeps a failure too, which may have taken long to reach."""

    @cache
    def outcome(*args: P.args, **kwargs: P.kwargs) -> T | Exception:
        try:
            return play(*args, **kwargs)
        except Exception as error:
            return error

    @wraps(play)
    def remembered(*args: P.args, **kwargs: P.kwargs) -> T:
        result = outcome(*args, **kwargs)  # type: ignore[arg-type]  # they are hashable
        if isinstance(result, Exception):
            raise result
        return result

    return remembered


def play_out(room: Room, try_something: Callable[[], object]) -> None:
    refusals = 0
    for _ in range(MOST_TRIES):
        if room.finished:
            return
        try:
            try_something()
        except Refused as refusal:
            refusals += 1
            if refusals > MOST_REFUSALS:
                _explain(room)
                fail(
                    f"The game is stuck, and refuses every move: {refusal.message} `actions` "
                    "should offer only what `apply` accepts, and `bot` must choose among those."
                )
        except Exception:
            _explain(room)
            raise
        else:
            refusals = 0
    expect(
        room.finished,
        f"The game goes on and on: it must call `play.end`. It was tried {MOST_TRIES} times with "
        f"the options {room.match.common.options.decode()}, which `long` and `short` can change.",
    )


def _explain(room: Room) -> None:
    """Fails in plain words, if the engine stumbled on something that the game gave it."""
    check_position(loaded(room.game, room.outcome.state))


def options_at_random(game: AnyGame, random: Random, seats: list[int]) -> dict[str, Any]:
    """Any that a host could choose. A bound is as likely as a value in between."""

    def draw(option: Any) -> object:
        match option.type:
            case "integer":
                between = random.randint(option.min, option.max)
                return random.choice([option.min, option.max, option.default, between, between])
            case "switch":
                return random.random() < 0.5
            case "choice":
                return random.choice(option.values)
            case _:
                return random.sample(seats, random.randint(0, len(seats)))

    return {name: draw(option) for name, option in offered_options(game).items()}


@played_once
def evening(trial: Trial, seed: int) -> Room:
    game, random = trial.game, Random(seed)
    count = game.min_seats + seed % (game.max_seats - game.min_seats + 1)
    drivers = dict.fromkeys(random.sample(range(30), count), pb.DRIVER_PERSON)
    # A few evenings keep to the rulebook, and all are long enough for someone to be ruined.
    options = options_at_random(game, random, list(drivers)) if seed % 4 else {}
    room = trial.room(drivers, seed, **options | {"turn_seconds": seed % 2 * 30} | dict(trial.long))
    play_out(room, lambda: _something_happens(trial, room, random, list(drivers)))
    return room


def _something_happens(trial: Trial, room: Room, random: Random, seats: list[Any]) -> None:
    room.now += random.randrange(3_000)
    room.market_is_up = random.random() > 0.1
    match, luck = room.match, random.random()
    if match.common.paused and luck > 0.2:
        room.signal(pb.SIGNAL_RESUME)
    elif luck < 0.001:
        room.move(random.choice(seats), {"type": "resign"})
    elif luck < 0.0013:
        room.signal(pb.SIGNAL_LAST_ROUND)
    elif luck < 0.02:
        room.signal(random.choice([pb.SIGNAL_PAUSE, pb.SIGNAL_RESTART_COUNTDOWNS]))
    elif luck < 0.04:
        seat, driver = random.choice(seats), random.choice([*pb.Driver.values(), pb.DRIVER_PERSON])
        room.hand_over(seat, driver, new_holder=luck < 0.03)
    elif not match.in_play or (room.outcome.wake_at_ms and luck < 0.3):
        room.wake()
    elif luck < 0.6 and next_to_move(match) == seats[0]:
        # One player knows the game, or nobody would be driven to ruin.
        room.move_like(Style.HARD)
    else:
        seat = random.choice(seats)
        if luck < 0.8 or len(match.actions(seat)) < 2:
            seat = next_to_move(match)
        actions = match.actions(seat)
        if rare := [action for action in actions if action.command["type"] in trial.rare_commands]:
            actions += rare * 10
        room.move(seat, any_but_resign(actions, random))


@played_once
def among_bots(trial: Trial) -> list[Room]:
    """A game of hard bots by the rulebook, and one under each preset."""
    rooms = []
    for preset in {}, *trial.game.presets.values():
        rooms.append(room := trial.room(dict.fromkeys(trial.seats(3), pb.DRIVER_HARD), 0, **preset))
        play_out(room, room.wake)
    return rooms


def moments(trial: Trial) -> Iterator[tuple[pb.Step, Match]]:
    """A sample of the steps taken, with each game's last two and all the rare ones."""
    for seed in trial.preview_seeds:
        room = evening(trial, seed)
        taken = [step for step, _ in room.history[1:]]
        sample = Random(seed).sample(range(len(taken)), min(SAMPLES_PER_GAME, len(taken)))
        for index, step in enumerate(taken):
            match = Match.load(room.game, step.state)
            if index in sample or index >= len(taken) - 2 or trial.is_rare(match.state):
                yield step, match


@played_once
def second_thoughts(trial: Trial, seed: int) -> Room:
    """A game among people who often change their minds, and a bot."""
    seats, random = trial.seats(4), Random(seed)
    people = seats[:-1] or seats
    drivers = {seat: pb.DRIVER_PERSON if seat in people else pb.DRIVER_HARD for seat in seats}
    room = trial.room(drivers, seed, turn_seconds=30, **trial.short)
    play_out(room, lambda: _someone_wavers(room, random, people))
    return room


def _someone_wavers(room: Room, random: Random, people: range) -> None:
    room.now += random.randrange(1_000)
    match, luck, anyone = room.match, random.random(), Seat(random.randrange(len(people)))
    undoers = [seat for seat in people if undo_offer(room, seat)]
    if match.common.paused or luck > 0.98:
        room.signal(pb.SIGNAL_RESUME if match.common.paused else pb.SIGNAL_PAUSE)
    elif undoers and luck < 0.4:
        room.move(undoers[0], UNDO)
    elif not match.in_play or next_to_move(match) not in people or luck > 0.96:
        room.wake()
    elif luck > 0.7:
        room.move_like(Style.HARD)
    else:
        seat = anyone if luck < 0.1 and len(match.actions(anyone)) > 1 else next_to_move(match)
        room.move(seat, any_but_resign(match.actions(seat), random))
