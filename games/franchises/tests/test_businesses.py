import pytest

from games.franchises.tests.position import ANA, AT, BEN, BOX, Position

HERE = AT[10_000]
ELSEWHERE = [31, 32, 33, 34, 35, 36, 37, 38]


@pytest.mark.parametrize("owner", [None, ANA, BEN])
def test_a_business_opens_for_3000_on_free_premises_whoever_owns_them(owner):
    game = Position().land(HERE)
    game.state.premises[HERE].owner = owner
    game.send("open_business", sector="cinema")
    assert game.transfers == [(ANA, "bank", 3_000, "business")]
    opened = {"operator": ANA, "sector": "cinema", "level": 0, "consumption": 2_000}
    assert game.view["premises"][str(HERE)]["business"] == opened
    assert game.owner(HERE) == owner


@pytest.mark.parametrize("operator", [ANA, BEN])
def test_premises_hold_one_business(operator):
    game = Position().run(operator, HERE).land(HERE)
    with game.refused("illegal"):
        game.send("open_business", sector="cinema")


def test_opening_needs_the_cash_and_a_known_sector():
    game = Position().land(HERE)
    with game.refused("illegal"):
        game.send("open_business", sector="casino")
    with game.with_cash(ANA, 2_999).refused("insufficient_funds"):
        game.send("open_business", sector="cinema")


def test_the_20_sectors_are_alike_in_their_economics():
    assert Position().land(HERE).actions()["open_business"]["choices"] == {
        "sector": BOX.board.sectors
    }
    games = [Position().run(BEN, HERE, 1, sector=sector).land(HERE) for sector in BOX.board.sectors]
    assert [game.transfers for game in games] == [[(ANA, BEN, 2_500, "consumption")]] * 20


@pytest.mark.parametrize(
    ("price", "businesses", "brand", "level", "consumption", "next_upgrade"),
    [
        (10_000, 1, False, 0, 2_000, 1_500),
        (4_500, 2, True, 1, 2_531, 1_380),
        (10_000, 3, True, 2, 9_000, 1_260),
        (20_000, 7, False, 0, 10_000, 900),
    ],
)
def test_the_consumption_table(price, businesses, brand, level, consumption, next_upgrade):
    game = Position().run(BEN, AT[price], level=level).run(BEN, *ELSEWHERE[: businesses - 1])
    if brand:
        game.brand(BEN)
    assert game.land(AT[price]).transfers == [(ANA, BEN, consumption, "consumption")]
    game.end_turn().land(AT[price]).send("upgrade")
    assert game.transfers == [(BEN, "bank", next_upgrade, "upgrade")]


def test_consumption_is_rounded_once_and_half_up():
    # 1,687.5 with no level; rounding that first would give 4,220 at level 3.
    assert Position().run(BEN, AT[4_500], 1).brand(BEN).business(AT[4_500]).consumption == 1_688
    game = Position().run(BEN, AT[4_500], 1, level=3).brand(BEN)
    assert game.business(AT[4_500]).consumption == 4_219
    # 2,062.5, which rounding to even would bring down.
    assert Position().run(BEN, AT[5_500], 1).brand(BEN).business(AT[5_500]).consumption == 2_063


def test_each_further_branch_adds_25_percent_and_each_level_50():
    by_size = [Position().run(ANA, HERE, *ELSEWHERE[:others]) for others in range(4)]
    assert [game.business(HERE).consumption for game in by_size] == [2_000, 2_500, 3_000, 3_500]
    by_level = [Position().run(ANA, HERE, level=level) for level in range(4)]
    assert [game.business(HERE).consumption for game in by_level] == [2_000, 3_000, 4_000, 5_000]


def test_a_network_counts_neither_other_sectors_nor_other_operators():
    game = Position().run(ANA, HERE).run(ANA, 1, sector="cinema").run(BEN, 2)
    assert game.business(HERE).consumption == 2_000


def test_an_upgrade_costs_8_percent_less_for_each_further_branch_and_40_at_most():
    games = [Position().run(ANA, HERE, *ELSEWHERE[:others]).land(HERE) for others in range(8)]
    costs = [game.actions()["upgrade"]["cost"] for game in games]
    assert costs == [1_500, 1_380, 1_260, 1_140, 1_020, 900, 900, 900]


def test_one_upgrade_a_turn_up_to_level_3():
    game = Position(2).land(HERE).send("open_business", sector="gym")
    for level in 1, 2, 3:
        assert game.send("upgrade").business(HERE).level == level
        with game.refused("illegal"):
            game.send("upgrade")
        game.end_round().land(HERE)
    with game.refused("illegal"):
        game.send("upgrade")


def test_an_upgrade_is_for_ones_own_business_here_and_needs_the_cash():
    for game in Position().run(BEN, HERE).own(ANA, HERE), Position().run(ANA, 1):
        with game.land(HERE).refused("illegal"):
            game.send("upgrade")
    game = Position().run(ANA, HERE).with_cash(ANA, 1_499).land(HERE)
    with game.refused("insufficient_funds"):
        game.send("upgrade")


def test_closing_a_business_from_anywhere_pays_1500_whatever_its_level_and_keeps_the_premises():
    game = Position().own(ANA, 1).run(ANA, 1, HERE, level=3).send("close_business", square=1)
    assert game.transfers == [("bank", ANA, 1_500, "business")]
    assert (game.business(1), game.owner(1)) == (None, ANA)
    assert game.business(HERE).consumption == 5_000


def test_a_landlord_cannot_close_a_tenants_business():
    game = Position().run(ANA, 2).own(ANA, 1).run(BEN, 1)
    with game.refused("illegal"):
        game.send("close_business", square=1)


def test_the_previews_of_opening_and_upgrading_tell_what_visitors_will_pay():
    game = Position().run(ANA, 1, 2).brand(ANA).run(ANA, 3, sector="gym").land(HERE)
    networks = {"bakery": [3, 4_500], "gym": [2, 2_500]}
    assert game.actions()["open_business"]["preview"] == {"consumption": 2000, "networks": networks}
    assert game.send("open_business", sector="bakery").business(HERE).consumption == 4_500
    assert game.actions()["upgrade"]["preview"] == {"consumption": 6_750}
    assert game.send("upgrade").business(HERE).consumption == 6_750
