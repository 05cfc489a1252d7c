"""A bad network loses no tap and doubles none. The client's unit tests have the finer cases."""

import asyncio
import json
import os
import re
import shutil
from contextlib import suppress

import pytest
from playwright.async_api import Error
from yarl import URL

from games.franchises.tests.position import BEN, Position
from tablee_gateway.pages import BUNDLED
from tests.browser.checks import assert_sound
from tests.browser.expecting import expect
from tests.browser.room import (
    HOST,
    SMALL_PHONE,
    TV,
    Room,
    button,
    skip,
    stop_the_clock,
    type_name,
)
from tests.stack import SeededServer

ROLL = "[data-command=roll_black]"
END = "[data-command=end_turn]"


async def before_the_black_die(room):
    """One roll follows, and then END."""
    return await room.party_at(Position(players=2).land(1), ("Léa", "Tom"))


def rolls(party):
    events = [event for update in party.tv.received("update") for event in update["events"]]
    return [event for event in events if event["type"] == "roll" and len(event["dice"]) == 1]


async def assert_rolled_once(party, phone):
    await expect(phone.locator(END)).to_be_visible()
    await expect(phone.locator(".notice.offline")).to_have_count(0)
    # With no wait, since a refusal goes by itself in the end.
    assert await phone.locator(".notice.refusal").count() == 0
    await party.tv.ping()
    await party.tv.until(lambda: rolls(party))
    assert (len(rolls(party)), party.tv.view["turn"]) == (1, 0)


async def test_taps_made_offline_count_once_when_the_network_is_back(far_room, link):
    party = await before_the_black_die(far_room)
    phone = await far_room.phone(party, 0)
    await phone.locator(ROLL).wait_for()
    link.cut()
    await expect(phone.locator(".notice")).to_contain_text("Connection lost")
    await phone.locator(ROLL).click(click_count=3, force=True)
    await expect(phone.locator(".notice")).to_contain_text("Your choice is kept")
    assert rolls(party) == []
    link.restore()
    await assert_rolled_once(party, phone)


async def test_a_locked_phone_has_its_seat_and_the_game_within_3_seconds_of_waking(far_room, link):
    party = await far_room.party_at(Position(players=2).rolled(), ("Léa", "Tom"))
    phone = await far_room.phone(party, BEN, clock=True)
    await expect(phone.locator(".status")).to_have_text("Léa is playing")
    await stop_the_clock(phone, real_pings=True)

    link.silence()
    await party.move(0, "end_turn")
    link.restore()
    await expect(phone.locator(".status")).to_have_text("Léa is playing")

    await phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    # The page's clock stands still after this, so whatever it needs must fit in that time.
    await phone.clock.run_for(2000)
    await expect(phone.locator(".status")).to_have_text("Your turn!")


@pytest.mark.parametrize("slow_taps", [0, 2], ids=["a double tap", "drumming on a slow answer"])
async def test_a_second_tap_is_ignored_even_on_the_button_that_the_answer_drew(room, slow_taps):
    party = await before_the_black_die(room)
    moves, may_pass = [], asyncio.Event()

    def hold_moves(socket):
        far = socket.connect_to_server()

        async def forward(text):
            if json.loads(text)["type"] == "command":
                moves.append(text)
                await may_pass.wait()
            far.send(text)

        socket.on_message(forward)

    phone = await room.phone(party, 0, hurried=False, stored={"pace": 1000}, sockets=hold_moves)
    await phone.locator(ROLL).wait_for()
    await stop_the_clock(phone)
    await phone.locator(ROLL).click()
    for _ in range(slow_taps):
        await phone.clock.run_for(500)
        await phone.locator(ROLL).click()
    if slow_taps:
        await phone.clock.run_for(500)
    may_pass.set()
    await expect(phone.locator("html")).to_have_attribute("data-busy", "false")
    await phone.locator(END).click()
    await assert_rolled_once(party, phone)
    assert len(moves) == 1

    await phone.clock.run_for(500)
    await phone.locator(END).click()
    await party.tv.until(lambda: party.tv.view["turn"] == BEN)


