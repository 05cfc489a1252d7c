"""Nothing that one seat repeats stops a clock or ends a game."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random
from typing import Any

import pytest

from tablee.in_process import BOT_DELAY_MS, Room
from tablee.testing.differences import expect
from tablee.testing.evenings import play_out
from tablee.testing.trial import SEEDS, Checks, Trial
from tablee.testing.wire import (
    answer_to,
    event_types,
    logged,
)
from tablee_proto.refusal import Refused
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import Seat, Style, limits
from tablee_rules.engine.bank import has_money
from tablee_rules.engine.options import declarations

SECONDS = 5
GAPS_MS = [0, 10, BOT_DELAY_MS - 1, 1000 * SECONDS - 1]


def somewhere_in(trial: Trial, seed: int, moves: int, **options: Any) -> Room:
    room = trial.room(dict.fromkeys(trial.seats(3), pb.DRIVER_PERSON), seed, **options)
    for _ in range(moves):
        if room.match.in_play:
            room.move_like(Style.HARD)
    return room


def pass_time(room: Room, duration_ms: int) -> None:
    """Wakes the table whenever it asks, as the session service does."""
    until = room.now + duration_ms
    while 0 < room.outcome.wake_at_ms <= until:
        room.wake()
    room.now = until


def dawdle(trial: Trial, room: Room, seat: Seat, random: Random) -> None:
    """Plays any move that does not move the turn on, for as little money as possible."""
    named = trial.progress_commands
    actions = [one for one in room.match.actions(seat) if one.command["type"] not in (named or ())]
    if not actions:
        return
    action = random.choice(actions)
    command = action.at_random(random)
    if action.choices and "amount" in action.choices:
        command["amount"] = action.choices["amount"][0]
    step = room.move_step(seat, command)
    answer = answer_to(room.game, step)
    if isinstance(answer, pb.Outcome) and (named or "turn_began" not in event_types(answer)):
        room.play(step)


def turns_begun(room: Room, since: int) -> int:
    return sum(event_types(outcome).count("turn_began") for _, outcome in room.history[since:])


TRICKS: dict[str, Callable[[Trial, Room, Seat, Random], object]] = {
    "stand_in": lambda _, room, seat, __: room.hand_over(seat, pb.DRIVER_STAND_IN),
    "take_back": lambda _, room, seat, __: room.hand_over(seat, pb.DRIVER_PERSON),
    "change_device": lambda _, room, seat, __: room.hand_over(
        seat, pb.DRIVER_PERSON, new_holder=True
    ),
    "reconnect": lambda _, room, *__: room.signal(pb.SIGNAL_RESTART_COUNTDOWNS),
    "dawdle": dawdle,
}
Routine = list[tuple[str, int]]


def routines() -> Iterator[tuple[int, int, Routine]]:
    """A seed, how many moves to play first, and the tricks to repeat, each with a gap after it."""
    yield 0, 0, [("stand_in", BOT_DELAY_MS - 1), ("take_back", 0)]
    yield 0, 0, [("reconnect", 1000 * SECONDS - 1)]
    random = Random(0)
    for seed in range(40):
        tricks = random.choices(list(TRICKS), k=random.randint(1, 4))
        yield seed, random.randint(0, 40), [(trick, random.choice(GAPS_MS)) for trick in tricks]


def check_turn_ends(trial: Trial, seed: int, moves: int, routine: Routine) -> None:
    timers = declarations(trial.game.options_type).keys() & {"turn_seconds", "answer_seconds"}
    room, random = somewhere_in(trial, seed, moves, **dict.fromkeys(timers, SECONDS)), Random(seed)
    seat, since, began = room.match.common.turn, len(room.history), room.now
    if seat is None:
        # A game without turns must then go on though nobody answers.
        play_out(room, room.wake)
        return
    # Allow for every restart of the countdown, plus a stand-in's moves and the others' answers.
    allowed_ms = 1000 * SECONDS * (1 + limits.MAX_RESTARTS_PER_TURN) + 30_000
    while room.match.in_play and not turns_begun(room, since):
        expect(
            room.now - began < allowed_ms,
            f"Seat {seat}'s turn goes on after its time is up. Call `play.begin_turn` when the "
            "turn passes, and have the cautious `bot` end a turn in few moves.",
        )
        for trick, gap_ms in routine:
            with suppress(Refused):
                TRICKS[trick](trial, room, seat, random)
            pass_time(room, gap_ms)
        pass_time(room, max(0, 250 - sum(gap_ms for _, gap_ms in routine)))


class RepeatChecks(Checks):
    def test_a_timed_turn_ends_whatever_its_player_repeats(self) -> None:
        for seed, moves, routine in routines():
            check_turn_ends(self.trial, seed, moves, routine)

    @pytest.mark.parametrize("seed", SEEDS)
    def test_a_rich_seat_runs_out_of_things_to_repeat(
        self, seed: int, monkeypatch: pytest.MonkeyPatch
    ) -> None:
        monkeypatch.setattr(limits, "MAX_REPEATS_PER_SEAT", 40)
        room, random = somewhere_in(self.trial, seed, moves=4 * seed), Random(seed)
        match = room.match
        on_turn = match.common.turn if seed % 3 else None
        seat = random.choice(list(match.common.drivers)) if on_turn is None else on_turn
        if has_money(self.trial.game.state_type):
            match.state.credit(seat, self.trial.windfall)
        room.outcome.state, since = match.dump(), len(room.history)
        for _ in range(400):
            dawdle(self.trial, room, seat, random)
        played = Counter(logged(outcome)["command"]["type"] for _, outcome in room.history[since:])
        expect(
            played.total() < 4 * limits.MAX_REPEATS_PER_SEAT,
            f"A seat can fill the log in one turn, with {dict(played)}. Set `repeatable = True` "
            "on such a command, or call `play.begin_turn` if it ends the turn.",
        )
