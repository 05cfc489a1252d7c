from my_game import GAME, MOST_GEMS

from tablee.testing import Trial, suite_for


def change_secrets(state, knower, random):
    """Changes all that the seat `knower` cannot know, so that the tests notice if it leaks."""
    state.buried = {square: random.randint(0, MOST_GEMS) for square in state.buried}


TestRules = suite_for(Trial(GAME, change_secrets=change_secrets))
