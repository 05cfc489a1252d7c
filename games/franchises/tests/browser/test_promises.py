"""A screen says what a move will do, and that is what then happens."""

from games.franchises.tests.browser.town import Town, command, show_tab
from games.franchises.tests.position import ANA, AT, BEN, CLEO, Position
from tablee_rules.engine.log import Signal
from tests.browser.checks import assert_fits, assert_sound
from tests.browser.expecting import expect
from tests.browser.room import SMALL_PHONE, button, run_until, skip, stop_the_clock
from tests.browser.sockets import commands_of

HERE, NEXT_DOOR = AT[10_000], AT[10_500]


def effect(page, name):
    return page.locator(f"[data-effect='{name}']")


def dialogs(page):
    return page.get_by_role("dialog")


async def open_offer(page, square):
    await show_tab(page, "town")
    await page.locator(f"[data-lot='{square}']").click()
    await command(page, "offer_business").click()


async def open_share(page, symbol):
    await show_tab(page, "market")
    await page.locator(f"[data-symbol={symbol}]").click()


async def test_both_sides_of_an_offer_see_the_takings_and_the_rent_that_follow(warm_room):
    town = await Town.at(warm_room, Position().run(BEN, HERE, NEXT_DOOR, level=2).brand(BEN))
    buyer, seller = await town.phone(ANA), await town.phone(BEN)
    await open_offer(buyer, HERE)
    await buyer.get_by_label("Your offer").fill("9000")
    await expect(effect(buyer, "cash")).to_contain_text("$60,000 becomes $51,000")
    await expect(effect(buyer, "rent")).to_contain_text("$0 becomes -$100")
    await assert_fits(buyer, SMALL_PHONE)
    for page in buyer, seller:
        await expect(effect(page, HERE)).to_contain_text("$7,500 becomes $4,000")
        await expect(effect(page, NEXT_DOOR)).to_contain_text("$7,875 becomes $4,200")
        if page is buyer:
            await buyer.get_by_label("Your offer").press("Enter")
    await assert_fits(seller, SMALL_PHONE)
    await command(seller, "accept_offer").click()
    await expect(buyer.locator(".seat-bar")).to_contain_text("$51,000")
    assert [town.game.business(square).consumption for square in (HERE, NEXT_DOOR)] == [
        4_000,
        4_200,
    ]
    assert town.game.end_round().transfers[0] == (ANA, "bank", 100, "rent")


async def test_a_raised_offer_is_the_one_on_the_tv_and_the_one_that_is_paid(warm_room):
    town = await Town.at(
        warm_room, Position().run(BEN, HERE).send("offer_business", square=HERE, amount=5_000)
    )
    tv, seller = await town.tv(), await town.phone(BEN)
    async with town.playing() as game:
        game.send("offer_business", square=HERE, amount=42_000)
    await expect(tv.locator(".fr-close-up")).to_contain_text("$42,000")
    await expect(effect(seller, "cash")).to_contain_text("$102,000")
    await seller.locator(".primary[data-command=accept_offer]").click()
    await expect(seller.locator(".seat-bar")).to_contain_text("$102,000")


async def test_an_offer_that_lapses_takes_its_confirmation_with_it_and_is_announced(warm_room):
    town = await Town.at(
        warm_room, Position().run(CLEO, HERE).send("offer_business", square=HERE, amount=1_000)
    )
    seller = await town.phone(CLEO, clock=True)
    await expect(effect(seller, "fortune")).to_be_visible()
    await command(seller, "accept_offer").click()
    await expect(dialogs(seller)).to_contain_text("your fortune falls by $2,000")
    await stop_the_clock(seller)
    async with town.playing() as game:
        game.end_turn()
    await town.shown_on(seller)
    await run_until(seller.locator("[data-missed]"))
    await expect(seller.locator("[data-missed]")).to_contain_text("$1,000 from Ana to Cléo has")
    await expect(dialogs(seller)).to_have_count(0)


