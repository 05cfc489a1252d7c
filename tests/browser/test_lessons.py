"""A rule, the first time that something happens to a player."""

from games.franchises.tests.browser.town import Town
from games.franchises.tests.position import ANA, BEN, BOX, Position
from games.payday.tests.browser.playing import PLAIN_NAMES, on_computer
from games.payday.tests.browser.scenes import Scene
from games.payday.tests.position import ANNE, BOB, DEBTOR, PINBALL
from tests.browser.checks import assert_sound
from tests.browser.expecting import expect
from tests.browser.room import SMALL_PHONE, button, choose_in_menu
from tests.browser.sockets import catch_up
from tests.browser.yellow import SMALLEST_WHOLE

LESSONS = {"lessons": True}


async def phone_with_a_long_story(room, party, seat):
    """It gets the story in pages of two entries."""
    _, story = await room.api.get(f"/api/tables/{party.code}/story")

    async def tell(route):
        before = int(route.request.url.partition("before=")[2] or len(story["entries"]))
        first = max(0, before - 2)
        await route.fulfill(
            json=story | {"first": first, "entries": story["entries"][first:before]}
        )

    ticket = {"screen": "join", "seats": {seat: party.tokens[seat]}}
    phone = await room.device(stored={**LESSONS, "tickets": {party.code: ticket}})
    await phone.route("**/story*", tell)
    await phone.goto(f"/join/{party.code}")
    return phone


def lesson(page, topic=None):
    return page.locator(f".lesson[data-topic={topic}]" if topic else ".lesson").last


async def read(page, topic):
    await expect(lesson(page)).to_have_attribute("data-topic", topic)
    words = await lesson(page).inner_text()
    await button(lesson(page), "Got it").click()
    await expect(lesson(page, topic)).to_have_count(0)
    return words


async def open_help(page):
    """From a tab with no yellow button, where no hint tells a lesson's rule already."""
    await page.locator("[data-tab=assets]").click()
    await button(page, "Help").click()


async def test_a_lesson_waits_until_its_player_does_comes_once_and_outlives_a_reload(warm_room):
    town = await Town.at(warm_room, Position(players=2, currency="GBP"))
    ana = await town.phone(ANA, size=SMALLEST_WHOLE, stored=LESSONS)
    async with town.playing() as game:
        game.land(1).send("open_business", sector="bakery")
    await expect(ana.locator(".lesson-dot")).to_be_visible()
    await expect(lesson(ana)).to_have_count(0)

    async with town.playing() as game:
        game.end_turn()
    await expect(lesson(ana, "shop")).to_contain_text("open a shop for £3,000")
    await expect(lesson(ana)).to_be_in_viewport(ratio=1)
    await assert_sound(ana)
    await ana.reload()
    await read(ana, "shop")
    await ana.reload()
    async with town.playing() as game:
        game.land(1)
    await read(ana, "visit")
    await expect(ana.locator(".lesson, .lesson-dot")).to_have_count(0)

    async with town.playing() as game:
        game.end_turn().land(2).send("open_business", sector="bakery")
        game.send("create_brand", sector="bakery")
    # On another phone, the story tells what she knew before this turn.
    moved = await phone_with_a_long_story(warm_room, town.party, ANA)
    await open_help(moved)
    await read(moved, "brand")
    await read(moved, "rent")
    await expect(lesson(moved)).to_have_count(0)

    await expect(ana.locator(".lesson-dot")).to_be_visible()
    await choose_in_menu(ana, "Explain what is new")
    await expect(ana.locator(".lesson-dot")).to_have_count(0)


async def test_a_waiting_player_keeps_the_lesson_when_the_screen_is_full(warm_room):
    position = Position(players=3, tips=True, trade_any_time=True).tip(BEN).land(2)
    party = await warm_room.party_at(position)
    phone = await warm_room.phone(party, BEN, SMALL_PHONE, stored=LESSONS)
    await expect(lesson(phone, "tip")).to_be_in_viewport(ratio=1)
    await expect(phone.locator("[data-spare=history]")).to_have_attribute("data-gone", "")


