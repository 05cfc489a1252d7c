"""The tests that every game must pass, and that those tests catch a faulty game."""

from dataclasses import replace

import pytest
from lost_luggage import LostLuggage
from test_lost_luggage import TestLostLuggage as Example

from tablee.testing import evenings, suite_for
from tablee_rules.engine import Game
from tests.rules import high_card, potluck


class WithDefaults(LostLuggage):
    bot, make_last_round = Game.bot, Game.make_last_round


class Telltale(LostLuggage):
    def private(self, state, seat):
        return {"pocket": state.pocket}


class Careless(LostLuggage):
    hide_secrets = Game.hide_secrets


class Forger(potluck.Potluck):
    def serve(self, play):
        play.state.view.pot += 1
        super().serve(play)


TestAGameWithoutTurns = suite_for(potluck.TRIAL)
TestAGameOfPoints = suite_for(high_card.TRIAL)
TestTheEnginesDefaults = suite_for(replace(Example.trial, game=WithDefaults()))


@pytest.mark.parametrize(
    ("game", "test"),
    [
        (Telltale(), "test_a_seat_is_shown_no_secret_of_anothers"),
        (Careless(), "test_a_seats_new_holder_is_shown_its_secrets_only_if_the_game_says_so"),
    ],
)
def test_a_secret_that_leaks_is_caught(game, test):
    suite = suite_for(replace(Example.trial, game=game))
    with pytest.raises(AssertionError):
        getattr(suite(), test)(game)


def test_money_from_nowhere_is_caught():
    trial = replace(potluck.TRIAL, game=Forger())
    with pytest.raises(AssertionError):
        suite_for(trial)().test_the_books_balance_against_the_transfers(evenings.evening(trial, 0))
