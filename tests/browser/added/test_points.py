"""Games without money: one of cards that go with their seat, and one of typed answers."""

import re

from tests.browser.checks import assert_sound
from tests.browser.expecting import expect
from tests.browser.questions.promise import SMALLEST_WHOLE, broken_promises
from tests.browser.room import (
    SMALL_PHONE,
    button,
    choose_in_menu,
    manage,
    run_until,
    stop_the_clock,
)
from tests.browser.sockets import catch_up
from tests.browser.workbooks import download_workbook

MONEY = re.compile(r"\$|bank|cash|fortune|money|account|statement|payment", re.IGNORECASE)
HAND_NOTE = "whoever takes a seat gets its hand"


async def assert_no_money(page):
    assert not MONEY.findall(await page.locator("body").aria_snapshot())


def in_words(points):
    return f"{points} point{'' if points == 1 else 's'}"


async def test_a_game_of_points_has_no_money_and_says_that_a_hand_goes_with_its_seat(warm_room):
    party = await warm_room.party("high_card", start=False)
    await party.accepted(party.tv.order("add_bot", level="easy"))
    await party.accepted(party.tv.order("start"))
    await party.play()
    tv = await warm_room.tv(party)
    await expect(tv.locator(".standing-cash")).to_have_text(["1 point", "0 points", "0 points"])
    await expect(tv.locator(".standing-place")).to_have_text(["1st", "2nd", "2nd"])
    await button(tv, "Scoresheet").click()
    await expect(tv.locator(".books-tabs .button")).to_have_text(["Standings", "Story"])
    await assert_no_money(tv)
    await tv.keyboard.press("Escape")

    await choose_in_menu(tv, "Players")
    await manage(tv, party.player(2)["name"], HAND_NOTE)
    await expect(tv.locator(".move-offer")).to_contain_text(HAND_NOTE)
    late = await warm_room.open(f"/join/{party.code}", SMALL_PHONE)
    await button(late, "Take a bot’s seat").click()
    await expect(late.get_by_role("dialog")).to_contain_text(HAND_NOTE)
    await late.get_by_label("The seat’s code").fill(await tv.locator(".move-code").inner_text())
    await late.get_by_label("What’s your name?").fill("Mamie")
    await button(late, "Take the seat").click()
    await expect(tv.locator(".notice")).to_contain_text(HAND_NOTE)
    await expect(late.locator("[data-field=cards] dd")).to_have_text(re.compile(r"^\d(, \d){3}$"))
    await expect(late.locator(".seat-bar > b")).to_have_text("0 points")
    await assert_no_money(late)
    await tv.keyboard.press("Escape")

    await party.accepted(party.tv.order("kick", seat=2))
    await party.finish()
    result = party.tv.view["result"]
    scores = [result["scores"][str(seat)] for seat in result["ranking"]]
    await expect(tv.locator(".ranking li > b")).to_have_text([in_words(one) for one in scores])
    await expect(tv.locator(".podium-chart")).to_have_count(0)
    await button(tv, "Take it home").click()
    await expect(tv.locator("dialog .keepsake header")).to_contain_text(in_words(scores[0]))
    await assert_no_money(tv)
    workbook = await download_workbook(tv)
    assert list(workbook) == ["Ranking"]
    assert [row["Points"] for row in workbook["Ranking"]] == scores

    # This server's many games must not stretch the few options beside them.
    await tv.keyboard.press("Escape")
    await button(tv, "Players and options").click()
    await button(tv, "Game and options").click()
    rules, confirm = [await button(tv, name).bounding_box() for name in ("House rules", "Confirm")]
    assert rules["height"] <= confirm["height"]


async def test_a_typed_answer_outlasts_a_pause_and_a_change_of_player(warm_room):
    party = await warm_room.party("quiz")
    phone = await warm_room.phone(party, 0, also=[1])
    field = phone.get_by_role("textbox", name="Answer")
    await field.press("Enter")
    await field.press_sequentially("Seine, I think")
    await expect(phone.locator(".plain-text small")).to_contain_text("12 / 12")
    await field.fill("Seine")
    for order, fields in ("pause", 0), ("resume", 1):
        await party.accepted(party.tv.order(order))
        await expect(field).to_have_count(fields)
    for name, draft in ("Tom", ""), ("Léa", "Seine"):
        await button(phone, "Switch player").click()
        await button(phone.get_by_role("dialog"), name).click()
        await expect(field).to_have_value(draft)
    await expect(phone.locator(".seat-bar > b")).to_be_empty()
    assert not await broken_promises(phone, SMALLEST_WHOLE, ["[data-field=question]", "input"])
    await assert_sound(phone)
    await field.press("Enter")

    await expect(phone.locator(".seat-bar")).to_contain_text("Tom")
    await field.fill("Loi")
    await party.move(1, "answer", answer="")
    await expect(phone.locator(".story")).to_contain_text(re.compile(r"Seine.+\(no answer\)"))
    await party.move(0, "answer", answer="honey")
    await expect(phone.locator(".seat-bar")).to_contain_text("Tom")
    await expect(field).to_have_value("")
    await party.move(1, "answer", answer="wax")
    await expect(phone.locator(".ranking li > b")).to_have_text(["2 points", "0 points"])
    await expect(phone.locator(".podium-chart")).to_contain_text("Points, round by round")
    await assert_no_money(phone)


async def test_enter_waits_for_others_answers_to_play_out_but_answers_no_other_question(warm_room):
    party = await warm_room.party("quiz", ("Léa", "Tom", "Inès"))
    phone = await warm_room.phone(party, 0, clock=True, stored={"pace": 1})
    field = phone.get_by_role("textbox", name="Answer")
    await field.fill("Loire")
    await stop_the_clock(phone)
    for seat in 1, 2, 0:
        await party.move(seat, "answer", answer="")
    await catch_up(phone, party)
    await field.press("Enter")
    await run_until(phone.get_by_text("What do bees make?"), 1000)
    await expect(field).to_have_value("")

    await field.fill("honey")
    await party.move(1, "answer", answer="wax")
    await catch_up(phone, party)
    await expect(field).to_be_focused()
    await field.press("Enter")
    await expect(phone.locator("[data-command=answer]")).to_have_attribute("aria-busy", "true")
    await run_until(phone.locator("[data-field=ready]", has_text="Léa"), 500)
    await party.move(2, "answer", answer="wax")
    assert party.tv.view["result"]["scores"] == {"0": 1, "1": 0, "2": 0}
