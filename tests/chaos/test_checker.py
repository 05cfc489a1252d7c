"""The checker finds each kind of breach, planted in the evidence of a simulated table."""

import copy

import pytest

from tests.chaos.checker import Breach, Sighting, check
from tests.chaos.crowd import Crowd
from tests.simulation import loop
from tests.simulation.run import simulated


@pytest.fixture(scope="module")
def honest():
    async def play():
        async with simulated(1) as (cluster, http), Crowd(cluster.urls, 1, 1, http=http) as crowd:
            for _ in range(3):
                await crowd.resumed()
        return crowd.tables[0].evidence

    return loop.run(play())


def a_logged_move(evidence):
    return next(entry for entry in evidence.games[0][0]["log"] if "id" in entry)


def acknowledge_a_move_that_is_not_stored(evidence):
    evidence.moves["ghost"] = 0
    evidence.acks["ghost"] = {9}


def acknowledge_a_move_as_another_version(evidence):
    evidence.acks[a_logged_move(evidence)["id"]] = {1}


def log_a_move_twice(evidence):
    evidence.games[0][0]["log"].append(a_logged_move(evidence))


def acknowledge_a_table_command_twice(evidence):
    evidence.acks["rematch"] = {7, 8}


def refuse_a_move_that_is_stored(evidence):
    del evidence.acks[a_logged_move(evidence)["id"]]


def show_another_state(evidence):
    evidence.screens[1][-2] = evidence.screens[1][-2]._replace(state=b"other")


def go_back(evidence):
    screen = evidence.screens[1]
    screen += [Sighting(*it[:2]) for it in (screen[0], screen[-1])]


def skip_an_update(evidence):
    del evidence.screens[1][-2]


def miss_the_last_update(evidence):
    del evidence.screens[1][-1]


def change_the_seed(evidence):
    evidence.games[0][0]["seed"] = "00" * 32


def show_another_result(evidence):
    evidence.games[0][1]["winners"] = []


def test_an_honest_table_passes(honest):
    assert check(honest) == []


@pytest.mark.parametrize(
    ("plant", "breach"),
    [
        (acknowledge_a_move_that_is_not_stored, Breach.LOST),
        (acknowledge_a_move_as_another_version, Breach.LOST),
        (log_a_move_twice, Breach.DOUBLED),
        (acknowledge_a_table_command_twice, Breach.DOUBLED),
        (refuse_a_move_that_is_stored, Breach.UNACKNOWLEDGED),
        (show_another_state, Breach.DIVERGED),
        (go_back, Breach.WENT_BACK),
        (skip_an_update, Breach.WENT_BACK),
        (miss_the_last_update, Breach.ENDED_APART),
        (change_the_seed, Breach.UNSOUND),
        (show_another_result, Breach.UNSOUND),
    ],
)
def test_a_planted_breach_is_found(honest, plant, breach):
    evidence = copy.deepcopy(honest)
    plant(evidence)
    assert breach in dict(check(evidence))