async def test_franchises_explains_each_of_its_topics(warm_room):
    position = Position(players=2, tips=True, dividend_percent=30, rescue_loans=True, rounds=5)
    position.run(BEN, 2, 3).brand(BEN).hold(ANA, "BAK1", 500).run(BEN, 4, sector="hair")
    town = await Town.at(warm_room, position.own(ANA, 4).run(ANA, 6).tip(ANA))
    phone = await town.phone(ANA, stored=LESSONS)
    told = {}

    async def teaches(*topics):
        await catch_up(phone, town.party)
        await open_help(phone)
        for topic in topics:
            told[topic] = await read(phone, topic)
        await phone.keyboard.press("Escape")

    await teaches("tip")
    async with town.playing() as game:
        game.land(1).send("open_business", sector="bakery").send("upgrade").send("buy_premises")
    await teaches("premises", "storey", "shop")
    async with town.playing() as game:
        game.send("create_brand", sector="bakery")
        game.send("buy_shares", symbol="ZEF", quantity=1).draw("chance", BOX.decks["chance"][0].id)
    await teaches("card", "shares", "brand")
    async with town.playing() as game:
        game.send("offer_business", square=4, amount=100)
        game.send("ask_price", by=BEN, offer=max(game.state.offers), amount=9_000)
    await teaches("asking")
    async with town.playing() as game:
        game.end_turn().land(1).send("offer_business", square=6, amount=100).end_turn()
    await teaches("rent", "offer", "visit")
    async with town.playing() as game:
        game.land(BOX.board.extra_rolls[1]).land(BOX.board.services[0])
        game.players[ANA].money_square = len(BOX.board.money_track) - 1
        game.black(1)
    await teaches("salary", "service", "metro")
    async with town.playing() as game:
        game.end_round().with_cash(ANA, 0).land(2)
    await teaches("loan", "dividend")
    async with town.playing() as game:
        game.state.round = game.state.rounds - 1
        game.end_round()
    await teaches("bell")
    assert "30% of the takings to whoever holds 1,000" in told["dividend"]


async def test_la_bonne_paye_explains_each_of_its_topics_on_one_computer(warm_room):
    told = {}
    throwing = {"players_throw": True}
    letters = ["bill_water", "doctor_flu", "gamble_horses"]
    selling = Scene({"deals": [PINBALL]}, **throwing).land_on(9).do(ANNE, "sell", card=PINBALL)
    scenes = [
        (selling, "commission", "deal"),
        (Scene(top=letters).land_on(3), "gamble", "bill_by_die", "bill"),
        (Scene(top=["insurance_car"]).land_on(1), "insurance"),
        (Scene(top=["lighthouse"], loan_interest=20).land_on(4).do(ANNE, "buy"), "loan"),
        (Scene().do(ANNE, "deposit", amount=100).land_on(15), "pot", "savings"),
        (Scene().land_on(30), "lottery"),
        (Scene({}, {"day": 8}, top=["postcard_seaside"]).land_on(26), "clock"),
        (
            Scene(DEBTOR).land_on(31).do(ANNE, "auction", card=PINBALL).do(BOB, "pass"),
            "auction",
            "payday",
        ),
        (Scene(months=1).land_on(31), "finished"),
    ]
    for scene, *topics in scenes:
        await warm_room.clear()
        _, page = await on_computer(warm_room, scene, PLAIN_NAMES, stored=LESSONS)
        while not told.keys() >= set(topics):
            topic = await lesson(page).get_attribute("data-topic")
            told[topic] = await read(page, topic)
    assert "Léa · Short of cash? The bank lends €1,500, for €300" in " ".join(told["loan"].split())
    assert "all who still play roll" in told["commission"]