async def test_which_shop_closes_with_the_turn_and_does_not_come_back(warm_room):
    town = await Town.at(warm_room, Position().land(HERE))
    phone = await town.phone(ANA)
    await command(phone, "open_business").click()
    await expect(dialogs(phone)).to_contain_text("Which shop?")
    async with town.playing() as game:
        game.end_turn()
    await expect(dialogs(phone)).to_have_count(0)
    async with town.playing() as game:
        game.end_round().land(NEXT_DOOR)
    await expect(command(phone, "open_business")).to_be_visible()
    await expect(dialogs(phone)).to_have_count(0)


async def test_the_brand_is_the_main_button_with_its_gain_and_a_dear_move_says_why_not(warm_room):
    position = Position().run(ANA, AT[19_500], AT[20_000], level=3).run(BEN, HERE)
    town = await Town.at(warm_room, position.land(HERE).with_cash(ANA, 9_000).rolled())
    phone = await town.phone(ANA)
    await expect(phone.locator(".primary")).to_contain_text("$18,750 a visit, up from $12,500")
    await expect(command(phone, "buy_premises")).to_be_disabled()
    await expect(command(phone, "buy_premises")).to_contain_text("not have enough cash")
    await assert_sound(phone, SMALL_PHONE)
    await phone.locator(".primary").click()
    await expect(effect(phone, AT[20_000])).to_contain_text("$12,500 becomes $18,750")
    await dialogs(phone).locator(".primary").click()
    await expect(phone.locator(".primary")).to_contain_text("End my turn")
    assert town.game.business(AT[20_000]).consumption == 18_750


async def test_the_last_turn_of_a_round_says_what_the_rents_will_leave(warm_room):
    town = await Town.at(warm_room, Position(players=2).run(BEN, HERE).on_turn(BEN).rolled())
    phone = await town.phone(BEN)
    await expect(command(phone, "end_turn")).to_contain_text("you will have $59,900")
    await command(phone, "end_turn").click()
    await expect(phone.locator(".seat-bar")).to_contain_text("$59,900")


async def test_the_last_button_of_a_game_gives_the_final_fortune(warm_room):
    position = Position(players=2).run(BEN, HERE).hold(BEN, "ZEF", 5).in_last_round()
    town = await Town.at(warm_room, position.on_turn(BEN).rolled())
    phone = await town.phone(BEN)
    await expect(command(phone, "end_turn")).to_contain_text("with your fortune at $63,400")
    await command(phone, "end_turn").click()
    await expect(phone.locator(".podium")).to_contain_text("$63,400")


async def test_an_overdrawn_player_is_told_that_shares_would_save_them_and_sells_just_enough(
    warm_room,
):
    position = Position().run(ANA, 1, 2, 3).hold(ANA, "ZEF", 562, paid=50_000)
    town = await Town.at(warm_room, position.with_cash(ANA, -10_229).rolled())
    phone = await town.phone(ANA)
    await expect(phone.locator(".fr-alert")).to_contain_text("would fetch $60,700")
    await assert_fits(phone, SMALL_PHONE)
    await command(phone, "go_bankrupt").click()
    await expect(dialogs(phone)).to_contain_text("Selling can save you")
    await button(phone, "Cancel").click()

    await button(phone, "Sell something").click()
    await expect(phone.locator("[data-holding=ZEF]")).to_contain_text("$56,200")
    await expect(phone.locator("[data-sale] .fr-figure")).to_have_text(["+$1,500"] * 3)
    await assert_fits(phone, SMALL_PHONE)
    await phone.keyboard.press("Escape")
    await expect(effect(phone, "cash")).to_contain_text("-$10,229 becomes $71")
    await button(phone, "Sell 103 shares").click()
    await expect(command(phone, "end_turn")).to_be_visible()
    assert town.game.cash(ANA) == 71


