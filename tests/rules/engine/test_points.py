"""A game without money, and a hand that goes with its seat."""

import json
from dataclasses import replace

import pytest
from lost_luggage import LostLuggage

from tablee.in_process import Room
from tablee.testing import Trial
from tablee.testing.basics import check_basics
from tablee.testing.previews import check_hand_passes_on, check_secrets_stay_behind
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import BANK, Scores, schemas, steps
from tests.rules.high_card import HIGH_CARD, TRIAL, HighCard
from tests.rules.potluck import POTLUCK
from tests.rules.wire import refused

BOTS = dict.fromkeys(range(2), pb.DRIVER_HARD)


class Forgetful(HighCard):
    def hide_secrets(self, state, seat):
        state.cards[seat] = []


@pytest.mark.parametrize(("game", "has_money"), [(HIGH_CARD, False), (POTLUCK, True)])
def test_only_a_game_with_money_has_a_currency(game, has_money):
    entry = steps.describe(game)
    assert (entry["has_money"], entry["hand_goes_with_seat"]) == (has_money, not has_money)
    for names in (
        [option.name for option in entry["options"]],
        json.loads(steps.configure(game, b"{}").options),
        schemas.document(game)["$defs"]["Options"]["properties"],
    ):
        assert ("currency" in names) == has_money


def test_a_game_of_points_refuses_a_currency():
    with refused("bad_request", match="There are: turn_seconds, undo."):
        steps.configure(HIGH_CARD, b'{"currency": "EUR"}')


def test_a_game_of_points_is_recorded_with_points_and_no_chart():
    room = Room(HIGH_CARD, BOTS)
    while not room.finished:
        room.wake()
    record, points = room.record(), room.match.state.view.points
    assert "currency" not in record["options"]
    assert record["result"]["breakdown"] == {str(s): {"points": points[s]} for s in BOTS}
    assert record["result"]["history"] == {str(seat): [points[seat]] for seat in BOTS}


def test_a_transfer_without_money_says_what_is_missing():
    class Generous(HighCard):
        def begin(self, play):
            play.transfer(BANK, 0, 10, "gift")

    with pytest.raises(TypeError, match="Give `State` a method `credit"):
        Room(Generous(), BOTS)


def test_a_hand_that_goes_with_its_seat_is_not_hidden():
    room = Room(Forgetful(), BOTS)
    room.hand_over(1, pb.DRIVER_PERSON, new_holder=True)
    assert len(json.loads(room.outcome.private_views[1])["cards"]) == 4
    with pytest.raises(AssertionError, match="never called"):
        check_hand_passes_on(replace(TRIAL, game=room.game))


def test_a_hand_that_passes_on_undeclared_is_named_with_both_ways_out():
    class Undeclared(HighCard):
        hand_goes_with_seat = False

    advice = r"`private.cards` is \[\d.*hand_goes_with_seat = True.*hide_secrets"
    with pytest.raises(AssertionError, match=advice):
        check_secrets_stay_behind(replace(TRIAL, game=Undeclared()))


def test_the_tests_refuse_a_game_with_money_that_scores_in_points():
    class Wrong(LostLuggage):
        def score(self, play, reason):
            return Scores.by_points(dict.fromkeys(play.state.view.players, 1))

    with pytest.raises(AssertionError, match="would show these points as money"):
        check_basics(Trial(Wrong()))
