from busy_bee import FLOWERS, GAME, View, flights, harvest

from tablee.testing import Trial, suite_for


def change_secrets(state, knower, random):
    for seat, seeds in state.seeds.items():
        if seat != knower:
            seeds[:] = random.choices(FLOWERS, k=len(seeds))


TestBusyBee = suite_for(Trial(GAME, change_secrets=change_secrets))


def test_a_tulip_wins_the_tulips_on_its_way_and_the_daisy_pays_its_owner():
    meadow = {"A1": "tulip", "B2": "tulip", "C3": "daisy", "D4": "tulip"}
    view = View(meadow, {"B2": 1, "C3": 1}, ["A1"], {0: 0, 1: 0}, rounds=1, round=1, turn=0)
    assert harvest(view, 0, "tulip", flights(view)["E5"]) == (["B2", "D4"], {0: 3, 1: 1})
