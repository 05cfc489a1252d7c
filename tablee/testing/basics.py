"""A first, careful game. What it finds would fail most of the other tests, and obscurely."""

from contextlib import suppress
from random import Random

import msgspec
import pytest

from tablee.in_process import Room, any_but_resign, next_to_move, seed_of
from tablee.testing.contracts import AS_ANNOTATED, check_position, loaded
from tablee.testing.differences import expect_same, fail
from tablee.testing.evenings import play_out, played_once
from tablee.testing.trial import Checks, Trial
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import Command, Refused, Seat, Style, steps, waking
from tablee_rules.engine.log import Entry, Signal
from tablee_rules.engine.match import Match
from tablee_rules.engine.prices import Prices
from tablee_rules.loading import inspect_game

MOST_MOVES = 40
CHANCE = (
    "Take all chance from `play.draws`, or `sight.random` in a bot. Read no clock, and keep "
    "nothing outside the state."
)


def check_bot(match: Match, step: pb.Step, style: Style) -> None:
    """Plays the bot's move in the match."""
    seat, prices = next_to_move(match), Prices(step.quotes.prices)
    entry = waking.bot_entry(match, seat, style, prices, 0, step.now_ms)
    command = entry.command
    if not isinstance(command, Command):
        fail(f"`bot` must return a command, such as `MyCommand()`, and not {command!r:.120}.")
    if command.tag == "resign":
        fail(f"The {style} bot resigns. Have `bot` play on.")
    try:
        match.play(entry, prices)
    except Refused as refusal:
        fail(
            f"The {style} bot's move {command!r} is refused: {refusal.message} `bot` must choose "
            "among `sight.actions`, and `actions` should offer only what `apply` accepts."
        )


def _check_stored(match: Match) -> None:
    stored = loaded(match.game, match.dump()).state
    expect_same(match.state, stored, "The state changes when it is stored", AS_ANNOTATED)


def check_same_twice(room: Room, step: pb.Step, outcome: pb.Outcome) -> None:
    again = steps.apply(room.game, step)
    if again != outcome:
        one, other = (Match.load(room.game, each.state).state for each in (outcome, again))
        what = "The same move, played twice from one state, has two outcomes"
        expect_same(one, other, what, CHANCE)
        fail(f"{what}. {CHANCE}")


def _play_one(room: Room, random: Random) -> None:
    """The engine would stumble on a faulty position as it showed it, so this looks ahead."""
    match = room.match
    seat = next_to_move(match)
    step = room.move_step(seat, any_but_resign(match.actions(seat), random))
    try:
        command = msgspec.json.decode(step.move.command, type=room.game.command_type)
    except msgspec.ValidationError as error:
        fail(
            f"`actions` offers {step.move.command.decode()}, which cannot be sent: {error}. "
            "Offer only values of each field's type."
        )
    check_bot(room.match, step, random.choice(list(Style)))
    # A command within an action's choices may still be refused.
    with suppress(Refused):
        match.play(Entry(0, step.now_ms, seat, command=command), Prices(step.quotes.prices))
        _check_stored(match)
        check_position(match)
        check_same_twice(room, step, room.play(step))


def _opening(trial: Trial, seats: list[Seat]) -> Match:
    """The first position, before the engine has shown it to anyone."""
    match = Match.set_up(trial.game, msgspec.json.encode(dict(trial.short)), seed_of(0), seats)
    match.play(Entry(0, 0, signal=Signal.START), Prices())
    return match


@played_once
def check_basics(trial: Trial) -> None:
    game = trial.game
    inspect_game(game)
    for count in {game.min_seats, game.max_seats}:
        # Seats are not numbered from 0 once somebody has left the lobby.
        seats = [Seat(2 * at + 1) for at in range(count)]
        _check_stored(opening := _opening(trial, seats))
        check_position(opening)
        room = trial.room(dict.fromkeys(seats, pb.DRIVER_PERSON), **trial.short)
        random = Random(count)
        for _ in range(MOST_MOVES):
            if room.match.in_play:
                _play_one(room, random)
    bots = trial.room(dict.fromkeys(range(game.min_seats), pb.DRIVER_HARD), **trial.short)
    play_out(bots, bots.wake)


class BasicChecks(Checks):
    @pytest.fixture(autouse=True)
    def _after_the_basics(self, request: pytest.FixtureRequest) -> None:
        try:
            check_basics(self.trial)
        except Exception:
            if request.function.__name__ != "test_the_basics":
                pytest.skip("`test_the_basics` must pass first")

    def test_the_basics(self) -> None:
        check_basics(self.trial)
