"""Over random play: undo puts back what it should, and only when it may."""

import json
from collections.abc import Iterator
from random import Random
from typing import Any

import pytest

from tablee.in_process import Room
from tablee.testing.differences import fail
from tablee.testing.evenings import moments, second_thoughts
from tablee.testing.play import check_books, check_replayed
from tablee.testing.previews import REVEAL
from tablee.testing.trial import Checks, Trial
from tablee.testing.wire import (
    UNDO,
    answer_to,
    instead,
    logged,
    previews,
    replay_of,
    with_state,
)
from tablee_proto.refusal import Refused
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import Seat, limits, undo
from tablee_rules.engine.codec import codec_of
from tablee_rules.engine.match import Match

UNDO_SEEDS = range(3)
# The events of every game that make a move final.
TELLING = {"roll", "timed_out", "game_over"}


def undos(room: Room) -> Iterator[list[Match]]:
    """For each undo, the match before the undone move, before the undo, and after the undo."""
    for step, outcome in room.history:
        if logged(outcome).get("command") == UNDO:
            move, _ = room.history[json.loads(outcome.events)[0]["version"] - 1]
            yield [Match.load(room.game, one.state) for one in (move, step, outcome)]


def check_secrecy(trial: Trial) -> None:
    """Plays moves and undoes them, in two states that differ only in what the seat cannot know."""
    game, random = trial.game, Random(0)

    def learnt(step: pb.Step, state: bytes, seat: Seat, command: object) -> object:
        seen = []
        for each in command, UNDO:
            outcome = answer_to(game, instead(with_state(step, state), seat, each))
            if isinstance(outcome, Refused):
                return None
            seen.append((outcome.events, outcome.patch, outcome.private_views[seat]))
            state = outcome.state
        return seen

    for step, match in list(moments(trial))[::3]:
        for seat in match.waiting_for():
            other = trial.twin(match, seat, random)
            for action in match.actions(seat)[:4]:
                command = action.at_random(random)
                if learnt(step, other, seat, command) != learnt(step, step.state, seat, command):
                    fail(
                        f"Seat {seat} can play {command}, learn a secret from it, and undo it. "
                        f"{REVEAL}"
                    )


def _is_open_move(room: Room, entry: dict[str, Any], kinds: set[str]) -> bool:
    """Whether it is a person's own move, which paid no price and is not marked `final`."""
    if entry.keys() & {"bot", "signal"}:
        return False
    if "quotes" in entry and "turn_began" not in kinds:
        return False
    return not codec_of(room.game).command.decode(json.dumps(entry["command"])).final


class UndoChecks(Checks):
    @pytest.fixture(params=UNDO_SEEDS)
    def wavering(self, request: pytest.FixtureRequest) -> Room:
        return second_thoughts(self.trial, request.param)

    def test_the_game_goes_back_and_no_clock_or_limit_does(self, wavering: Room) -> None:
        for found, before, after in undos(wavering):
            wavering.game.carry_over(before.state, found.state)
            assert after.state == found.state
            for part in "draws", "listings", "fortunes", "turn":
                assert getattr(after.common, part) == getattr(found.common, part)
            if not undo.latest(before.common).ended_turn:
                assert after.common.market == before.common.market
            assert after.common.log_length == before.common.log_length + 1
            assert after.timing.repeats == before.timing.repeats

    def test_no_countdown_gains_time(self, wavering: Room) -> None:
        for step, outcome in wavering.history:
            if logged(outcome).get("command") == UNDO:
                move, _ = wavering.history[json.loads(outcome.events)[0]["version"] - 1]
                # If the undo reopened a turn, compare with that turn's countdowns, from before the
                # undone move.
                earlier = move if b'"turn_began"' in outcome.events else step
                before, after = (
                    Match.load(wavering.game, one.state).common for one in (earlier, outcome)
                )
                for clock in "turn_countdown", "answer_countdown":
                    had_ms = getattr(before, clock).left_at(earlier.now_ms)
                    assert getattr(after, clock).left_at(step.now_ms) <= had_ms

    def test_a_preview_says_whether_the_move_can_be_undone(self, wavering: Room) -> None:
        for step, outcome in wavering.history:
            if step.move.command and (command := json.loads(step.move.command)) != UNDO:
                [preview] = previews(wavering.game, step, step.move.seat, [command])
                is_offered = "undo" in json.loads(outcome.private_views[step.move.seat])
                assert preview.get("undoable", False) == is_offered

    def test_undo_is_offered_and_accepted_exactly_when_the_log_says_that_it_may_be(
        self, wavering: Room
    ) -> None:
        reveals = self.trial.reveals
        telling = TELLING if wavering.game.undoes_turn_ends else {*TELLING, "turn_began"}
        own_moves: list[int] = []
        used: dict[int, int] = {}
        # `used` before each move, to put back when an undo cancels the turn that reset it.
        counts: list[dict[int, int]] = []
        for step, outcome in wavering.history:
            entry, events = logged(outcome), json.loads(outcome.events)
            seat, kinds = entry.get("seat"), {event["type"] for event in events}
            revealed = (
                reveals
                and step.state
                and reveals(Match.load(wavering.game, step.state).state, kinds)
            )
            if entry.get("command") == UNDO:
                own_moves.pop()
                used = counts.pop() | used
                used[seat] = used.get(seat, 0) + 1
            elif entry.get("signal") in ("pause", "resume"):
                pass
            elif (
                kinds & telling
                or revealed
                or not _is_open_move(wavering, entry, kinds)
                or used.get(seat, 0) >= limits.MAX_UNDOS_PER_TURN
            ):
                own_moves = []
            else:
                own_moves = [*(mover for mover in own_moves if mover == seat), seat]
                counts.append(dict(used))
            for event in events:
                if event["type"] == "turn_began" and event["seat"] not in own_moves:
                    used.pop(event["seat"], None)
            for asker, private in outcome.private_views.items():
                has_undos = used.get(asker, 0) < limits.MAX_UNDOS_PER_TURN
                may = asker in own_moves and has_undos and not outcome.paused
                answer = answer_to(
                    wavering.game, instead(with_state(step, outcome.state), asker, UNDO)
                )
                is_offered = "undo" in json.loads(private)
                assert is_offered == isinstance(answer, pb.Outcome)
                # Without `reveals`, the log does not tell of every move that is final.
                if is_offered != may and (reveals or is_offered):
                    fail(
                        f"Undo is {'' if is_offered else 'not '}offered after {entry}. The trial's "
                        "`reveals` must be true of just those moves that call `play.reveal`."
                    )

    def test_the_record_replays_to_the_same_events_and_verifies(self, wavering: Room) -> None:
        replay = replay_of(wavering)
        for update, (_, outcome) in zip(replay.updates(), wavering.history, strict=True):
            live = Match.load(wavering.game, outcome.state)
            assert json.loads(update)["events"] == json.loads(outcome.events)
            check_replayed(replay.match, live)

    def test_the_books_balance_through_undos(self, wavering: Room) -> None:
        check_books(wavering)

    def test_a_move_and_its_undo_tell_no_secret(self) -> None:
        check_secrecy(self.trial)
