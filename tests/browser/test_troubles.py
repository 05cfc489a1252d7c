"""Each way of not getting to a table has a screen that says what to do next."""

import sqlite3
from contextlib import closing

from tests.browser.checks import assert_sound
from tests.browser.expecting import expect
from tests.browser.room import SMALL_PHONE, Room, go, run_until, skip
from tests.stack import SeededServer
from tests.support.client import NAMES


async def assert_trouble(page, kind):
    await page.locator(f"[data-trouble={kind}]").wait_for()
    await assert_sound(page)


async def test_a_full_table_opens_when_a_seat_is_freed_and_a_started_one_is_watched(
    warm_room,
):
    party = await warm_room.party("payday", NAMES[:6], start=False)
    phone = await warm_room.open(f"/join/{party.code}", SMALL_PHONE, language="fr")
    await assert_trouble(phone, "table_full")
    await party.accepted(party.tv.order("kick", seat=5))
    await expect(phone.get_by_role("textbox")).to_be_visible()
    await party.accepted(party.tv.order("start"))
    await assert_trouble(phone, "already_started")
    await phone.get_by_role("link", name="Regarder la partie").click()
    await expect(phone.locator(".stage")).to_be_visible()


async def test_a_server_that_is_down_is_named_and_the_page_comes_back_with_it(far_room, link):
    party = await far_room.party(start=False)
    phone = await far_room.open("/", SMALL_PHONE, clock=True)
    await phone.locator(".game-card").first.wait_for()
    link.cut()
    await phone.locator("[data-screen=join]").click()
    await run_until(phone.locator(".way ~ [role=alert]", has_text="not answering"))

    await go(phone, f"/join/{party.code}")
    await assert_trouble(phone, "down")
    link.restore()
    await skip(phone, 2500)
    await expect(phone.get_by_label("What’s your name?")).to_be_visible()


async def test_a_damaged_table_is_explained_and_its_page_comes_back_with_it(chromium, tmp_path):
    def store_record(record):
        server.kill()
        (file,) = (tmp_path / "data").glob("*.sqlite3")
        with closing(sqlite3.connect(file)) as database, database:
            (before,) = database.execute("SELECT record FROM tables").fetchone()
            database.execute("UPDATE tables SET record = ?", [record or before[:20]])
        server.start()
        return before

    with SeededServer(tmp_path) as server:
        async with Room(chromium, server) as room:
            party = await room.party()
            whole = store_record(None)
            ticket = {"screen": "join", "seats": {0: party.tokens[0]}}
            stored = {"tickets": {party.code: ticket}}
            phone = await room.open(f"/join/{party.code}", SMALL_PHONE, stored=stored, clock=True)
            await assert_trouble(phone, "unreadable")
            store_record(whole)
            await skip(phone, 2500)
            await expect(phone.locator(".status")).to_have_text("Your turn!")
