"""Every payment can be looked up: the standings, each player's statement, and the story."""

import re

from games.payday.tests.position import ANNE, Position
from tablee_session.limits import STORY_PAGE
from tests.browser.checks import assert_sound
from tests.browser.expecting import expect
from tests.browser.room import SMALL_PHONE, button, skip

STARTING_CASH = {"franchises": 60_000, "payday": 1_500}


def amount(text):
    return int(re.sub(r"[^\d-]", "", text))


async def whole_story(room, party):
    path = f"/api/tables/{party.code}/story"
    _, page = await room.api.get(path)
    entries = page["entries"]
    while page["first"]:
        _, page = await room.api.get(f"{path}?before={page['first']}")
        entries = page["entries"] + entries
    return entries


def gains(entries, seat):
    """What each payment brought to a seat, newest first."""
    transfers = [e for entry in entries for e in entry["events"] if e["type"] == "transfer"]
    return [
        each["amount"] if each["to"] == seat else -each["amount"]
        for each in reversed(transfers)
        if seat in (each["from"], each["to"])
    ]


async def open_books(page, tab):
    await button(page, "Accounts").click()
    await button(page.locator(".books-tabs"), tab).click()


async def assert_statement_adds_up(room, page, party, seat):
    game, name = party.tv.table["game"], ("Léa", "Tom")[seat]
    await button(page, re.compile(f"Statement of .{name}")).click()
    expected = gains(await whole_story(room, party), seat)
    await expect(page.locator(".payment")).to_have_count(len(expected))
    shown = [amount(text) for text in await page.locator(".payment > b").all_text_contents()]
    now, start = map(amount, await page.locator(".story-list-total > b").all_text_contents())
    assert shown == expected
    await expect(page.locator(".story-list-total").last).to_contain_text("Cash at the start")
    assert (start, now) == (STARTING_CASH[game], party.tv.view["players"][str(seat)]["cash"])
    assert start + sum(shown) == now
    assert all(await page.locator(".payment > span").all_text_contents())


async def test_a_statement_adds_up_from_pages_live_moves_and_moves_missed_offline(far_room, link):
    party = await far_room.party("payday", months=12, answer_seconds=0)
    await party.play(STORY_PAGE + 20)
    phone = await far_room.phone(party, 0, clock=True)
    await open_books(phone, "Statement")
    await expect(phone.get_by_text("Cash before that")).to_be_visible()
    await party.play(5)
    await button(phone, "Show what came before").click()
    for seat in (1, 0):
        await assert_statement_adds_up(far_room, phone, party, seat)

    await phone.route("**/story*", lambda route: route.abort())
    link.cut()
    await party.play(10)
    link.restore()
    await expect(phone.get_by_role("dialog").get_by_role("status")).to_be_visible()
    await party.play(5)
    await phone.unroute("**/story*")
    await skip(phone, 2000)
    await button(phone, "Show what came before").click()
    await assert_statement_adds_up(far_room, phone, party, 0)


async def test_the_story_and_its_last_lines_read_the_same_after_a_reload(room):
    party = await room.party(start=False)
    tv = await room.tv(party)
    await party.accepted(party.tv.order("start"))
    await party.play(30)
    await party.accepted(party.tv.order("pause"))
    latest, story = tv.locator(".story p"), tv.locator(".story-list > li")
    await expect(latest.last).to_have_text("The game is paused.")
    await open_books(tv, "Story")
    live = await latest.all_text_contents(), await story.all_text_contents()
    assert len(live[1]) > 20

    await tv.reload()
    await expect(latest).to_have_text(live[0])
    await open_books(tv, "Story")
    await expect(story).to_have_text(live[1])


async def test_a_phone_shows_savings_and_loans_and_every_bill_on_a_payslip(
    warm_room,
):
    bills = ["bill_electricity", "garage_brakes", "doctor_flu", "holiday_camping", "bill_phone"]
    anne = {"day": 30, "cash": 9000, "mail": bills}
    party = await warm_room.party_at(Position(anne, {"savings": 2050}, {"old_loans": 3}))
    await party.move(ANNE, "roll")
    events = [event for entry in await whole_story(warm_room, party) for event in entry["events"]]
    (slip,) = [event for event in events if event["type"] == "payslip"]
    assert len(slip["bills"]) == len(bills)

    phone = await warm_room.phone(party, ANNE, SMALL_PHONE)
    await open_books(phone, "Standings")
    ranked = sorted(party.tv.view["players"].values(), key=lambda player: -player["capital"])
    for row, player in zip(await phone.locator(".fortune-list li").all(), ranked, strict=True):
        figures = [amount(text) for text in await row.locator("b").all_text_contents()]
        expected = [player["capital"], player["cash"], player["savings"], -player["debt"]]
        assert list(filter(None, figures)) == list(filter(None, expected))

    await button(phone.locator(".books-tabs"), "Statement").click()
    text = await phone.locator(".story-list-paper").text_content()
    for bill in slip["bills"]:
        figure = f"-€{bill['amount']:,}"
        assert figure in text
        text = text.replace(figure, "", 1)
    await assert_sound(phone)


async def test_a_remote_opens_reads_and_closes_the_books_whose_statements_add_up(room):
    party = await room.party()
    await party.play(STORY_PAGE // 2)
    tv = await room.tv(party)

    async def reach(target, *arrows):
        for arrow in arrows:
            if await target.evaluate("(target) => target === document.activeElement"):
                break
            await tv.keyboard.press(f"Arrow{arrow}")
        await expect(target).to_be_focused()

    await reach(button(tv, "Accounts"), "Up", "Left", "Left")
    await tv.keyboard.press("Enter")
    await reach(button(tv.locator(".books-tabs"), "Story"), "Down", "Right", "Right")
    await tv.keyboard.press("Enter")
    pages = tv.locator(".books-scroll")
    await reach(pages, "Down")
    await tv.keyboard.press("ArrowDown")
    await tv.wait_for_function("() => document.querySelector('.books-scroll').scrollTop > 0")
    while await pages.evaluate("(pages) => pages === document.activeElement"):
        await tv.keyboard.press("ArrowUp")
    await reach(button(tv, "Close"), "Right", "Right", "Up")
    await tv.keyboard.press("Enter")
    await expect(tv.get_by_role("dialog")).to_have_count(0)

    await open_books(tv, "Statement")
    for seat in (0, 1):
        await assert_statement_adds_up(room, tv, party, seat)
