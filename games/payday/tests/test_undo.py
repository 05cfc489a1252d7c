"""The costliest taps end the turn, and can be undone all the same."""

import pytest

from games.payday.tests.position import ANNE, BOB, Position

TAPS = {
    "buy": (lambda: Position(top=["lighthouse"]).land_on(4), {}),
    "pass": (lambda: Position(top=["lighthouse"]).land_on(4), {}),
    "repay": (lambda: Position({"old_loans": 1}).land_on(31), {"loans": 1}),
}


@pytest.mark.parametrize("tap", TAPS)
def test_a_tap_that_ends_the_turn_is_undone_until_the_next_player_rolls(tap):
    position, fields = TAPS[tap]
    game = position()
    before = game.view
    assert game.do(ANNE, tap, **fields).view["turn"] == BOB
    assert game.do(ANNE, "undo").view == before
    game.do(ANNE, tap, **fields).land_on(7)
    assert game.refusal(ANNE, "undo") == "illegal"


def test_a_tap_that_leads_to_a_card_is_final():
    game = Position({}, {"day": 2}).land_on(26).do(ANNE, "pass")
    assert game.told("draw")
    assert game.refusal(ANNE, "undo") == "illegal"
