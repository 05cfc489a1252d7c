"""A screen says all that a choice will do, and its yellow button is what the rules advise."""

from games.payday.tests.browser import scenes
from games.payday.tests.browser.playing import (
    LIKELY_MOVE,
    STEPPED,
    event_of,
    move,
    on_phone,
    play,
    player,
    pocket,
)
from games.payday.tests.browser.scenes import Scene, table
from games.payday.tests.position import ANNE, BOB, DEBTOR, FINISHED, PINBALL
from games.payday.tests.test_promises import INSURED
from tests.browser.expecting import expect
from tests.browser.room import button, run_until


async def test_savings_that_cannot_pay_say_so_and_a_withdrawal_tells_its_forced_loan(warm_room):
    _, phone = await on_phone(warm_room, table({"cash": 50, "savings": 100}).land_on(6))
    await expect(phone.locator(LIKELY_MOVE)).to_contain_text("Leaves you €1,400")
    await expect(pocket(phone, "withdrawal")).to_be_disabled()
    await expect(pocket(phone, "withdrawal")).to_contain_text("Too little, after the €150 fee")
    await pocket(phone, "savings").click()
    sheet = phone.get_by_role("dialog")
    await expect(sheet).to_contain_text("No deposit while a payment is due")
    await expect(sheet).to_contain_text(
        "The fee is €150. Loan of €1,500, at €150 a month. Leaves you €1,350."
    )


async def test_a_stake_that_the_cash_lacks_stays_in_sight_and_takes_the_least_savings(warm_room):
    _, phone = await on_phone(warm_room, table({"cash": 50, "savings": 3_000}).land_on(30))
    await expect(move(phone, "enter_lottery")).to_be_disabled()
    await expect(move(phone, "enter_lottery")).to_contain_text("Takes €100 in cash")
    await pocket(phone, "withdrawal").click()
    await expect(phone.get_by_role("textbox")).to_have_value("200")
    await expect(phone.get_by_role("dialog")).to_contain_text("will still earn €300")


async def test_selling_an_insurance_tells_the_bills_that_come_back(warm_room):
    scene = Scene(INSURED).land_on(31, 5, 6)
    party, phone = await on_phone(warm_room, scene)
    await pocket(phone, "auction").click()
    await expect(move(phone, "auction")).to_contain_text("€850 of bills come back")
    scene.do(ANNE, "auction", card="insurance_health").do(BOB, "pass")
    await play(party, scene, phone)
    await expect(move(phone, "sell")).to_contain_text("€850 of bills come back. Leaves you €750.")
    await expect(phone.locator(LIKELY_MOVE)).to_have_text("Don’t sell Leaves you €1,500.")


async def test_a_loan_of_this_month_tells_what_repaying_costs_and_when_that_is_futile(warm_room):
    debtor = {"cash": 300, "new_loans": 1, "mail": ["bill_heating"]}
    _, phone = await on_phone(warm_room, table(debtor).land_on(31))
    await expect(phone.locator(LIKELY_MOVE)).to_contain_text("Pay the bills")
    await pocket(phone, "loans").click()
    await expect(phone.locator(".pd-costs > div")).to_have_text(
        ["Interest in each later month€150", "To repay it all on this month’s payday€1,650"]
    )
    await phone.keyboard.press("Escape")
    await pocket(phone, "repay").click()
    await expect(move(phone, "repay")).to_contain_text(
        "Loan of €1,500, at €150 a month. Leaves you €1,350. Costs €150 more in interest."
    )


async def test_credit_in_the_last_month_promises_no_interest_and_no_repayment(warm_room):
    _, phone = await on_phone(warm_room, table({"month": 2}, "lighthouse").land_on(4))
    await expect(move(phone, "buy")).to_contain_text("Loan of €3,000, with no interest")
    await pocket(phone, "loans").click()
    await expect(phone.get_by_role("dialog")).to_contain_text("loans are not repaid")


async def test_a_bidder_with_no_sale_day_ahead_is_warned_but_may_still_bid(warm_room):
    scene = Scene(DEBTOR, {"day": 30, "month": 2}).land_on(31).do(ANNE, "auction", card=PINBALL)
    party, phone = await on_phone(warm_room, scene, BOB)
    await expect(phone.locator(".pd-warning")).to_contain_text("No “Sell!” day lies ahead of you")
    await expect(phone.locator(LIKELY_MOVE)).to_have_text("Pass")
    await button(phone, "Bid anyway").click()
    await move(phone, "bid").click()
    assert (await event_of(party, "auction_revealed"))["bids"] == {str(BOB): 550}


