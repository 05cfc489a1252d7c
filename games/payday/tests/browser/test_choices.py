"""What the phone says of a choice, and the move that it sends, in chosen positions."""

import pytest

from games.payday.tests.browser import scenes
from games.payday.tests.browser.playing import (
    LIKELY_MOVE,
    STEPPED,
    STILL,
    event_of,
    move,
    on_phone,
    player,
    pocket,
)
from games.payday.tests.browser.scenes import LADEN, table
from games.payday.tests.position import ANNE
from tests.browser.expecting import expect
from tests.browser.room import button
from tests.browser.sockets import catch_up, commands_of


async def test_a_purchase_tells_its_loan_first_and_offers_just_enough_savings_instead(warm_room):
    party, phone = await on_phone(
        warm_room, table({"cash": 200, "savings": 2_000}, "diamond_dog_collar").land_on(12)
    )
    await expect(move(phone, "buy")).to_have_text(
        "Buy on creditLoan of €1,500, at €150 a month. Leaves you €700.€1,000"
    )
    await pocket(phone, "withdrawal").click()
    await move(phone, "withdraw").click()
    await party.tv.until(lambda: player(party, ANNE)["savings"] == 2_000 - 950)


async def test_the_likely_repayment_is_the_most_that_needs_no_new_loan(warm_room):
    debtor = {"cash": 2_000, "old_loans": 2, "mail": ["bill_heating"]}
    party, phone = await on_phone(warm_room, table(debtor).land_on(31))
    await expect(move(phone, "repay")).to_contain_text("Repay 1 loanLeaves you €1,400")
    await pocket(phone, "repay").click()
    both = button(phone, "Repay 2 loans")
    await expect(both).to_contain_text("Loan of €1,500")
    await both.click()
    await event_of(party, "payslip")
    assert commands_of(phone) == [{"type": "repay", "loans": 2}]


@pytest.mark.parametrize(
    ("control", "card"),
    [(LIKELY_MOVE, "lighthouse"), ("button:has-text('Diamond dog collar')", "diamond_dog_collar")],
)
async def test_the_dearest_deal_is_the_likely_sale_and_any_other_can_be_sold(
    warm_room, control, card
):
    party, phone = await on_phone(warm_room, table(LADEN).land_on(20))
    await phone.locator(control).last.click()
    assert (await event_of(party, "sold"))["card"] == card


async def test_selling_at_a_loss_asks_once_unless_it_can_be_undone_and_may_be_refused(warm_room):
    party, phone = await on_phone(warm_room, scenes.unsold())
    await expect(move(phone, "sell")).to_contain_text("Leaves you")
    await move(phone, "sell").click()
    await party.tv.until(lambda: "lighthouse" not in player(party, ANNE)["deals"])
    version = party.tv.version
    await phone.locator(".undo").click()
    await button(phone, "Don’t sell").click()
    await party.tv.reach(version + 2)
    await catch_up(phone, party)
    assert commands_of(phone)[-1] == {"type": "pass"}
    await warm_room.clear()

    party, phone = await on_phone(warm_room, scenes.unsold(scenes.payday(undo=False)))
    await move(phone, "sell").click()
    await expect(phone.get_by_role("dialog")).to_contain_text("€2,250 less than its price")
    await button(phone, "Cancel").click()
    await move(phone, "sell").click()
    await phone.locator("[data-confirm]").wait_for()
    assert commands_of(phone) == []
    await phone.locator("[data-confirm]").click()
    await party.tv.until(lambda: "lighthouse" not in player(party, ANNE)["deals"])


async def test_a_bet_tells_what_it_could_win_and_refuses_too_high_a_stake(warm_room):
    party, phone = await on_phone(warm_room, table(LADEN))
    await pocket(phone, "gamble").click()
    await phone.get_by_role("textbox").fill("300")
    await expect(move(phone, "gamble")).to_be_disabled()
    await phone.get_by_role("textbox").fill("250")
    await expect(phone.get_by_role("dialog")).to_contain_text("Roll 5 or 6 and win €2,500")
    await move(phone, "gamble").click()
    assert (await event_of(party, "gambled"))["stake"] == 250


async def test_a_player_keeps_their_own_mail_in_sight_while_the_next_one_plays(warm_room):
    _, phone = await on_phone(warm_room, table({}, "bill_phone").land_on(1).roll(4), **STILL)
    await expect(phone.get_by_role("log")).to_contain_text("Sunday")
    await expect(phone.locator(".pd-card")).to_contain_text("Phone bill")


async def test_a_question_waits_for_the_die_and_the_pawn(warm_room):
    _, phone = await on_phone(warm_room, table({}, "lighthouse").roll(4), **STEPPED)
    for step in "rolls a 4", "moves 4 days":
        await expect(phone.locator(".pd-narrator")).to_contain_text(step)
        await expect(move(phone, "buy")).to_have_count(0)
        await phone.clock.run_for(650)
    await phone.clock.run_for(2_000)
    await expect(move(phone, "buy")).to_be_visible()


async def test_a_payslip_lists_every_bill_and_adds_up(warm_room):
    scene = scenes.payday().do(ANNE, "withdraw", amount=200).do(ANNE, "repay", loans=2)
    _, phone = await on_phone(warm_room, scene, **STILL)
    await expect(phone.locator(".pd-slip")).to_contain_text("Cash in hand")
    assert await phone.locator(".pd-slip .dice").count() == 4
    figures = await phone.locator(".pd-slip p > b:not(:has(s))").all_text_contents()
    *lines, total = [int(figure.replace("€", "").replace(",", "")) for figure in figures]
    assert sum(lines) == total == scene.player()["cash"]
