"""The taps that end a turn can be taken back, and a costly or barred move says why."""

import re

from games.franchises.tests import position as town
from games.payday.tests.position import ANNE, BOB, Position
from games.payday.tests.test_advice import last_payday
from tests.browser.checks import assert_sound
from tests.browser.expecting import expect
from tests.browser.room import SMALL_PHONE, button


async def test_a_phone_undoes_a_purchase_on_credit_until_the_next_player_rolls(room):
    party = await room.party_at(Position(top=["lighthouse"]).land_on(4))
    phone = await room.phone(party, ANNE, SMALL_PHONE)
    await button(phone, "Buy on credit").click()
    await expect(phone.locator(".undo")).to_contain_text("borrows")
    await assert_sound(phone)
    await phone.locator(".undo").click()
    await button(phone, "No thanks").click()
    await expect(phone.locator(".undo")).to_be_visible()
    await party.tv.until(lambda: party.tv.view["turn"] == BOB)
    await party.settle()
    await party.move(BOB, "roll")
    await expect(phone.locator(".undo")).to_have_count(0)


async def test_one_computer_undoes_a_family_purchase_from_the_next_players_desk(room):
    position = town.Position(2, **town.GAME.presets["family"]).with_cash(town.ANA, 3_000).rolled()
    position.players[town.ANA].square = 1
    party = await room.party_at(position, ("Léa", "Tom"))
    computer = await room.computer(party)
    await party.move(town.ANA, "open_business", sector="pizza")
    desk = computer.locator(".desk")
    await expect(desk.locator(".seat-bar")).to_contain_text("Tom")
    await expect(desk.locator(".undo")).to_contain_text(re.compile("Léa.* opens a pizz"))
    await desk.locator(".undo").click()
    await expect(desk.locator(".seat-bar")).to_contain_text("Léa")
    await expect(desk.locator("[data-command=open_business]").first).to_be_visible()


async def test_an_auction_that_would_be_the_last_names_the_deals_that_it_loses(room):
    position = last_payday("lighthouse", "comic_books", "flea_market_painting", bobs_cash=5_000)
    phone = await room.phone(await room.party_at(position), ANNE, SMALL_PHONE)
    await expect(phone.locator(".primary")).to_contain_text("A bid of €1,800 or more ends")
    await assert_sound(phone)
    await button(phone, "Auction…").click()
    await expect(phone.locator("[data-card=lighthouse]")).to_contain_text("This sale ends your")
    await assert_sound(phone)


async def test_a_company_that_a_rival_has_just_bought_says_why_it_is_not_for_sale(room):
    position = town.Position(2, **town.GAME.presets["tycoon"]).tip(town.ANA, "ZEF")
    party = await room.party_at(position.send("buy_shares", symbol="ZEF", quantity=5))
    phone = await room.phone(party, town.BEN, SMALL_PHONE)
    await phone.locator("[data-tab=market]").click()
    await phone.locator("[data-symbol=ZEF]").click()
    await expect(phone.locator("dialog")).to_contain_text("A rival has bought this company")
    await assert_sound(phone)
