"""Savings, the lottery and auctions, from the screens of a real table."""

import pytest

from games.payday.tests.browser.playing import (
    PLAIN_NAMES,
    STEPPED,
    move,
    on_computer,
    on_phone,
    on_tv,
    player,
    pocket,
)
from games.payday.tests.browser.scenes import Scene
from games.payday.tests.position import ANNE, BOB, CLEO, DEBTOR, PINBALL
from tests.browser.expecting import expect
from tests.browser.room import SMALL_PHONE, TV, button, run_until
from tests.browser.sockets import catch_up


async def test_the_savings_book_says_what_it_will_earn_and_cost_before_money_moves(warm_room):
    party = await warm_room.party("payday")
    phone = await warm_room.phone(party, 1, SMALL_PHONE)
    book, amount = phone.get_by_role("dialog"), phone.get_by_role("textbox")

    await pocket(phone, "savings").click()
    await amount.fill("575")
    await expect(book).to_contain_text("In steps of €50")
    await expect(move(phone, "deposit")).to_be_disabled()
    await amount.fill("500")
    await expect(book).to_contain_text("Leaves you €1,000. Your book will earn €50 on payday")
    await button(book, "€1,050").click()
    await expect(book).to_contain_text("will earn €150 on payday")
    await move(phone, "deposit").click()
    await expect(pocket(phone, "savings")).to_contain_text("€1,050")

    await pocket(phone, "savings").click()
    await button(book, "Withdraw").click()
    await amount.fill("500")
    await expect(book).to_contain_text("The fee is €150. Leaves you €800. Your book will earn €100")
    await move(phone, "withdraw").click()
    await party.tv.until(lambda: player(party, 1)["savings"] == 550)
    assert (player(party, 1)["cash"], player(party, 1)["savings_interest"]) == (800, 100)


async def test_a_lottery_number_is_picked_then_shown_as_taken_then_drawn_on_the_tv(warm_room):
    scene = Scene({}, {}, players_throw=True).land_on(30)
    party, tv = await on_tv(warm_room, scene, PLAIN_NAMES, **STEPPED)
    lea, tom = await warm_room.phone(party, ANNE), await warm_room.phone(party, BOB, SMALL_PHONE)

    await button(lea, "Number 2").click()
    await move(lea, "enter_lottery").click()
    await expect(button(tom, "Number 2, taken by")).to_be_disabled()
    await run_until(tv.locator(".pd-taken", has_text="2"), step_ms=400)
    await button(tom, "Number 5").click()
    await move(tom, "enter_lottery").click()

    await party.tv.until(lambda: len(party.tv.view["lottery"]["numbers"]) == 2)
    party.load_dice(5)
    await party.move(ANNE, "roll")
    await catch_up(tv, party)
    await run_until(tv.locator(".pd-narrator", has_text="takes it all"), step_ms=200)
    await expect(tv.locator(".pd-drawn")).to_have_text("5")
    await expect(tv.locator(".pd-lottery header")).to_contain_text("€1,200")
    await expect(tv.locator(".pd-narrator")).to_have_text("Tom takes it all!")


def before_an_auction():
    """Léa may auction her pinball machine, for which bids start at 550."""
    return Scene(DEBTOR, {}, {}).land_on(31)


async def put_up(page, card):
    await pocket(page, "auction").click()
    await move(page, "auction").and_(page.locator(f"[data-card={card}]")).click()


async def bid(page, amount):
    await page.get_by_role("textbox", name="Your secret bid").fill(str(amount))
    await move(page, "bid").click()


async def test_bids_stay_sealed_on_the_tv_until_the_last_is_in(warm_room):
    party, tv = await on_tv(warm_room, before_an_auction(), PLAIN_NAMES, **STEPPED)
    lea, tom = await warm_room.phone(party, ANNE), await warm_room.phone(party, BOB, SMALL_PHONE)
    envelope = tv.locator(".pd-rivals li", has_text="Tom")

    await put_up(lea, PINBALL)
    await run_until(envelope.filter(has_text="Thinking"), step_ms=400)
    await bid(tom, 600)
    await expect(tom.get_by_text("Your secret bid: €600")).to_be_visible()
    await run_until(envelope.filter(has_text="Sealed"), step_ms=400)
    await expect(envelope).to_have_text("TomSealed")

    await party.move(CLEO, "bid", amount=550)
    await catch_up(tv, party)
    await run_until(tv.locator(".pd-winner"), step_ms=200)
    await expect(tv.locator(".pd-rivals li")).to_have_text(["Tom€600", "Inès€550"])
    await expect(tv.locator(".pd-winner")).to_contain_text("Tom")
    assert (player(party, BOB)["cash"], player(party, BOB)["deals"]) == (900, [PINBALL])


async def test_a_bid_is_not_kept_for_an_auction_that_replaced_its_own_unseen(far_room, link):
    seller = DEBTOR | {"deals": [PINBALL, "lighthouse"]}
    scene = Scene(seller, {"cash": 9_000}).land_on(31).do(ANNE, "auction", card="lighthouse")
    party, phone = await on_phone(far_room, scene, BOB)
    await expect(move(phone, "bid")).to_contain_text("€2,250")
    link.cut()
    await party.move(ANNE, "undo")
    await party.move(ANNE, "auction", card=PINBALL)
    link.restore()
    await expect(phone.locator(".pd-phone")).to_contain_text("Pinball machine")
    await expect(move(phone, "bid")).to_contain_text("€550")


@pytest.mark.parametrize("size", [TV, SMALL_PHONE], ids=["computer", "phone"])
async def test_a_shared_device_is_passed_on_before_each_secret_bid(warm_room, size):
    _, computer = await on_computer(warm_room, before_an_auction(), PLAIN_NAMES, size=size)
    handover, field = computer.locator("[data-pass]"), computer.get_by_role("textbox")

    await put_up(computer, PINBALL)
    for name, amount in ("Tom", 600), ("Inès", 550):
        await expect(handover).to_contain_text(name)
        await expect(field).to_have_count(0)
        await handover.get_by_role("button").click()
        await expect(field).to_have_value("550")
        await expect(computer.get_by_text("Your secret bid: ")).to_have_count(0)
        await bid(computer, amount)

    await expect(computer.get_by_role("log")).to_contain_text("Sold to Tom for €600")