async def lose_the_answer(route):
    """Only Chromium knows the room's host name, so Playwright passes the request on by address."""
    url = URL(route.request.url)
    headers = route.request.headers | {"host": url.authority}
    assert (await route.fetch(url=str(url.with_host("127.0.0.1")), headers=headers)).ok
    await route.abort()


async def test_a_seat_whose_answer_is_lost_is_found_even_once_the_game_has_started(room):
    party = await room.party(start=False)
    phone = await room.open(f"/join/{party.code}", clock=True)
    await phone.route("**/seats", lose_the_answer)
    await type_name(phone, "Inès")
    await expect(phone.locator("form [role=alert]")).to_contain_text("not answering")
    await party.accepted(party.tv.order("start"))
    await expect(phone.locator("h1")).to_have_text("This game has started")
    await phone.unroute_all(behavior="wait")
    await skip(phone, 3000)
    await expect(phone.locator(".seat-bar")).to_contain_text("Inès")


async def test_a_page_waits_through_an_empty_server_and_reloads_into_its_seat_after_an_upgrade(
    chromium, tmp_path
):
    web = shutil.copytree(os.environ.get("TABLEE_WEB_DIR", BUNDLED), tmp_path / "web")
    index = web / "index.html"

    async def restart(data_dir):
        server.kill()
        server.options["data_dir"] = tmp_path / data_dir
        await asyncio.to_thread(server.start)
        for page in phone, tv:
            # The page may already be reloading.
            with suppress(Error):
                await page.evaluate("dispatchEvent(new Event('online'))")

    with SeededServer(tmp_path, web_dir=web) as server:
        async with Room(chromium, server) as room:
            party = await room.party()
            phone, tv = await room.phone(party, 1, SMALL_PHONE), await room.tv(party)
            await restart("empty")
            for page in phone, tv:
                await page.locator("[data-trouble=missing]").wait_for()
            await assert_sound(phone)
            home = await room.tab(phone.context)
            async with home.expect_response(f"**/api/tables/{party.code}"):
                await home.goto("/")

            index.write_text(index.read_text().replace("<title>Tablée", "<title>Tablée 2"))
            await restart("data")
            await expect(phone).to_have_title("Tablée 2")
            await expect(phone.locator(".seat-bar")).to_contain_text("Tom")
            await expect(tv.locator(".stage")).to_be_visible()
            await home.reload()
            await expect(home.get_by_role("link", name=f"Back to {party.code}")).to_be_visible()


async def test_pages_and_sockets_work_under_a_sub_path(chromium, server):
    strays = []

    async def pipe(source, sink):
        while data := await source.read(65536):
            if re.match(rb"(GET|POST) /(?!games/)", data):
                strays.append(data.split(b"\r\n")[0])
            sink.write(re.sub(rb"^(GET|POST) /games/", rb"\1 /", data))
        sink.close()

    async def proxy(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", server.port)
        pipes = pipe(reader, far_writer), pipe(far_reader, writer)
        await asyncio.gather(*pipes, return_exceptions=True)

    async with await asyncio.start_server(proxy, "127.0.0.1", 0) as relay:
        origin = f"http://{HOST}:{relay.sockets[0].getsockname()[1]}"
        async with Room(chromium, server, origin) as room:
            tv = await room.open("/games/tv", TV)
            await button(tv, "On a shared screen").click()
            await button(tv, "Add easy bot").click()
            await expect(tv).to_have_url(re.compile(r"/games/tv/[A-Z]{6}$"))
            await tv.wait_for_function("() => document.querySelector('img').naturalWidth")
            await tv.reload()
            await expect(tv.locator(".roster .player")).to_have_count(1)
    assert strays == []
