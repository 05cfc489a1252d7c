"""Undo in the built-in games and the toy, beyond what every game's tests check."""

from itertools import pairwise
from random import Random

import msgspec
import pytest

from tablee.in_process import Room
from tablee.testing.evenings import moments, second_thoughts
from tablee.testing.undo import UNDO_SEEDS, UndoChecks, check_secrecy, undos
from tablee.testing.wire import UNDO, answer_to, instead, undo_offer, with_state
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import Style, steps
from tablee_rules.engine.match import Match
from tablee_rules.engine.play import Play
from tablee_rules.games import GAMES
from tests.rules.trials import TOY_TRIAL, TRIALS

ALL_TRIALS = {**TRIALS, "toy": TOY_TRIAL}


class TestToy(UndoChecks):
    trial = TOY_TRIAL


@pytest.mark.parametrize("name", ALL_TRIALS)
def test_these_games_undo_several_moves_in_a_row_and_outside_a_turn(name):
    rooms = [second_thoughts(ALL_TRIALS[name], seed) for seed in UNDO_SEEDS]
    commands = [entry.get("command") for room in rooms for entry in room.record()["log"]]
    assert (UNDO, UNDO) in pairwise(commands)
    befores = [before.common for room in rooms for _, before, _ in undos(room)]
    assert any(one.undoable.seat != one.turn for one in befores)


@pytest.mark.parametrize("name", GAMES)
def test_a_state_grows_by_one_copy_at_most_and_only_while_something_can_be_undone(name):
    room = second_thoughts(ALL_TRIALS[name], 0)
    for _, outcome in room.history:
        match = Match.load(room.game, outcome.state)
        if undoable := match.common.undoable:
            assert outcome.paused or b'"undo"' in outcome.private_views[undoable.seat]
            assert all(len(one.state) < len(undoable.base) / 4 for one in undoable.checkpoints)


def test_that_check_catches_a_reveal_that_is_not_marked(monkeypatch):
    list(moments(TRIALS["payday"]))
    monkeypatch.setattr(Play, "reveal", lambda *_: None)
    with pytest.raises(AssertionError):
        check_secrecy(TRIALS["payday"])


def test_the_others_cannot_tell_an_undone_bid_from_an_undone_pass():
    game, compared = GAMES["payday"], 0
    for step, match in moments(TRIALS["payday"]):
        seat = match.waiting_for()[0] if len(match.waiting_for()) > 1 else None
        bids = [one for one in match.actions(seat) if one.choices] if seat is not None else []
        if not bids or bids[0].command["type"] != "bid":
            continue
        seen = []
        for command in bids[0].at_random(Random(0)), {"type": "pass"}:
            answered = steps.apply(game, instead(step, seat, command))
            undone = answer_to(game, instead(with_state(step, answered.state), seat, UNDO))
            if isinstance(undone, pb.Outcome):
                seen.append((undone.events, undone.patch, dict(undone.private_views)))
        compared += len(seen) == 2
        assert seen[:1] == seen[1:]
    assert compared


@pytest.mark.parametrize("name", GAMES)
def test_resigning_is_final(name):
    room = Room(GAMES[name], dict.fromkeys(range(3), pb.DRIVER_PERSON))
    room.move(2, {"type": "resign"})
    assert undo_offer(room, 2) is None


@pytest.mark.parametrize("name", GAMES)
def test_a_game_that_was_stored_before_there_was_undo_plays_on_without(name):
    room = Room(GAMES[name], dict.fromkeys(range(3), pb.DRIVER_PERSON))
    packed = msgspec.msgpack.decode(room.outcome.state)
    del packed[2][type(room.match.common).__struct_fields__.index("allows_undo") :]
    room.outcome.state = msgspec.msgpack.encode(packed)
    for _ in range(30):
        room.move_like(Style.HARD)
        assert room.match.common.undoable is None
