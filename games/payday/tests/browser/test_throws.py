"""The throws that the players make themselves, and the house rules, on the screens."""

from games.payday.tests.browser.playing import (
    LIKELY_MOVE,
    PLAIN_NAMES,
    STEPPED,
    on_computer,
    on_phone,
    on_tv,
    play,
    player,
    pocket,
)
from games.payday.tests.browser.scenes import NAMES, Scene, bill_to_throw, commission, table
from games.payday.tests.position import ANNE, BOB, CLEO, DAN, PINBALL
from tests.browser.expecting import expect
from tests.browser.room import button, run_until
from tests.browser.sockets import commands_of


def awaited(tv):
    return tv.get_by_role("img", name="Yet to roll")


def heading(tv):
    return tv.locator(".pd-narrator")


async def test_the_tv_shows_who_must_throw_for_a_commission_and_each_throw(warm_room):
    scene = commission()
    party, tv = await on_tv(warm_room, scene, **STEPPED)

    async def play_out():
        await play(party, scene, tv)
        await tv.clock.run_for(5_000)

    await play_out()
    await expect(awaited(tv)).to_have_count(5)
    await expect(tv.locator(".pd-rivals li", has_text=NAMES[CLEO])).not_to_contain_text("?")
    for seat, die in (ANNE, 1), (BOB, 5), (DAN, 2), (4, 3), (5, 4):
        scene.do(seat, "roll", [die])
    await play_out()
    await expect(tv.locator(".pd-rivals li")).to_have_count(2)
    scene.do(BOB, "roll", [1])
    await play_out()
    await expect(heading(tv)).to_contain_text(f"{NAMES[CLEO]} to roll for the commission")
    await play(party, scene.do(CLEO, "roll", [2]), tv)
    await run_until(tv.locator(".pd-winner", has_text=NAMES[CLEO]), step_ms=400)
    await expect(tv.locator(".pd-rivals .dice")).to_have_count(2)


async def test_the_tv_shows_who_must_throw_for_a_bill_or_the_lottery(warm_room):
    _, tv = await on_tv(warm_room, bill_to_throw())
    await expect(heading(tv)).to_contain_text("to roll for a bill: Camping trip")
    await expect(awaited(tv)).to_have_count(1)
    await warm_room.clear()

    scene = Scene({}, {}, players_throw=True).land_on(30).do(ANNE, "pass")
    _, tv = await on_tv(warm_room, scene.do(BOB, "enter_lottery", number=2).roll(6))
    await expect(heading(tv)).to_contain_text(f"{NAMES[BOB]} to roll for the lottery")
    await expect(tv.locator(".pd-drawn")).to_have_text("6")


async def test_a_phone_shows_what_each_face_of_a_bill_costs_and_throws_with_one_tap(warm_room):
    party, phone = await on_phone(warm_room, bill_to_throw())
    costs = ["€100", "€150", "€200", "€250", "€300", "€400"]
    await expect(phone.locator(".pd-by-die li")).to_have_text(costs)
    await expect(phone.locator(".pd-window")).to_contain_text("The flu: €450")
    version = party.tv.version
    await button(phone, "Roll for the bill").click()
    await party.tv.reach(version + 1)
    assert commands_of(phone) == [{"type": "roll"}]


async def test_one_tap_throws_for_everyone_on_one_computer_and_moves_no_pawn(warm_room):
    scene = Scene({"deals": [PINBALL]}, {}, {}, players_throw=True)
    scene.land_on(9).do(ANNE, "sell", card=PINBALL)
    party, computer = await on_computer(warm_room, scene, PLAIN_NAMES)
    version = party.tv.version
    party.load_dice(1, 6, 6, 2, 3)
    await button(computer, "Roll all the dice in one go").click()
    await expect(computer.locator(LIKELY_MOVE)).to_have_text("Roll the die")
    await pocket(computer, "savings").click()
    await button(computer, "Deposit").click()
    await party.tv.until(lambda: player(party, BOB)["savings"])
    assert (party.tv.version, player(party, BOB)["day"]) == (version + 6, 0)


async def test_the_phone_follows_the_house_rules(warm_room):
    scene = table({"cash": 0, "savings": 1000}, loan_interest=20).land_on(19)
    party, phone = await on_phone(warm_room, scene)
    await phone.locator(LIKELY_MOVE).click()
    await party.tv.until(lambda: player(party, ANNE)["savings"] == 600)
    await warm_room.clear()
    _, phone = await on_phone(warm_room, table(saving="never"))
    await expect(phone.locator(".pd-wallet .button")).to_have_count(3)
    await expect(pocket(phone, "savings")).to_have_count(0)


async def test_the_map_and_the_manual_have_the_tables_figures_and_currency(warm_room):
    options = {"starting_cash": 655, "salary": 0, "loan_interest": 25, "saving": "debt_free"}
    party = await warm_room.party("payday", currency="GBP", commission_on="purchase", **options)
    phone = await warm_room.phone(party, ANNE)
    days = phone.locator(".pd-days > .pd-day")
    for day, label in (1, "Mail"), (2, "+£1,500"), (9, "Sell!"), (13, "News"), (31, "Payday"):
        await expect(days.nth(day - 1)).to_contain_text(label, use_inner_text=True)
    await button(phone, "Menu").click()
    await button(phone, "How to play").click()
    manual = phone.locator(".manual")
    for words in (
        "with £655",
        "£0 salary",
        "£375 a month",
        "no loan",
        "After a purchase",
        "bank £250",
    ):
        await expect(manual).to_contain_text(words)
    await expect(manual).to_contain_text("Whoever is then on Start gets £0.")
