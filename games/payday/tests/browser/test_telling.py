"""What the screens tell of a move that has been made, and what they keep to themselves."""

import pytest

from games.payday.tests.browser import scenes
from games.payday.tests.browser.playing import (
    PLAIN_NAMES,
    STEPPED,
    STILL,
    event_of,
    move,
    on_computer,
    on_phone,
    on_tv,
    play,
)
from games.payday.tests.browser.scenes import LADEN, NAMES, Scene, table
from games.payday.tests.position import ANNE, BOB, DEBTOR, FINISHED, PINBALL
from tests.browser.expecting import expect
from tests.browser.room import button, run_until
from tests.browser.sockets import catch_up, garbling


def auction():
    return Scene(DEBTOR, {"savings": 500}, {}).land_on(31).do(ANNE, "auction", card=PINBALL)


async def test_a_player_keeps_their_own_square_in_sight_while_the_next_one_plays(warm_room):
    _, phone = await on_phone(warm_room, table().land_on(19).roll(4), **STILL)
    await expect(phone.get_by_role("log")).to_contain_text("Sunday")
    await expect(phone.locator(".pd-notice")).to_contain_text("You only went in for milk")


async def test_a_bet_at_payday_shows_its_die_before_the_question_comes_back(warm_room):
    scene = scenes.last_payday()
    party, phone = await on_phone(warm_room, scene, **STEPPED)
    await phone.clock.run_for(5_000)
    await expect(move(phone, "pass")).to_be_visible()
    scene.do(ANNE, "gamble", [2], amount=50)
    await play(party, scene, phone)
    await expect(phone.locator(".pd-is-gamble .dice")).to_be_visible()
    await phone.clock.run_for(2_900)
    await expect(move(phone, "pass")).to_be_visible()


async def test_the_last_payslip_of_a_game_shows_before_the_podium(warm_room):
    scene = Scene({"month": 2, "day": 30, "deals": [PINBALL]}, FINISHED)
    _, phone = await on_phone(warm_room, scene.roll(1), **STEPPED)
    await expect(phone.locator(".pd-narrator")).to_contain_text("rolls a 1")
    await phone.clock.run_for(4_000)
    await expect(phone.locator(".pd-slip")).to_contain_text("Cash in hand€3,000")
    await expect(phone.get_by_role("log")).to_contain_text("not sold: Pinball machine")


async def test_a_phone_gives_its_own_players_month(warm_room):
    _, phone = await on_phone(
        warm_room, Scene({"month": 3}, {"month": 2}, months=5).last_round(), BOB
    )
    await expect(phone.locator(".phone-status")).to_contain_text("Month 2 of 3")
    await expect(phone.locator(".phone-status")).not_to_contain_text("Last month")


@pytest.mark.parametrize(("language", "words"), [("en", "is on Start"), ("fr", "la case Départ")])
async def test_a_clock_change_names_the_start_and_no_day_for_it(warm_room, language, words):
    scene = Scene({}, {"day": 1}, top=[PINBALL]).land_on(26).do(ANNE, "pass")
    _, phone = await on_phone(warm_room, scene, language=language)
    await expect(phone.get_by_role("log")).to_contain_text(words)


async def test_a_bidder_who_ran_out_of_time_has_sealed_nothing(warm_room):
    party, tv = await on_tv(warm_room, auction(), **STEPPED)
    await tv.clock.run_for(5_000)
    async with party.changing() as match:
        match.common.answer_countdown.length_ms = 1
    await event_of(party, "timed_out")
    await catch_up(tv, party)
    await run_until(tv.locator(".pd-rivals li", has_text="Out of time"), step_ms=100)
    await expect(tv.locator(".pd-rivals li").first).to_contain_text("Out of time")
    await expect(tv.get_by_role("log")).to_contain_text("auction")
    await expect(tv.get_by_role("log")).not_to_contain_text("sealed")


