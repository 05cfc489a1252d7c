"""A hint explains the advised move. The built-in games' reasons have words, and rest on no tip."""

import json
import re

import pytest
from lost_luggage import GAME as LOST_LUGGAGE

from tablee.in_process import Room
from tablee.testing.hints import hints
from tablee.testing.wire import hint, with_state
from tablee_franchises.bots.reasons import Why as FranchisesWhy
from tablee_payday.bots.reasons import Why as PaydayWhy
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine.match import Match
from tablee_rules.engine.plain import words_of
from tablee_rules.games import GAMES
from tests.rules.rare_hints import RARE_HINTS
from tests.rules.toy import Consult, Roll, Toy, ToyRoom
from tests.rules.trials import TRIALS
from tests.rules.wire import refused

REASONS = {"franchises": FranchisesWhy, "payday": PaydayWhy}
PEOPLE = dict.fromkeys((0, 1, 2), pb.DRIVER_PERSON)


def messages(name, language):
    every = words_of(GAMES[name])[language]
    return {key.removeprefix("hint."): every[key] for key in every if key.startswith("hint.")}


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_hint_has_a_reason_and_the_figures_that_its_words_need(name, language):
    words = messages(name, language)
    played = [given for *_, given in hints(TRIALS[name])]
    for given in *played, *(given for _, given in RARE_HINTS[name]()):
        needed = re.findall(r"\{(\w+)[,}]", words[f"why.{given['reason']}"])
        assert set(needed) <= given.get("figures", {}).keys()
        assert all(figure >= 0 for figure in given.get("figures", {}).values())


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


def test_no_tip_changes_a_hint_so_a_shared_screen_may_show_it():
    game = GAMES["franchises"]
    tipped = [one for one in hints(TRIALS["franchises"]) if one[1].state.tips]
    assert tipped
    for step, _, seat, given in tipped:
        other = Match.load(game, step.state)
        other.state.tips = {}
        assert hint(game, with_state(step, other.dump()), seat) == given


def advice_and_hint(room, seat=0):
    hand = json.loads(room.outcome.private_views[seat])
    return hand.get("advice"), hint(room.game, room.step(), seat)


def test_the_main_button_of_a_game_that_gives_no_advice_is_its_own_bots_move():
    advice, given = advice_and_hint(Room(LOST_LUGGAGE, PEOPLE))
    assert (advice, given["reason"]) == ({"type": "x_ray"}, "pocket")
    assert given["command"] == advice


def test_that_holds_with_own_screens_too_since_they_may_keep_the_plain_controls():
    class Drawn(type(LOST_LUGGAGE)):
        has_own_screens = True

    assert advice_and_hint(Room(Drawn(), PEOPLE))[0] == {"type": "x_ray"}


def test_a_games_own_advice_gets_the_reason_that_its_bot_noted_for_that_move():
    class Advising(Toy):
        def advice(self, state, seat, actions):
            return Roll()

        def bot(self, sight, style):
            sight.because(Roll(), "dull", odds=6)
            return sight.because(Consult(1), "bold")

    advice, given = advice_and_hint(ToyRoom(game=Advising()))
    assert given == {"command": advice, "reason": "dull", "figures": {"odds": 6}}


def test_a_fault_in_a_games_bot_costs_its_players_only_their_advice():
    class Faulty(Toy):
        def bot(self, sight, style):
            raise ZeroDivisionError

    room = ToyRoom(game=Faulty())
    room.move(0, {"type": "roll"})
    assert "advice" not in json.loads(room.outcome.private_views[0])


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
