"""Several tables, as a teacher runs them: a small lesson, and for a release one of 72 pupils."""

import asyncio
import io
import os
import re
from contextlib import AsyncExitStack
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image

from games.payday.tests.browser.playing import LIKELY_MOVE
from tablee import client
from tests.browser.checks import assert_fits, assert_sound
from tests.browser.expecting import expect
from tests.browser.room import AWKWARD_NAMES, HOST, TV, Room, button, manage, recall, type_name
from tests.browser.workbooks import download_workbook
from tests.support.link import Link
from tests.support.processes import Server

OLD_PROJECTOR, TABLET = (1024, 768), (820, 1180)


def tile(page, number):
    return page.locator(".tile").nth(number - 1)


async def ask_for_tables(page, players, months):
    await page.get_by_role("link", name="Several tables").click()
    await page.locator("[data-game=payday]").click()
    await page.locator("[name=months] .option-value").click()
    await page.keyboard.type(f"{months}\n")
    await page.get_by_label("How many players?").fill(str(players))
    await page.get_by_label("The group’s name").fill("5e B")


async def codes_on(page, count):
    await expect(page.locator(".tile-code")).to_have_count(count)
    return await page.locator(".tile-code").all_inner_texts()


async def scan_all(page, codes, **options):
    """Each table's QR code can be read from a picture of the page."""
    await page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
    picture = Image.open(io.BytesIO(await page.screenshot(**options)))
    assert {found.text[-6:] for found in zxingcpp.read_barcodes(picture)} == set(codes)


async def order(page, name, report="every table has followed"):
    await button(page, name).click()
    if name == "Last round":
        await page.locator("[data-confirm]").click()
    await expect(page.locator(".hall > footer")).to_contain_text(f"{name}: {report}")


async def move(old, new):
    """The code is on no screen until it is asked for."""
    for name in ("Menu", "Move to another computer", "Make a code"):
        await button(old, name).click()
    await button(old, "Show the code").wait_for()
    hidden = await old.content()
    await button(old, "Show the code").click()
    code = await old.locator(".hall-code").inner_text()
    assert code[7:] not in hidden
    await new.get_by_role("link", name="Several tables").click()
    await button(new, "I have an organiser’s code").click()
    await new.get_by_label("The organiser’s code").fill(code.lower())
    await new.keyboard.press("Enter")
    await expect(old.get_by_role("heading")).to_contain_text("run from another computer")
    return code


