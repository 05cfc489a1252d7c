"""Each house rule has its screen, and only the tables that have it show it."""

import pytest

from games.franchises.tests.browser.town import Town, command, show_tab
from games.franchises.tests.position import ANA, AT, BEN, CLEO, Position
from tablee_franchises.options import PRESETS
from tablee_rules.engine import Play, Style
from tablee_rules.engine.effects import Effects
from tablee_rules.engine.log import Signal
from tablee_rules.engine.prices import Prices
from tests.browser.checks import assert_fits, assert_sound
from tests.browser.expecting import expect
from tests.browser.room import SMALL_PHONE, button, choose_in_menu, run_until, stop_the_clock
from tests.browser.sockets import commands_of

HERE = AT[10_000]
ODD_NAME = "<b>WWWWWWWWWW {name}</b>"


async def test_a_seller_names_a_price_and_the_buyer_pays_it_with_one_tap(warm_room):
    town = await Town.at(
        warm_room, Position().run(BEN, HERE).send("offer_business", square=HERE, amount=1_000)
    )
    tv, buyer, seller = (
        await town.tv(),
        await town.phone(ANA),
        await town.phone(BEN),
    )
    await command(seller, "ask_price").click()
    fair = town.game.advice(Style.HARD, BEN).amount
    await expect(seller.locator("[data-send-asking]")).to_contain_text(f"${fair:,}")
    await seller.get_by_label("Your price").fill("70 000")
    await expect(seller.get_by_role("dialog")).to_contain_text("does not have that much cash")
    await seller.get_by_label("Your price").fill("7 500")
    await expect(seller.locator("dialog [data-effect=cash]")).to_contain_text("$67,500")
    await assert_fits(seller, SMALL_PHONE)
    await seller.locator("[data-send-asking]").click()

    await expect(tv.locator(".fr-close-up")).to_contain_text("asks $7,500")
    await expect(seller.locator(".fr-pending")).to_contain_text("your price of $7,500")
    await expect(buyer.locator("[data-effect=cash]")).to_contain_text("$52,500")
    await assert_fits(buyer, SMALL_PHONE)
    await command(buyer, "pay_price").click()
    await expect(buyer.locator(".seat-bar")).to_contain_text("$52,500")
    assert (town.game.business(HERE).operator, town.game.cash(BEN)) == (ANA, 67_500)


async def test_a_brands_name_is_text_on_its_shops_the_ticker_the_market_and_the_story(warm_room):
    town = await Town.at(warm_room, Position().run(ANA, 1, 2).land(2))
    tv, phone = await town.tv(), await town.phone(ANA)
    await command(phone, "create_brand").click()
    await phone.get_by_label("Its name").fill("Bell\x07")
    await expect(phone.get_by_role("dialog")).to_contain_text("That name will not do")
    await phone.get_by_label("Its name").fill(ODD_NAME)
    await expect(phone.locator("dialog [data-sector]")).to_be_enabled()
    await assert_sound(phone, SMALL_PHONE)
    await phone.keyboard.press("Enter")
    await expect(tv.locator(".fr-sign")).to_have_text([ODD_NAME] * 2)
    await show_tab(phone, "market")
    for place in tv.locator(".fr-quote"), tv.locator(".story"), phone.locator("[data-symbol=BAK0]"):
        await expect(place.locator("bdi", has_text=ODD_NAME)).to_be_visible()
    await assert_sound(tv)
    await assert_sound(phone)


async def test_the_ticker_lists_a_named_brand_and_fits_a_sign_of_three_letters(warm_room):
    town = Town(warm_room, await warm_room.party("franchises", currency="CHF"))
    await town.party.tv.until(lambda: town.party.tv.quotes)
    async with town.playing() as game:
        game.run(ANA, 1, 2).land(2).send("create_brand", sector="bakery", name="Chez Léa")
    tv = await town.tv()
    await expect(tv.locator(".fr-sign")).to_have_text(["Chez Léa"] * 2)
    await expect(tv.locator(".fr-quote", has_text="Chez Léa")).to_contain_text("CHF")
    await assert_fits(tv)


async def test_one_tap_plays_a_childs_whole_turn_and_what_happened_stays_on_the_phone(warm_room):
    town = await Town.at(warm_room, Position(**PRESETS["family"]).run(BEN, 13).with_cash(ANA, 0))
    phone = await town.phone(ANA, size=SMALL_PHONE)
    # By the metro to Ben's shop, then a Chance card.
    town.party.load_draws(4, 4, 0, 1, 0, 1)
    await command(phone, "roll_all").click()
    await expect(phone.locator(".status")).to_contain_text("Ben is playing")
    loan = town.game.players[ANA].loan
    recap = phone.locator("[data-last-turn]")
    await expect(recap).to_contain_text("pays Ben $1,800")
    await expect(recap).to_contain_text(f"The bank lends Ana ${loan:,}")
    await expect(recap.locator(".fr-card")).to_be_visible()
    await assert_sound(phone)
    assert commands_of(phone) == [{"type": "roll_all"}]

    await show_tab(phone, "assets")
    await expect(phone.locator(".fr-worth")).to_contain_text(f"has lent you ${loan:,}")
    await expect(phone.locator(".fr-worth")).not_to_contain_text("Premises")


