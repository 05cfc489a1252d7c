"""A move is taken back from a phone or a shared computer, and every screen tells the truth."""

import re

from games.franchises.tests.position import ANA, Position
from tests.browser.checks import assert_sound
from tests.browser.expecting import expect
from tests.browser.room import AWKWARD_NAMES, PHONE, SMALL_PHONE, button, run_until, stop_the_clock


async def test_a_phone_takes_a_shop_back_and_the_tv_shows_the_money_fly_home(warm_room):
    party = await warm_room.party_at(Position(players=2), AWKWARD_NAMES)
    party.load_dice(1, 2)
    await party.move(ANA, "roll_white")
    phone = await warm_room.phone(party, ANA)
    undo, before = phone.locator(".undo"), party.tv.view
    await expect(phone.locator("[data-command=open_business]")).to_be_visible()
    await expect(undo).to_have_count(0)

    await party.move(ANA, "open_business", sector="bakery")
    await expect(undo).to_contain_text(re.compile("Undo.*opens a bakery"))
    await expect(undo.locator("bdi")).to_be_hidden()
    await assert_sound(phone, SMALL_PHONE, PHONE)

    tv = await warm_room.tv(party, hurried=False, clock=True)
    cash, story = tv.locator(f"[data-account='{ANA}'] .standing-cash"), tv.get_by_role("log")
    await expect(story).to_contain_text("opens a bakery")
    await expect(cash).not_to_have_text("$60,000")
    await stop_the_clock(tv)
    await undo.click()
    await party.tv.until(lambda: party.tv.view == before)
    await expect(tv.locator(".undo-stamp")).to_contain_text("takes a move back")
    await expect(tv.locator(".flight")).to_have_count(1)
    await expect(cash).to_have_text("$60,000")
    await expect(story.locator(".undone")).to_contain_text("opens a bakery")
    await expect(story.locator("p").last).to_contain_text("takes back this move")
    await expect(undo).to_have_count(0)
    await expect(phone.locator("[data-command=open_business]")).to_be_visible()


async def test_an_undone_brand_leaves_the_quotes_and_charts_are_fetched_anew(warm_room):
    party = await warm_room.party_at(
        Position(players=2).own(ANA, 1, 2, 3).run(ANA, 1, 2, 3).land(1)
    )
    tv, phone = party.tv, await warm_room.phone(party, ANA)
    async with phone.expect_response("**/market"):
        await phone.locator("[data-tab=market]").click()
    await party.move(ANA, "create_brand", sector="bakery")
    symbol = tv.view["players"][str(ANA)]["brands"]["bakery"]
    await expect(phone.locator(f"[data-symbol={symbol}]").first).to_be_visible()
    async with phone.expect_response("**/market") as fetching:
        await phone.locator(".undo").click()
    assert symbol not in (await (await fetching.value).json())["prices"]
    await tv.until(lambda: symbol not in tv.quotes["prices"])
    await expect(phone.locator(f"[data-symbol={symbol}]")).to_have_count(0)


async def test_a_statement_and_the_replay_show_each_move_and_its_undo(warm_room):
    party = await warm_room.party("payday", ("Léa", "Tom", "Inès"))
    for kind, amount in ("deposit", 500), ("withdraw", 200):
        await party.accepted(party.phones[1].move(1, {"type": kind, "amount": amount}))
    computer = await warm_room.computer(party, clock=True)
    for words in "Tom withdraws €200", "€500":
        await expect(computer.locator(".undo")).to_contain_text(words)
        await computer.locator(".undo").click()
    await expect(computer.locator(".undo")).to_have_count(0)

    await button(computer, "Accounts").click()
    await button(computer.locator(".books-tabs"), "Statement").click()
    await button(computer, re.compile("Statement of .Tom")).click()
    payments = computer.locator(".payment")
    gains = ["+€500", "-€200", "+€150", "-€150", "+€200", "-€500"]
    await expect(payments.locator("> b")).to_have_text(gains)
    made = await computer.locator(".undone .payment > span").all_inner_texts()
    taken_back = [f"Taken back: {purpose}" for purpose in reversed(made)]
    await expect(payments.locator("> span")).to_have_text(taken_back + made)
    await expect(computer.locator("[data-total] > b")).to_have_text(["€1,500"] * 2)
    await assert_sound(computer)

    await computer.keyboard.press("Escape")
    await party.end_by_resigning()
    await button(computer, "Watch again").click()
    await run_until(computer.get_by_role("log").filter(has_text="takes back this move"))
