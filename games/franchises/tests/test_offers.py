import pytest

from games.franchises.tests.position import ANA, AT, BEN, CLEO, START, Position

HERE = AT[10_000]


def bens_shop():
    """Ben runs a level 2 bakery in Cléo's premises."""
    return Position().own(CLEO, HERE).run(BEN, HERE, level=2)


def told(game):
    return [(event["type"], event["offer"]) for event in game.events if "offer" in event]


def test_an_offer_for_premises_comes_after_the_consumption_and_waits_for_their_owner():
    game = bens_shop().land(HERE).send("offer_premises", amount=12_000)
    terms = {"kind": "premises", "buyer": ANA, "seller": CLEO, "square": HERE, "amount": 12_000}
    assert game.view["offers"] == {"1": terms}
    assert (game.owner(HERE), game.cash(ANA)) == (CLEO, START - 4_000)


def test_when_premises_are_sold_the_tenant_keeps_business_and_level_and_pays_the_new_owner():
    game = bens_shop().land(HERE).send("offer_premises", amount=12_000)
    assert game.send("accept_offer", by=CLEO, offer=1).transfers == [(ANA, CLEO, 12000, "premises")]
    assert (game.business(HERE).operator, game.business(HERE).level) == (BEN, 2)
    assert (game.players[ANA].assets, game.players[CLEO].assets) == (10_000, 0)
    assert game.end_round().transfers == [(BEN, ANA, 100, "rent")]


def test_an_offer_for_premises_is_for_a_rivals_here():
    for game in bens_shop().land(1), Position().land(HERE), Position().own(ANA, HERE).land(HERE):
        with game.refused("illegal"):
            game.send("offer_premises", amount=1)


def test_a_business_is_bought_from_anywhere_with_its_sector_and_level_but_not_its_building():
    game = bens_shop().send("offer_business", square=HERE, amount=7_000)
    assert game.send("accept_offer", by=BEN, offer=1).transfers == [(ANA, BEN, 7_000, "business")]
    shop = game.business(HERE)
    assert (shop.operator, shop.sector, shop.level, game.owner(HERE)) == (ANA, "bakery", 2, CLEO)


def test_a_sale_changes_what_visitors_pay_in_both_networks():
    game = bens_shop().run(BEN, 1).run(ANA, 2)
    game.send("offer_business", square=HERE, amount=1).send("accept_offer", by=BEN, offer=1)
    assert (game.business(1).consumption, game.business(2).consumption) == (800, 1_125)


@pytest.mark.parametrize("square", [1, 2, 5, 99])
def test_an_offer_for_a_business_is_for_a_rivals(square):
    game = bens_shop().run(ANA, 1)
    with game.refused("illegal"):
        game.send("offer_business", square=square, amount=1)


@pytest.mark.parametrize("answer", ["accept_offer", "decline_offer"])
@pytest.mark.parametrize("seat", [ANA, CLEO])
def test_only_the_seller_answers(answer, seat):
    game = bens_shop().send("offer_business", square=HERE, amount=1)
    with game.refused("illegal"):
        game.send(answer, by=seat, offer=1)


def test_only_the_buyer_withdraws():
    game = bens_shop().send("offer_business", square=HERE, amount=1)
    with game.refused("not_your_turn"):
        game.send("withdraw_offer", by=BEN, offer=1)


@pytest.mark.parametrize(
    ("kind", "seat", "event"),
    [("decline_offer", BEN, "declined"), ("withdraw_offer", ANA, "withdrawn")],
)
def test_a_declined_or_withdrawn_offer_is_gone(kind, seat, event):
    game = bens_shop().send("offer_business", square=HERE, amount=1).send(kind, by=seat, offer=1)
    terms = {"kind": "business", "buyer": ANA, "seller": BEN, "square": HERE, "amount": 1}
    assert game.events == [{"type": event, "offer": 1, "terms": terms, "sector": "bakery"}]
    with game.refused("illegal"):
        game.send("accept_offer", by=BEN, offer=1)


def test_an_offer_is_for_a_dollar_or_more_and_no_more_than_the_cash():
    game = bens_shop()
    with game.refused("illegal"):
        game.send("offer_business", square=HERE, amount=0)
    with game.refused("insufficient_funds"):
        game.send("offer_business", square=HERE, amount=START + 1)
    assert game.send("offer_business", square=HERE, amount=START).state.offers


def test_funds_are_not_reserved_and_are_checked_again_at_acceptance():
    game = bens_shop().send("offer_business", square=HERE, amount=START)
    game.land(1).send("buy_premises")
    assert set(game.actions(BEN)) == {"decline_offer", "ask_price", "resign"}
    with game.refused("insufficient_funds"):
        game.send("accept_offer", by=BEN, offer=1)
    assert game.black(6).send("accept_offer", by=BEN, offer=1).cash(ANA) == 2_000


def test_an_offer_never_holds_a_turn_up_and_lapses_when_it_ends():
    game = bens_shop().send("offer_business", square=HERE, amount=1)
    assert game.view["waiting_for"] == [ANA]
    assert game.end_turn().view["offers"] == {}
    assert told(game) == [("lapsed", 1)]


def test_a_late_answer_cannot_land_on_a_later_offer():
    game = bens_shop().send("offer_business", square=HERE, amount=9_000).end_round()
    game.send("offer_business", square=HERE, amount=1)
    with game.refused("illegal"):
        game.send("accept_offer", by=BEN, offer=1)


def test_a_new_offer_replaces_the_one_for_the_same_thing_and_others_stand():
    game = bens_shop().run(BEN, 1).land(HERE).send("offer_business", square=HERE, amount=5_000)
    game.send("offer_premises", amount=3).send("offer_business", square=1, amount=4)
    game.send("offer_business", square=HERE, amount=12_000)
    assert told(game) == [("withdrawn", 1), ("offered", 4)]
    with game.refused("illegal"):
        game.send("accept_offer", by=BEN, offer=1)
    assert game.send("accept_offer", by=BEN, offer=4).transfers == [(ANA, BEN, 12_000, "business")]
    assert list(game.state.offers) == [2, 3]


def test_in_the_first_edition_both_offers_stand_until_their_object_changes_hands():
    game = Position(edition=1).run(BEN, HERE)
    game.send("offer_business", square=HERE, amount=1).send("offer_business", square=HERE, amount=2)
    assert told(game.send("accept_offer", by=BEN, offer=1)) == [("accepted", 1), ("lapsed", 2)]


@pytest.mark.parametrize(("leaver", "standing"), [(BEN, [2]), (ANA, [])])
def test_offers_lapse_when_a_party_leaves(leaver, standing):
    game = bens_shop().land(HERE).send("offer_business", square=HERE, amount=1)
    game.send("offer_premises", amount=1).send("resign", by=leaver)
    assert list(game.state.offers) == standing
    assert told(game) == [("lapsed", number) for number in (1, 2) if number not in standing]


def test_a_turn_has_at_most_20_offers_of_both_kinds_even_withdrawn():
    game = bens_shop().land(HERE).send("offer_premises", amount=1)
    for number in range(2, 21):
        game.send("offer_business", square=HERE, amount=1).send("withdraw_offer", offer=number)
    with game.refused("illegal"):
        game.send("offer_business", square=HERE, amount=1)
    assert game.blocked() == {"offer_premises": "offer_limit", "offer_business": "offer_limit"}
    assert "offer_business" in game.end_round().actions()