async def test_a_holding_opens_with_no_sale_ready_and_a_sale_at_a_loss_asks_once(warm_room):
    town = await Town.at(warm_room, Position().hold(ANA, "ZEF", 200, paid=20_000))
    phone = await town.phone(ANA)
    commands = commands_of(phone)
    await show_tab(phone, "market")
    await town.party.tick(ZEF=1_234)
    await expect(phone.locator("[data-holding=ZEF]")).to_contain_text("$2,468-$17,532")
    await phone.locator("[data-holding=ZEF]").click()
    await expect(dialogs(phone)).to_contain_text("You hold 200")
    await expect(dialogs(phone).locator(".primary")).to_have_count(0)

    await phone.locator("[data-side=sell_shares]").click()
    await expect(command(phone, "sell_shares")).to_contain_text("A loss of $877")
    await assert_fits(phone, SMALL_PHONE)
    await command(phone, "sell_shares").click()
    await expect(dialogs(phone).last).to_contain_text("You get $123, which is $877 less")
    assert town.game.players[ANA].shares == {"ZEF": 200}
    await phone.locator("[data-confirm]").click()
    await expect(dialogs(phone)).to_have_count(0)
    assert commands == [{"type": "sell_shares", "symbol": "ZEF", "quantity": 10, "limit": 1234}]
    assert town.game.cash(ANA) == 60_123


async def test_frozen_prices_say_that_orders_go_through_and_enter_places_one(warm_room):
    town = await Town.at(warm_room, Position())
    async with town.party.changing() as match:
        match.common.market.stops_at_ms = match.common.market.elapsed_ms
    phone = await town.phone(ANA)
    await open_share(phone, "ZEF")
    await expect(phone.locator(".fr-panel")).to_contain_text("Orders still go through")
    await phone.get_by_label("Number of shares").fill("7")
    await expect(command(phone, "buy_shares")).to_contain_text("Leaves you $59,300")
    await phone.keyboard.press("Enter")
    await expect(phone.locator(".seat-bar")).to_contain_text("$59,300")


async def test_a_phone_that_never_opened_the_market_names_companies_and_delisted_brands(room):
    town = await Town.at(room, Position().run(CLEO, 1, 2).brand(CLEO))
    phone = await town.phone(BEN)
    async with town.playing() as game:
        game.send("buy_shares", symbol="ZEF", quantity=2)
    await expect(phone.locator(".story")).to_contain_text("2 Zéfirel shares")
    async with town.playing() as game:
        game.send("resign", by=CLEO)
    await expect(phone.locator(".story")).to_contain_text("Bakery leaves the market")


async def test_a_bankruptcy_is_confirmed_by_keyboard_and_its_player_is_promised_no_turn(warm_room):
    town = await Town.at(warm_room, Position().run(BEN, HERE).with_cash(ANA, -1_000).rolled())
    phone = await town.phone(ANA)
    await command(phone, "go_bankrupt").press("Enter")
    await town.after(phone.locator("[data-confirm]").press("Enter"))
    await expect(phone.locator(".status")).not_to_contain_text("Your turn")
    await open_share(phone, "ZEF")
    await expect(dialogs(phone)).to_contain_text("You are out of this game")
    await phone.keyboard.press("Escape")
    await show_tab(phone, "town")
    await phone.locator(f"[data-lot='{HERE}']").click()
    await expect(dialogs(phone)).to_contain_text("Visitors pay")
    await expect(phone.locator(".controls")).not_to_contain_text("turn")


async def test_a_player_who_has_played_their_last_turn_is_promised_no_other(warm_room):
    town = await Town.at(warm_room, Position().run(ANA, HERE).with_cash(ANA, -1_000).on_turn(BEN))
    phone = await town.phone(ANA)
    await expect(phone.locator(".fr-alert")).to_contain_text("before your turn ends")
    async with town.playing() as game:
        game.signal(Signal.LAST_ROUND)
    await expect(phone.locator(".fr-alert")).to_contain_text("what you own is sold to cover it")
    await open_share(phone, "ZEF")
    await expect(dialogs(phone)).to_contain_text("You have played your last turn")
    assert town.game.end_round().transfers[-1] == ("bank", ANA, 1_500, "business")