async def test_one_computer_shows_a_sealed_bid_to_nobody_and_no_wallet_that_betrays_it(warm_room):
    _, computer = await on_computer(warm_room, auction().do(BOB, "bid", amount=850), NAMES[2:5])
    await computer.locator(f"button[data-account='{BOB}']").click()
    await expect(computer.locator(".pd-phone")).to_contain_text("Your answer is sealed")
    await expect(computer.locator(".pd-wallet")).to_have_count(0)
    assert "850" not in await computer.locator("body").text_content()


async def test_one_narrow_computer_does_not_bring_back_the_card_of_a_previous_turn(warm_room):
    scene = Scene({}, {"day": 3}, top=["bill_phone"]).land_on(1).roll(4)
    _, computer = await on_computer(warm_room, scene, PLAIN_NAMES, size=(800, 900), **STILL)
    await expect(move(computer, "roll")).to_be_visible()
    await expect(computer.get_by_role("log")).to_contain_text("Sunday")
    await expect(computer.locator(".pd-card")).to_have_count(0)


async def test_a_seat_that_a_host_handed_over_is_told_that_it_answered_but_not_how(warm_room):
    scene = auction().do(BOB, "bid", amount=850)
    party, phone = await on_phone(warm_room, scene, BOB)
    await expect(phone.locator(".pd-phone")).to_contain_text("Your secret bid: €850")
    await party.place(scene.hand_to_another(BOB).match)
    await expect(phone.locator(".pd-phone")).to_contain_text("Your answer is sealed")
    await phone.locator("[data-opens=savings]").click()
    await expect(phone.get_by_role("dialog")).to_contain_text("set aside until the envelopes")
    assert "850" not in await phone.locator("body").text_content()


async def test_a_card_that_cannot_be_drawn_leaves_the_answers_in_place(room):
    unknown = garbling(f'"{PINBALL}":{{', '"lost":{')
    party, phone = await on_phone(room, table({}, PINBALL).land_on(12), sockets=unknown)
    await expect(phone.locator(".pd-window .part-missing")).to_be_visible()
    await move(phone, "buy").click()
    await event_of(party, "bought")
    await phone.close()
    assert room.faults
    room.faults.clear()


async def test_the_tv_shows_large_savings_whole_beside_a_loan(warm_room):
    _, tv = await on_tv(warm_room, table(LADEN | {"cash": 12_450, "savings": 10_500}))
    for name, sum_ in ("savings", "€10,500"), ("loans", "-€6,000"):
        figure = tv.locator(f"[data-account='{ANNE}'] [data-pocket={name}]")
        await expect(figure).to_contain_text(sum_)
        await expect(figure).to_be_in_viewport(ratio=0.99)


async def test_debts_and_mail_are_large_on_the_tv_even_when_six_players_hold_everything(warm_room):
    sums = {"cash": 12_450, "savings": 10_500, "old_loans": 7}
    _, tv = await on_tv(warm_room, Scene(LADEN | sums, *[sums] * 5))
    await expect(tv.locator(".standing").last).to_be_in_viewport(ratio=0.99)
    for name in "loans", "mail":
        icon = tv.locator(f"[data-account='{ANNE}'] [data-pocket={name}] svg")
        assert (await icon.bounding_box())["height"] >= tv.viewport_size["height"] / 25


async def test_a_statement_names_the_day_or_the_card_behind_a_payment_that_waited(warm_room):
    scene = Scene({"cash": 0, "savings": 3_000}, top=["lost_keys"])
    scene.land_on(19).do(ANNE, "withdraw", amount=400).land_on(7).land_on(13).do(ANNE, "borrow")
    _, phone = await on_phone(warm_room, scene)
    await button(phone, "Accounts").click()
    await button(phone.locator(".books-tabs"), "Statement").click()
    await expect(phone.locator(".payment")).to_contain_text(
        ["Bad news: Lost keys", "Expense: Groceries"]
    )