async def test_a_teacher_runs_three_tables_and_finishes_on_another_computer(room):
    page = await room.open("/", TV)
    await ask_for_tables(page, players=73, months=1)
    await button(page, "Open the tables").click()
    await expect(page.get_by_label("How many players?")).to_be_focused()
    await page.keyboard.press("Control+A")
    await page.keyboard.type("13")
    await button(page, "Open 3 tables").click()
    codes = await codes_on(page, 3)
    await scan_all(page, codes)

    seats = [(codes[0], AWKWARD_NAMES[0]), (codes[0], AWKWARD_NAMES[1]), (codes[1], "Zoé")]
    phones = [
        await room.api.connect(code, (await room.api.join(code, name))["token"])
        for code, name in seats
    ]
    await expect(tile(page, 2)).to_contain_text("Zoé")
    await order(page, "Start all", "1 of 3. Tables 2, 3 have not followed")
    await expect(page.locator(".tile-problem")).to_have_text(
        ["Too few players", "Nobody sits here"]
    )
    await order(page, "Fill with bots", "1 of 3")
    await order(page, "Start all", "2 of 3")
    await expect(tile(page, 1)).to_contain_text(re.compile("Month 1 of 1.*Waiting forWWW"))
    await expect(page.locator(".hall-ranking li")).to_have_count(4)
    await assert_sound(page, OLD_PROJECTOR)

    await button(page, "Table 1: players").click()
    await manage(page, "WWW", "Change the name")
    await type_name(page, "Walid")
    await phones[0].until(lambda: phones[0].table["seats"][0]["name"] == "Walid")
    await expect(page.get_by_role("dialog")).to_have_count(1)
    await button(page.get_by_role("dialog"), "Close").click()
    await button(page, "Table 2: players").click()
    await manage(page, phones[2].table["seats"][1]["name"], "Give the seat to a person")
    await expect(button(page, "Show the code")).to_contain_text("Turn the projector off")
    await expect(page.locator(".move-code")).to_have_count(0)
    await button(page, "Show the code").click()
    await expect(page.locator(".move-code")).to_be_visible()
    for left in 1, 0:
        await button(page.get_by_role("dialog").last, "Close").click()
        await expect(page.get_by_role("dialog")).to_have_count(left)
    await tile(page, 1).locator(".tile-board").click()
    await expect(page.locator(".standings")).to_contain_text("Walid")
    await assert_fits(page)
    await button(page, "T1").click()
    await order(page, "Pause all", "2 of 3")

    await page.goto("/")
    await expect(page.get_by_role("link", name="Back to")).to_have_count(0)
    await page.get_by_role("link", name=re.compile("Continue with .5e B")).click()
    other = await room.open("/", TV)
    await move(page, other)
    await order(other, "Resume all", "2 of 3")
    for phone in (phones[0], phones[2]):
        await phone.until(lambda phone=phone: not phone.view.get("paused"))
        assert (await phone.move(0, "resign"))["type"] == "ack"
    await expect(other.get_by_role("heading", name="The room’s podium")).to_be_visible()
    await expect(other.locator(".hall-ranking bdi").last).to_have_text("Zoé")
    # Both winners have the cash that they began with.
    await expect(other.locator(".hall-steps [data-place='1'] bdi")).to_have_count(2)
    await expect(other.locator(".money-flows")).to_contain_text("Cash at the start")
    await assert_sound(other, OLD_PROJECTOR)
    money_in, money_out = [
        await one.bounding_box() for one in await other.locator(".flows h3").all()
    ]
    assert money_in["y"] == money_out["y"], "money out would be pushed off the projector"

    # Another game's fortunes are ranked apart.
    organiser = await room.api.connect(codes[1], (await recall(other, "tickets"))[codes[1]]["host"])
    assert (await organiser.order("rematch", game="franchises"))["type"] == "ack"
    await expect(other.locator(".hall-ranking h3")).to_have_text(["La Bonne Paye", "Franchises"])
    await button(other, "Results").click()
    await expect(other.locator(".hall-steps bdi")).to_have_text([AWKWARD_NAMES[1], "Walid"])
    rows = (await download_workbook(other))["Ranking"]
    assert [row["Game"] for row in rows] == ["La Bonne Paye"] * 2 + ["Franchises"] * 2
    assert [row["Place"] for row in rows[:3]] == [1, 2, 1]


async def look_at(page, scene):
    """On both projectors. `TABLEE_SCREENSHOTS` names a folder in which to keep the pictures."""
    for size in (OLD_PROJECTOR, TV):
        await assert_fits(page, size)
        if folder := os.environ.get("TABLEE_SCREENSHOTS"):
            await page.screenshot(path=Path(folder, f"hall-{scene}-{size[0]}.png"))
        assert await page.evaluate("document.documentElement.scrollHeight") == size[1]
    await assert_sound(page)


async def press_what_is_yellow(page):
    podium = page.locator("main.podium")
    yellow = page.locator(f"{LIKELY_MOVE}, [data-pass] .primary")
    while not await podium.count():
        # The button may go at any moment, as when the teacher pauses the game.
        await yellow.evaluate_all("(buttons) => buttons[0]?.click()")
        await asyncio.sleep(0.5)


async def hand_back(page, name, phone):
    """A seat of table 1, once its own phone has been away for a minute."""
    await button(page, "Table 1: players").click()
    await button(page, re.compile(f"Options for .{name}")).click()
    await button(page.get_by_role("dialog").last, "Hand the seat over").click(timeout=120_000)
    await button(page, "Show the code").click()
    await button(phone, "I already have a seat").click()
    await type_name(phone, await page.locator(".move-code").inner_text())
    await expect(phone.locator(".seat-bar")).to_contain_text(name)
    await expect(page.get_by_role("dialog")).to_have_count(1)
    await button(page.get_by_role("dialog"), "Close").click()


def by_advice(sight):
    return sight.advice if sight.is_awaited else None


async def make_tables_through_faults(page, server, link):
    """The answer for the third table is lost, and the server is restarted before the eighth."""
    asked = 0

    async def meddle(route):
        nonlocal asked
        asked += 1
        if asked == 3:
            link.lose_next_answer()
        elif asked == 8:
            await asyncio.to_thread(server.kill)
        await route.continue_()

    await page.route("**/api/tables", meddle)
    await button(page, "Open 12 tables").click()
    await expect(page.locator(".hall > footer")).to_contain_text("The server is not answering")
    link.cut()
    await asyncio.to_thread(server.start)
    link.restore()
    await page.reload()
    return await codes_on(page, 12)