async def test_the_last_move_of_a_game_is_played_out_on_a_phone(warm_room):
    position = Position(players=2).run(ANA, HERE).with_cash(ANA, 0).in_last_round().on_turn(BEN)
    town = await Town.at(warm_room, position)
    phone = await town.phone(ANA, clock=True, stored={"pace": 1})
    await stop_the_clock(phone)
    async with town.playing() as game:
        game.end_turn()
    await expect(phone.get_by_role("log")).to_contain_text("$100 in rent")
    await phone.clock.run_for(500)
    await expect(phone.get_by_role("log")).to_contain_text("closes the bakery")
    await expect(phone.locator(".status")).to_have_text("Counting up…")
    await expect(phone.locator(".fr-map")).to_be_visible()


async def test_the_chain_that_the_rules_advise_is_marked_among_the_shops(warm_room):
    town = await Town.at(warm_room, Position().run(ANA, 1, sector="toys").run(ANA, 2, 3).land(HERE))
    phone = await town.phone(ANA)
    await command(phone, "open_business").click()
    await expect(phone.locator("dialog .primary")).to_contain_text("Your 3 bakeries")
    await assert_sound(phone, SMALL_PHONE)


async def test_a_chart_that_cannot_be_fetched_says_so_and_comes_later_with_its_real_course(
    warm_room,
):
    party = await warm_room.party()
    ticket = {"screen": "join", "seats": {ANA: party.tokens[ANA]}}
    phone = await warm_room.device(stored={"tickets": {party.code: ticket}}, clock=True)
    await phone.route("**/market", lambda route: route.abort())
    await phone.goto(f"/join/{party.code}")
    await open_share(phone, "ZEF")
    await expect(dialogs(phone)).to_contain_text("The chart has not arrived")
    await expect(command(phone, "buy_shares")).to_contain_text("Leaves you")
    for _ in range(3):
        async with phone.expect_event("requestfailed"):
            await party.tick()

    await phone.unroute_all()
    await skip(phone, 3_000)
    _, history = await warm_room.api.get(f"/api/tables/{party.code}/market")
    course = [cents / 100 for cents in history["prices"]["ZEF"]]
    assert len(set(course)) == 4
    await expect(phone.locator(".fr-chart")).to_contain_text(
        f"from ${course[0]:.2f} to ${course[-1]:.2f}. "
        f"Low ${min(course):.2f}, high ${max(course):.2f}."
    )


async def test_a_chart_is_never_that_of_the_game_before(warm_room):
    phone = await warm_room.phone(await warm_room.party(), ANA)
    await open_share(phone, "ZEF")
    await expect(dialogs(phone)).to_contain_text("its chart starts here")
    await warm_room.clear()

    await phone.route("**/market", lambda never_answered: None)
    async with phone.expect_request("**/market"):
        assert await warm_room.phone(await warm_room.party(seed=1), ANA) is phone
        await show_tab(phone, "market")
    await phone.locator("[data-symbol=ZEF]").click()
    await expect(dialogs(phone)).to_contain_text("The chart has not arrived")


async def test_a_sale_to_the_bank_that_can_be_undone_asks_nothing(warm_room):
    town = await Town.at(warm_room, Position().run(ANA, HERE))
    phone = await town.phone(ANA)
    await show_tab(phone, "assets")
    await phone.locator(f"[data-lot='{HERE}']").click()
    await expect(effect(phone, "fortune")).to_contain_text("$63,000 becomes $61,500")
    await command(phone, "close_business").click()
    await expect(button(phone, "Undo")).to_be_visible()
    assert town.game.business(HERE) is None
