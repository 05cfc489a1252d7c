"""The mistakes of a first game: the tests of every game catch each, and say what to change."""

import itertools
import os
import re
import subprocess
import sys
from dataclasses import replace

import pytest

from tablee.testing import Trial, evenings, suite_for
from tablee.testing.basics import check_basics
from tablee_proto.v1.rules_pb2 import DRIVER_PERSON
from tablee_rules.engine import Code, Command, Refused, Scores, Struct
from tests.rules.high_card import HIGH_CARD, TRIAL, HighCard, Lay
from tests.support.packages import ROOT

COUNTER = itertools.count()


class Skip(Command, frozen=True):
    pass


class Loose(Struct):
    winner: int | None = None


def trial_with(**members):
    return replace(TRIAL, game=type("Wrong", (HighCard,), {"__module__": __name__, **members})())


def after_each_move(change):
    def apply(self, play, seat, command):
        HIGH_CARD.apply(play, seat, command)
        change(play.state)

    return {"apply": apply}


def set_top(value):
    return after_each_move(lambda state: setattr(state.view, "top", value()))


def refuse(*_):
    raise Refused(Code.ILLEGAL, "No.")


def count_looks(self, state):
    state.view.top += 1
    return state.view


@pytest.mark.parametrize(
    ("members", "advice"),
    [
        ({"waiting_for": lambda _, state: state.view.turn}, "must return a list of seats"),
        ({"waiting_for": lambda *_: []}, "name one, or call `play.end`"),
        ({"actions": lambda *_: []}, "offers no move"),
        ({"actions": lambda *_: None}, "must return a list such as"),
        ({"actions": lambda *_: [Skip.action()]}, "Add that command to the game's `command_type`"),
        ({"actions": lambda *_: [Lay.action(crd=1)]}, "`crd`, which is no field of `Lay`"),
        ({"actions": lambda *_: [Lay.action(card="A")]}, "only values of each field's type"),
        ({"view": lambda *_: Loose()}, "`view.winner` is None"),
        ({"view": lambda *_: {"seen": {"a"}}}, "`view.seen` is a set"),
        ({"view": lambda *_: {"result": 1}}, "The engine adds `result`"),
        ({"view": lambda *_: {"cash": {1: 5}}}, "has no `credit`"),
        ({"view": count_looks}, "changes the state"),
        ({"private": lambda *_: None}, "`private` must return a dict"),
        ({"score": lambda *_: {}}, "`score` must return `Scores"),
        ({"score": lambda *_: Scores.by_points({})}, "Give every seat a score"),
        ({"bot": lambda _, sight, style: sight.actions[0]}, "`bot` must return a command"),
        ({"bot": lambda *_: Lay(99)}, "must choose among `sight.actions`"),
        ({"apply": refuse}, "should offer only what `apply` accepts"),
        ({"apply": lambda *_: None}, "it must call `play.end`"),
        (set_top(lambda: 0.5), "`$.view.top`. Give each field of the state only"),
        (set_top(lambda: next(COUNTER)), "Take all chance from `play.draws`"),
        (after_each_move(lambda state: state.cards.update({1: (1, 2)})), "`cards.1` is (1, 2)"),
    ],
)
def test_a_basic_mistake(members, advice, monkeypatch):
    monkeypatch.setattr(evenings, "MOST_TRIES", 50)
    with pytest.raises(AssertionError, match=re.escape(advice)):
        check_basics(trial_with(**members))


def test_a_game_that_refuses_everything_later_on_fails_instead_of_hanging():
    room = TRIAL.room(dict.fromkeys(range(2), DRIVER_PERSON))
    with pytest.raises(AssertionError, match=r"stuck, and refuses every move: No\."):
        evenings.play_out(room, refuse)


def test_a_move_that_reads_a_secret_is_told_to_reveal():
    def peek(self, play, seat, command):
        play.state.view.points[seat] += sum(map(sum, play.state.cards.values()))
        HIGH_CARD.apply(play, seat, command)

    suite = suite_for(trial_with(apply=peek))()
    with pytest.raises(AssertionError, match=r"`patch.points.*Call `play.reveal` before"):
        suite.test_states_that_differ_only_in_their_secrets_give_the_same_previews()


def test_a_class_in_place_of_a_game():
    with pytest.raises(TypeError, match=r"`Trial\(MyGame\(\)\)`"):
        Trial(HighCard)


def test_a_basic_mistake_fails_one_test_and_holds_the_others_back(tmp_path):
    (tmp_path / "test_wrong.py").write_text(
        "from tablee.testing import suite_for\n"
        "from tests.rules.test_wrong_games import trial_with\n"
        "TestWrong = suite_for(trial_with(waiting_for=lambda *_: []))\n"
    )
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-q"]
    ran = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert re.search(r"^1 failed, \d+ skipped in", ran.stdout, re.MULTILINE), ran.stdout
