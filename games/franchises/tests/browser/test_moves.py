"""Each move can be made from a phone, which shows its consequence first."""

from games.franchises.tests.browser.town import Town, command, dollars, show_tab
from games.franchises.tests.position import ANA, AT, BEN, START, Position
from tests.browser.checks import assert_fits, assert_sound
from tests.browser.expecting import expect
from tests.browser.room import AWKWARD_NAMES, SMALL_PHONE, button

NAMES = AWKWARD_NAMES[0], AWKWARD_NAMES[4]
HERE = AT[10_000]


async def confirm(phone):
    await phone.locator("[data-confirm]").click()


async def test_a_shop_is_opened_upgraded_and_branded_for_the_figures_shown(warm_room):
    town = await Town.at(warm_room, Position(players=2).run(ANA, 1).land(HERE), NAMES)
    tv, phone = await town.tv(), await town.phone(ANA)
    bakery = phone.locator("[data-sector=bakery]")

    async def keeps_its_word(promise, control):
        await expect(phone.locator("[aria-busy=true]")).to_have_count(0)
        await assert_fits(phone, SMALL_PHONE)
        await expect(control).to_be_in_viewport(ratio=1)
        promised = await promise.inner_text()
        await town.after(control.click())
        consumption = dollars(town.game.business(HERE).consumption)
        assert consumption in promised
        await expect(tv.locator(".fr-close-up")).to_contain_text(consumption)

    await command(phone, "open_business").click()
    await expect(bakery).to_contain_text("Your 2 ")
    await keeps_its_word(bakery, bakery)

    await keeps_its_word(command(phone, "upgrade"), command(phone, "upgrade"))
    await expect(tv.locator(f"[data-square='{HERE}'] .fr-storey")).to_have_count(1)

    await command(phone, "create_brand").click()
    await keeps_its_word(phone.locator(f"[data-effect='{HERE}']"), bakery)
    assert "bakery" in town.game.players[ANA].brands


async def test_premises_are_bought_and_without_undo_a_sale_or_a_closure_asks_once(warm_room):
    position = Position(players=2, undo=False).land(HERE).send("open_business", sector="hair")
    town = await Town.at(warm_room, position, NAMES)
    phone = await town.phone(ANA, language="fr")
    await town.after(command(phone, "buy_premises").click())
    assert town.game.owner(HERE) == ANA

    await show_tab(phone, "assets")
    await assert_sound(phone, SMALL_PHONE)
    await phone.locator(f"[data-lot='{HERE}']").click()
    await assert_fits(phone, SMALL_PHONE)
    await command(phone, "sell_premises").click()
    await button(phone, "Annuler").click()
    await command(phone, "sell_premises").click()
    await town.after(confirm(phone))
    assert town.game.owner(HERE) is None

    await phone.locator(f"[data-lot='{HERE}']").click()
    await command(phone, "close_business").click()
    await town.after(confirm(phone))
    assert town.game.business(HERE) is None


async def test_an_offer_for_a_shop_is_withdrawn_declined_and_at_last_accepted(warm_room):
    town = await Town.at(warm_room, Position(players=2).run(BEN, HERE), NAMES)
    buyer, seller = await town.phone(ANA), await town.phone(BEN)
    await show_tab(seller, "market")

    async def offer(amount):
        await show_tab(buyer, "town")
        await buyer.locator(f"[data-lot='{HERE}']").click()
        await command(buyer, "offer_business").click()
        await buyer.get_by_label("Your offer").fill(amount)
        await town.after(buyer.locator("[data-send-offer]").click())

    await offer("5 000 $")
    await expect(seller.locator(".fr-question")).to_contain_text("offers $5,000 for your shop")
    for phone in buyer, seller:
        await assert_fits(phone, SMALL_PHONE)
    await town.after(command(buyer, "withdraw_offer").click())
    await expect(seller.locator(".fr-question")).to_have_count(0)

    await offer("4,000")
    await town.after(command(seller, "decline_offer").click())
    assert (town.game.state.offers, town.game.business(HERE).operator) == ({}, BEN)

    await offer("1500")
    await expect(seller.locator("[data-effect=cash]")).to_contain_text(dollars(START + 1500))
    await command(seller, "accept_offer").click()
    await expect(seller.get_by_role("dialog")).to_contain_text("your fortune falls by $1,500")
    await town.after(confirm(seller))
    assert (town.game.business(HERE).operator, town.game.cash(BEN)) == (ANA, START + 1500)


async def test_on_one_computer_premises_are_sold_to_the_rival_who_stops_there(warm_room):
    town = await Town.at(warm_room, Position(players=2).own(BEN, HERE).land(HERE), NAMES)
    computer = await town.computer(language="fr")
    await command(computer, "offer_premises").click()
    await assert_sound(computer)
    await town.after(computer.locator("[data-send-offer]").click())
    await expect(computer.locator(".seat-bar")).to_contain_text(NAMES[BEN])
    await assert_sound(computer)
    await expect(computer.locator("[data-effect=cash]")).to_be_visible()
    await town.after(command(computer, "accept_offer").click())
    assert town.game.owner(HERE) == ANA
    await expect(computer.locator(".seat-bar")).to_contain_text(NAMES[ANA])


async def test_a_share_is_found_as_people_type_it_bought_and_sold(warm_room):
    town = await Town.at(warm_room, Position(players=2), NAMES)
    phone = await town.phone(ANA)
    await show_tab(phone, "market")
    await expect(phone.locator("[data-symbol]")).to_have_count(50)
    await phone.get_by_role("searchbox").fill(" zefi")
    await expect(phone.locator("[data-symbol]")).to_contain_text(["Zéfirel"])
    await phone.locator("[data-symbol]").click()
    await button(phone, "More").click()
    await assert_fits(phone, SMALL_PHONE)
    await town.after(command(phone, "buy_shares").click())
    assert town.game.players[ANA].shares == {"ZEF": 20}

    await expect(phone.locator(".fr-row").first).to_contain_text("20 shares")
    await assert_sound(phone, SMALL_PHONE)
    await phone.locator("[data-holding=ZEF]").click()
    await phone.locator("[data-side=sell_shares]").click()
    await phone.get_by_label("Number of shares").fill("21")
    await expect(command(phone, "sell_shares")).to_be_disabled()
    await phone.get_by_label("Number of shares").fill("15")
    await expect(command(phone, "sell_shares")).to_contain_text("$59,500")
    await town.after(command(phone, "sell_shares").click())
    assert town.game.players[ANA].shares == {"ZEF": 5}
