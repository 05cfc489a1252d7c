import pytest

from games.payday.tests.position import ANNE, BOB, CLEO, FINISHED, Position


def test_the_pawn_moves_by_the_die_and_a_turn_with_no_decision_is_one_tap():
    game = Position({"day": 3}).roll(4)
    assert game.events == [
        {"type": "roll", "seat": ANNE, "dice": [4], "purpose": "move"},
        {"type": "move", "seat": ANNE, "from": 3, "to": 7, "cause": "roll"},
        {"type": "square", "seat": ANNE, "day": 7},
        {"type": "turn_began", "seat": BOB},
    ]


def test_turns_go_round_in_seat_order_past_those_who_have_finished():
    game = Position({}, FINISHED, {})
    assert [game.land_on(7).view["turn"] for _ in range(3)] == [CLEO, ANNE, CLEO]


def test_the_last_player_on_the_board_takes_every_turn():
    assert Position({}, FINISHED).land_on(7).pending == {ANNE: "roll"}


def test_only_the_player_whose_turn_it_is_rolls():
    assert Position().refusal(BOB, "roll") == "not_your_turn"


def test_the_turn_waits_until_the_square_is_settled():
    game = Position().land_on(4)
    assert (game.view["turn"], game.refusal(ANNE, "roll")) == (ANNE, "illegal")
    assert game.do(ANNE, "pass").view["turn"] == BOB


def test_a_pawn_always_stops_on_the_31st():
    assert Position({"day": 29}).roll(5).told("move", "from", "to")[0] == (29, 31)


def test_a_six_takes_the_pot_before_the_square_is_followed():
    game = Position({"day": 9, "cash": 0}, pot=400).roll(6)
    assert game.transfers == [("pot", ANNE, 400, "pot"), (ANNE, "pot", 150, "square")]
    assert game.view["pot"] == 150


def test_any_other_roll_leaves_the_pot():
    assert Position({"day": 2}, pot=400).roll(5).view["pot"] == 400


@pytest.mark.parametrize("day", [7, 14, 21, 28])
def test_nothing_happens_on_a_sunday(day):
    game = Position().land_on(day)
    assert (game.transfers, game.told("draw"), game.pending) == ([], [], {BOB: "roll"})


@pytest.mark.parametrize(
    ("day", "transfer"),
    [
        (2, ("bank", ANNE, 1500)),
        (6, (ANNE, "bank", 150)),
        (15, (ANNE, "pot", 150)),
        (19, (ANNE, "bank", 250)),
    ],
)
def test_a_square_with_a_sum_pays_or_charges_it(day, transfer):
    assert Position().land_on(day).transfers == [(*transfer, "square")]


def test_all_who_still_play_pay_the_election_fund_into_the_pot():
    game = Position({}, FINISHED, {}).land_on(8)
    assert game.transfers == [(ANNE, "pot", 150, "election"), (CLEO, "pot", 150, "election")]


def test_a_birthday_brings_150_from_each_other_player_finished_or_not():
    game = Position({}, FINISHED, {}).land_on(10)
    assert game.transfers == [(BOB, ANNE, 150, "birthday"), (CLEO, ANNE, 150, "birthday")]


@pytest.mark.parametrize(
    ("card", "transfer"),
    [("inheritance", ("bank", ANNE, 800)), ("broken_window", (ANNE, "pot", 200))],
)
def test_an_event_is_followed_then_discarded(card, transfer):
    game = Position(top=[card]).land_on(13)
    assert game.told("draw", "pile", "card") == [("event", card)]
    assert (game.transfers, game.discards("event")) == ([(*transfer, "event")], [card])