async def test_the_last_payday_leads_to_selling_what_would_be_lost(warm_room):
    scene = Scene(DEBTOR | {"month": 2}, FINISHED).land_on(31)
    party, phone = await on_phone(warm_room, scene)
    await expect(move(phone, "pass")).to_contain_text("Lost unsold: Pinball machine")
    await expect(phone.locator(LIKELY_MOVE)).to_contain_text(
        "Auction: Pinball machineNobody is able to bid. The bank offers €525."
    )
    scene.do(ANNE, "auction", card=PINBALL)
    await play(party, scene, phone)
    await expect(move(phone, "pass")).to_contain_text("You get nothing for it")
    await expect(move(phone, "sell")).to_have_text("Sell to the bank Leaves you €2,025.+€525")
    await phone.locator(LIKELY_MOVE).click()
    await party.tv.until(lambda: player(party, ANNE)["cash"] == 2_025)


async def test_a_solvent_player_is_told_why_a_deal_that_will_be_lost_cannot_be_sold(warm_room):
    anne = {"month": 2, "deals": [PINBALL], "mail": ["gamble_horses"]}
    scene = Scene(anne).land_on(31)
    assert scene.refusal(ANNE, "auction", card=PINBALL) == "illegal"
    _, phone = await on_phone(warm_room, scene)
    await expect(pocket(phone, "auction")).to_be_disabled()
    await expect(pocket(phone, "auction")).to_contain_text("Only if your cash does not cover")


async def test_whoever_cannot_take_part_is_told_why_and_not_invited(warm_room):
    poor = {"cash": 50}
    _, phone = await on_phone(warm_room, Scene({}, poor).land_on(30), BOB)
    controls = phone.locator(".pd-phone")
    await expect(controls).to_contain_text("You cannot take part: it takes €100")
    await expect(controls).not_to_contain_text("Pick your")
    for bob, why in (poor, "it takes €550"), (FINISHED, "You have finished, so you cannot bid"):
        await warm_room.clear()
        scene = Scene(DEBTOR, bob, {}).land_on(31).do(ANNE, "auction", card=PINBALL)
        _, phone = await on_phone(warm_room, scene, BOB)
        controls = phone.locator(".pd-phone")
        await expect(controls).to_contain_text(why)
        await expect(controls).not_to_contain_text("Make your bid")


async def test_a_lottery_number_that_someone_takes_is_not_swapped_for_another(warm_room):
    scene = table().land_on(30)
    party, phone = await on_phone(warm_room, scene)
    await button(phone, "Number 5").click()
    scene.do(BOB, "enter_lottery", number=5)
    await play(party, scene, phone)
    await expect(phone.locator(".pd-lost")).to_contain_text("has just taken 5")
    await button(phone, "Pick another number").click()
    await expect(move(phone, "enter_lottery")).to_contain_text("Bet on 1")
    await button(phone, "Number 3").click()
    await move(phone, "enter_lottery").click()
    await party.tv.until(lambda: party.tv.view["lottery"]["numbers"] == {"3": ANNE, "5": BOB})


async def test_a_lottery_without_bets_is_thrown_for_and_marks_the_highest_number(warm_room):
    scene = Scene({}, {}, lottery_roll_off=True, players_throw=True).land_on(30)
    party, phone = await on_phone(warm_room, scene, **STEPPED)
    await run_until(move(phone, "roll"), step_ms=400)
    await expect(move(phone, "roll")).to_contain_text("Roll for the lottery")
    scene.do(ANNE, "roll", [5])
    await play(party, scene, phone)
    await run_until(phone.locator(".pd-taken"), step_ms=400)
    await expect(phone.locator(".pd-taken")).to_have_text("5")
    scene.do(BOB, "roll", [2])
    await play(party, scene, phone)
    await run_until(phone.locator(".pd-window", has_text="takes it all"), step_ms=400)
    await expect(phone.locator(".pd-drawn")).to_have_text("5")


async def test_a_sheet_or_a_confirmation_closes_with_its_question(warm_room):
    party, phone = await on_phone(warm_room, scenes.unsold(scenes.payday(undo=False)))
    await move(phone, "sell").click()
    await expect(phone.get_by_role("dialog")).to_contain_text("Sell at a loss?")
    await party.move(ANNE, "pass")
    await expect(phone.get_by_role("dialog")).to_have_count(0)
    await warm_room.clear()

    scene = table({"cash": 200, "savings": 2_000}, PINBALL).land_on(12)
    party, phone = await on_phone(warm_room, scene)
    await pocket(phone, "withdrawal").click()
    await expect(phone.get_by_role("dialog")).to_be_visible()
    await party.move(ANNE, "pass")
    await expect(phone.get_by_role("dialog")).to_have_count(0)