async def test_a_tip_is_bought_off_turn_among_few_rows_and_the_tv_tells_only_its_outcome(warm_room):
    position = Position(**PRESETS["tycoon"]).run(CLEO, 1, 2).brand(CLEO).hold(ANA, "BBN", 5)
    town = await Town.at(warm_room, position.tip(BEN, "ZPL", 35))
    tv, phone = await town.tv(clock=True), await town.phone(BEN)
    await expect(phone.locator("[data-tip]")).to_contain_text("Zeppelino will rise 35%")
    await expect(tv.locator(".fr-ticker")).to_be_visible()
    await phone.locator("[data-tip]").click()
    await phone.get_by_label("Number of shares").fill("50")

    async with town.playing() as game:
        game.end_turn()
    await expect(phone.locator(".status")).to_contain_text("Your turn")
    await command(phone, "buy_shares").click()
    await expect(phone.locator("[data-holding=ZPL]")).to_contain_text("50 shares")
    left = town.game.hand(BEN)["left_to_spend"]
    await expect(phone.locator(".fr-panel")).to_contain_text(f"still spend ${left:,}")
    rows = phone.locator("[data-symbol]")
    await expect(rows).to_contain_text(["Bakery", "Bobinor"])
    assert await rows.count() == 5
    await assert_sound(phone, SMALL_PHONE)
    await phone.locator("[data-whole-market]").click()
    await expect(rows).to_have_count(51)

    await stop_the_clock(tv)
    tip, jump = {"symbol": "ZEF", "percent": 20}, {"symbol": "ZPL", "percent": 35}
    warm_room.server.choose_market(news={"tips": [tip] * 3, "jumps": [jump]})
    async with town.playing() as game:
        game.end_round()
    await town.shown_on(tv)
    await run_until(tv.locator(".fr-bulletin"), step_ms=10)
    await expect(tv.locator(".fr-bulletin")).to_contain_text("Zeppelino+35%")
    await assert_sound(tv)
    async with town.playing() as game:
        game.signal(Signal.LAST_ROUND)
    await expect(tv.locator(".fr-ticker .fr-countdown")).to_contain_text("Final")
    await expect(phone.locator("[data-tip]")).to_have_count(0)


async def test_a_chart_ends_at_the_price_to_which_a_share_has_just_jumped(warm_room):
    town = await Town.at(warm_room, Position(tips=True).tip(ANA, "ZPL"))
    phone = await town.phone(ANA)
    await phone.locator("[data-tip]").click()
    caption = phone.locator(".fr-chart figcaption")
    await expect(caption).to_be_visible()
    await town.party.tick(ZPL=10_100)
    await expect(caption).to_contain_text("to $101.00")
    warm_room.server.choose_market(prices={"ZPL": 13_130})
    async with town.party.changing() as match:
        Play(match.state, match.common, 0, Prices(), Effects()).call_for_news()
    await expect(caption).to_contain_text("to $131.30")


async def test_a_shared_computer_shows_a_tip_only_while_its_owner_asks(warm_room):
    town = await Town.at(warm_room, Position(tips=True).tip(ANA, "ZPL").tip(BEN, "YYL"))
    computer = await town.computer()
    await computer.locator("[data-invitation]").click()
    await expect(computer.locator("[data-tip-cover]")).to_be_visible()
    assert "will rise" not in await computer.content()
    await button(computer, "Show my secret tip").click()
    await expect(computer.locator("[data-tip]")).to_contain_text("Zeppelino")
    await assert_sound(computer)
    await computer.locator("button.standing", has_text="Ben").click()
    await show_tab(computer, "market")
    await expect(computer.locator("[data-tip-cover]")).to_be_visible()
    assert "will rise" not in await computer.content()


async def test_orders_off_turn_take_no_time_on_the_tv_and_one_line_of_its_story(warm_room):
    town = await Town.at(warm_room, Position(trade_any_time=True))
    tv = await town.tv(clock=True, stored={"pace": 1})
    await expect(tv.locator(".fr-ticker")).to_be_visible()
    await stop_the_clock(tv)
    async with town.playing() as game:
        for quantity in range(1, 13):
            game.send("buy_shares", by=BEN, symbol="ZEF", quantity=quantity)
    await expect(tv.locator(".story p", has_text="Zéfirel")).to_contain_text(["buys 12"])
    await expect(tv.locator(".story p", has_text="Zéfirel")).to_have_count(1)
    await expect(tv.locator(".standing-cash").nth(BEN)).to_have_text("$52,200")


@pytest.mark.parametrize(
    ("options", "told", "untold"),
    [
        (
            {"salary": 2_500, "currency": "EUR"},
            ["€2,500", "go bankrupt"],
            ["$", "secret tip", "lends"],
        ),
        ({"head_start": 0, "head_start_seats": [0]}, ["$60,000"], ["some with"]),
        (PRESETS["family"], ["One tap", "ends by itself", "lends"], ["rent", "buy the premises"]),
        (
            PRESETS["tycoon"],
            ["at any time", "Dividends", "secret tip"],
            ["lends", "ends by itself"],
        ),
    ],
)
async def test_the_manual_tells_only_the_tables_own_rules(warm_room, options, told, untold):
    phone = await warm_room.phone(await warm_room.party("franchises", **options), 0)
    await choose_in_menu(phone, "How to play")
    await phone.locator(".manual section").first.wait_for()
    text = await phone.locator(".manual").inner_text()
    assert [words for words in told if words not in text] == []
    assert [words for words in untold if words in text] == []