@pytest.mark.release
async def test_twelve_tables_of_six_from_one_address_under_the_default_limits(chromium, tmp_path):
    async with AsyncExitStack() as stack:
        key = "the-key-of-this-lessons-server"
        server = Server(tmp_path, no_rate_limits=False, bot_delay=None, admin_key=key)
        stack.enter_context(server)
        link = stack.enter_context(Link(server.port))
        room = await stack.enter_async_context(Room(chromium, server, f"http://{HOST}:{link.port}"))
        programs = await stack.enter_async_context(client.Server(server.url))

        page = await room.open("/", TV)
        await ask_for_tables(page, players=72, months=2)
        await look_at(page, "setup")
        codes = await make_tables_through_faults(page, server, link)
        operator = {"Authorization": f"Bearer {key}"}
        listed = await programs.request("GET", "/api/admin/tables", headers=operator)
        assert sorted(row["code"] for row in listed["tables"]) == sorted(codes)

        # Two phones at table 1, one tablet for all of table 2, and programs everywhere else.
        devices = [await room.open(f"/{codes[0]}") for _ in range(2)]
        devices.append(tablet := await room.open(f"/{codes[1]}", TABLET))
        await expect(tablet.get_by_role("heading", name="Table 2")).to_be_visible()
        for device, name in zip(devices, AWKWARD_NAMES, strict=False):
            await type_name(device, name)
        for name in AWKWARD_NAMES[3:]:
            await button(tablet, "Another player on this device").click()
            await type_name(tablet, name)
            await expect(tablet.get_by_role("dialog")).to_have_count(0)

        async def arrive(code, name):
            ticket = await programs.join(code, name)
            return await stack.enter_async_context(client.Client(programs, code, ticket.token))

        others = [(codes[0], name) for name in AWKWARD_NAMES[2:6]]
        others += [(code, name) for code in codes[2:] for name in AWKWARD_NAMES[:6]]
        pupils = await asyncio.gather(*(arrive(code, name) for code, name in others))
        await expect(page.get_by_role("heading", level=1)).to_contain_text("72 players, 12 tables")
        await look_at(page, "codes")
        for size in (OLD_PROJECTOR, TV):
            await assert_fits(page, size)
            await scan_all(page, codes)
        await page.emulate_media(media="print")
        await scan_all(page, codes, full_page=True)
        cards = await page.pdf(format="A4", path=tmp_path / "cards.pdf")
        assert len(re.findall(rb"/Type /Page\b", cards)) == 3
        await page.emulate_media(media="screen")

        await order(page, "Start all")
        playing = [client.play(pupil, by_advice, delay=1) for pupil in pupils]
        forgotten = devices.pop(0)
        games = asyncio.gather(*playing, *map(press_what_is_yellow, devices))
        stack.callback(games.cancel)
        await pupils[-1].reach(pupils[-1].version + 10)
        await order(page, "Pause all")
        await look_at(page, "paused")

        await forgotten.close()
        await asyncio.to_thread(server.stop)
        await asyncio.to_thread(server.start)
        await page.goto("/")
        await page.get_by_role("link", name=re.compile("Continue with .5e B")).click()
        other = await room.open("/", TV)
        code = await move(page, other)
        await page.get_by_label("The organiser’s code").fill(code)
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("alert")).to_contain_text("wrong, used or replaced")

        borrowed = await room.open(f"/{codes[0]}")
        await hand_back(other, "WWW", borrowed)
        games = asyncio.gather(games, press_what_is_yellow(borrowed))
        stack.callback(games.cancel)
        await order(other, "Last round")
        await order(other, "Resume all")
        await look_at(other, "play")
        await tile(other, 12).locator(".tile-board").click()
        await expect(other.locator(".standings li")).to_have_count(6)
        await assert_fits(other)
        await other.go_back()

        results = (await asyncio.wait_for(games, 600))[0][: len(pupils)]
        await expect(other.get_by_role("heading", name="The room’s podium")).to_be_visible()
        await expect(other.locator(".hall-ranking li")).to_have_count(72)
        await expect(other.locator(".money-flows")).to_contain_text("Salary")
        await look_at(other, "results")
        sheets = await download_workbook(other)
        assert len(sheets["Ranking"]) == len(sheets["Money in and out"]) == 72
        scores = {score for result in results for score in result["scores"].values()}
        assert scores <= {row["Fortune"] for row in sheets["Ranking"]}
        assert '"event": "fault"' not in server.log.read_text()
