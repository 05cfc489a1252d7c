"""What would you do? The built-in games' reasons have words, and rest on nobody else's tip."""

import json
import re
from pathlib import Path

import pytest

from tablee.testing.hints import hints
from tablee.testing.wire import hint, with_state
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine.match import Match
from tablee_rules.franchises.bots.reasons import Why as FranchisesWhy
from tablee_rules.games import GAMES
from tablee_rules.payday.bots.reasons import Why as PaydayWhy
from tests.rules.rare_hints import RARE_HINTS
from tests.rules.toy import ToyRoom
from tests.rules.trials import TRIALS
from tests.rules.wire import refused

REASONS = {"franchises": FranchisesWhy, "payday": PaydayWhy}
WORDS = Path(__file__).parents[2] / "gateway" / "web" / "src" / "games"


def messages(name, language):
    every = json.loads((WORDS / name / "locales" / f"{language}.json").read_text())
    return {key.removeprefix("hint."): every[key] for key in every if key.startswith("hint.")}


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_hint_has_a_reason_and_the_figures_that_its_words_need(name, language):
    words = messages(name, language)
    played = [given for *_, given in hints(TRIALS[name])]
    for given in *played, *(given for _, given in RARE_HINTS[name]()):
        assert f"move.{given['command']['type']}" in words
        needed = re.findall(r"\{(\w+)[,}]", words[f"why.{given['reason']}"])
        assert set(needed) <= given["figures"].keys()
        assert all(figure >= 0 for figure in given["figures"].values())


@pytest.mark.parametrize("name", GAMES)
def test_every_reason_is_given_somewhere(name):
    rare = list(RARE_HINTS[name]())
    assert [given["reason"] for _, given in rare] == [reason for reason, _ in rare]
    reasons = {given["reason"] for *_, given in (*hints(TRIALS[name]), *rare)}
    assert set(REASONS[name]) - reasons == set()


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_reason_has_words_and_no_words_are_left_over(name, language):
    worded = {key for key in messages(name, language) if key.startswith("why.")}
    assert worded == {f"why.{why}" for why in REASONS[name]}


def test_another_seats_tip_changes_no_hint():
    game, tipped = GAMES["franchises"], 0
    for step, match, seat, given in hints(TRIALS["franchises"]):
        if match.state.tips.keys() - {seat}:
            other = Match.load(game, step.state)
            other.state.tips = {one: tip for one, tip in other.state.tips.items() if one == seat}
            assert hint(game, with_state(step, other.dump()), seat) == given
            tipped += given["reason"] == "tip"
    assert tipped


def test_only_a_seat_with_something_to_decide_gets_a_hint():
    room = ToyRoom()
    room.move(0, {"type": "consult", "seat": 1})
    assert hint(room.game, room.step(), 1) == {"command": {"type": "answer"}}
    for seat, code in (2, "not_your_turn"), (9, "forbidden"):
        with refused(code):
            hint(room.game, room.step(), seat)
    room.signal(pb.SIGNAL_PAUSE)
    with refused("illegal"):
        hint(room.game, room.step(), 0)
