from games.payday.tests.position import ANNE, BOB, CLEO, DAN, FINISHED, Position


def test_all_who_still_play_step_back_before_anyone_follows_a_square():
    game = Position({}, {"day": 3}, FINISHED).land_on(26)
    assert (game.each("day"), game.transfers) == ([25, 2, 31], [])
    assert game.pending == {ANNE: "offer"}
    assert game.do(ANNE, "pass").transfers == [("bank", BOB, 1500, "square")]


def test_the_squares_are_followed_one_after_another_from_the_player_who_caused_it():
    game = Position({}, {}, {"day": 13}, {"day": 18}).land_on(14).land_on(26)
    assert game.pending == {BOB: "offer"}
    assert game.do(BOB, "pass").pending == {CLEO: "offer"}
    assert game.do(CLEO, "pass").pending == {DAN: "offer"}
    assert game.view["turn"] == BOB
    assert game.do(DAN, "pass").told("square", "seat", "day") == [(ANNE, 13)]
    assert game.pending == {CLEO: "roll"}


def test_from_the_27th_a_player_goes_on_to_the_25th():
    game = Position({}, {"day": 27}).land_on(26).do(ANNE, "pass")
    assert (game.each("day"), game.pending) == ([25, 25], {BOB: "offer"})


def test_whoever_is_then_on_depart_goes_to_the_31st_for_1500_and_returns():
    game = Position({}, {"day": 1}, {"day": 0}).land_on(26).do(ANNE, "pass")
    assert game.transfers == [("bank", seat, 1500, "clock_change") for seat in (BOB, CLEO)]
    assert game.told("move", "seat", "to") == [(BOB, 31), (BOB, 0), (CLEO, 31), (CLEO, 0)]


def test_that_trip_is_no_payday_and_counts_no_month():
    bob = {"savings": 500, "old_loans": 1, "mail": ["bill_water"]}
    game = Position({}, bob).land_on(26).do(ANNE, "pass")
    bob = game.player(BOB)
    assert (bob["cash"], bob["month"], bob["mail"]) == (3000, 1, ["bill_water"])


def test_a_square_that_concerns_everyone_is_settled_before_the_next():
    game = Position({"cash": 0, "savings": 500}, {"day": 11}, {"day": 5}).land_on(26)
    assert game.do(ANNE, "pass").pending == {ANNE: "shortfall"}
    assert game.do(ANNE, "borrow").pending == {CLEO: "offer"}


def test_stepping_back_to_the_22nd_allows_a_deposit_again():
    game = Position({}, {"day": 23}).land_on(26)
    assert game.do(BOB, "deposit", amount=100).player(BOB)["savings"] == 100


def test_that_trip_pays_the_tables_salary_except_under_an_earlier_edition():
    for edition, amount in (None, 2230), (2, 1500):
        game = Position(salary=2230, edition=edition).land_on(26).do(ANNE, "pass")
        assert game.transfers == [("bank", BOB, amount, "clock_change")]
        assert game.view["calendar"]["26"]["amount"] == amount
