"""A part that cannot be fetched or drawn fails alone, and comes back by itself."""

import re

from tests.browser.checks import assert_sound
from tests.browser.expecting import expect
from tests.browser.room import SMALL_PHONE, button, choose_in_menu, go, run_until, skip

APOLOGY = "as soon as the server answers"
SLOWEST_RETRY_MS = 6000


def sockets_of(page):
    """The sockets that the page opens from now on."""
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    return sockets


async def block(page, pattern):
    await page.route(re.compile(pattern), lambda route: route.abort())


async def test_the_manual_opened_without_a_network_comes_with_the_network(far_room, link):
    party = await far_room.party()
    phone = await far_room.phone(party, 0, SMALL_PHONE, clock=True)
    await phone.evaluate("window.isSamePage = true")
    link.cut()
    await choose_in_menu(phone, "How to play")
    await expect(phone.get_by_role("dialog")).to_contain_text(APOLOGY)
    await assert_sound(phone)
    link.restore()
    await skip(phone, SLOWEST_RETRY_MS)
    await expect(phone.locator(".manual section").first).to_be_visible()
    assert await phone.evaluate("window.isSamePage")


async def test_a_podium_keeps_its_socket_and_comes_later_and_so_does_its_replay(far_room, link):
    party = await far_room.party()
    phone = await far_room.phone(party, 0, SMALL_PHONE, clock=True)
    sockets = sockets_of(phone)
    await block(phone, "/assets/Podium")
    async with phone.expect_event("requestfailed"):
        await party.end_by_resigning()
    await expect(phone.locator(".part-missing")).to_contain_text(APOLOGY)
    await phone.unroute_all()
    await skip(phone, SLOWEST_RETRY_MS)
    await expect(phone.locator(".podium h1")).to_have_text("Léa wins!")
    assert sockets == []

    link.cut()
    await button(phone, "Watch again").click()
    await expect(phone.get_by_role("status")).to_contain_text(APOLOGY)
    await block(phone, "/replay/updates")
    link.restore()
    await skip(phone, SLOWEST_RETRY_MS)
    # The replay's script has loaded, but its moves have not.
    apology = phone.locator(".replay-bar [role=status]", has_text=APOLOGY)
    await run_until(apology, 250)
    await button(phone, "Close").click()
    await button(phone, "Watch again").click()
    await run_until(apology, 250)
    await phone.unroute_all()
    await skip(phone, SLOWEST_RETRY_MS)
    await expect(phone.get_by_role("slider")).to_be_visible()


async def test_a_seat_stays_present_while_its_game_cannot_be_loaded(room):
    party = await room.party()
    await party.phones[1].socket.close()
    await party.tv.until(lambda: party.tv.presence["seats"] == [0])
    ticket = {"screen": "join", "seats": {1: party.tokens[1]}}
    phone = await room.device(stored={"tickets": {party.code: ticket}}, clock=True)
    sockets = sockets_of(phone)
    await block(phone, "/screens/game-")
    await phone.goto(f"/join/{party.code}")
    await phone.locator("[data-trouble=down]").wait_for()
    await party.tv.until(lambda: party.tv.presence["seats"] == [0, 1])
    await phone.unroute_all()
    await skip(phone, SLOWEST_RETRY_MS)
    await expect(phone.locator(".seat-bar")).to_contain_text("Tom")
    assert len(sockets) == 1


async def test_every_file_and_answer_that_a_page_asks_for_by_itself_is_asked_for_again(room):
    page, failed = await room.device(clock=True), set()
    async with room.api.http.get(room.server.url) as response:
        first_page = await response.text()

    async def fail_once(route):
        name = route.request.url.rpartition("/")[2]
        # The browser asks for a font, and for what the first page names, and will not ask again.
        if name in failed or name in first_page or name.endswith(".woff2"):
            await route.continue_()
        else:
            failed.add(name)
            await route.abort()

    await page.route(re.compile(r"/assets/|/api/games|qr\.svg"), fail_once)
    await page.goto("/")
    await run_until(page.locator(".game-art svg"), 500)
    await button(page, "Français").click()
    await run_until(page.locator("html[lang=fr]"), 500)
    await go(page, f"/tv/{(await room.api.create())['code']}")
    while not await page.evaluate("document.querySelector('.invitation img')?.naturalWidth"):
        await skip(page, 500)
    kinds = {re.split(r"[-.]", name)[0] for name in failed}
    assert kinds >= {"en", "fr", "card", "Home", "games", "qr"}


async def test_a_page_that_trips_up_keeps_its_socket_and_picks_itself_up(room):
    party = await room.party(start=False)
    phone = await room.phone(party, 0, SMALL_PHONE, clock=True)
    sockets = sockets_of(phone)
    await phone.evaluate("""() => {
      const make = document.createElementNS.bind(document);
      document.createElementNS = (...wanted) => {
        if (window.isBroken && wanted[1] === "li") throw new Error("a fault on purpose");
        return make(...wanted);
      };
      window.isBroken = true;
    }""")
    await room.api.join(party.code, "Inès")
    await phone.locator("[data-trouble=crash]").wait_for()
    await assert_sound(phone)
    await phone.evaluate("window.isBroken = false")
    await skip(phone, SLOWEST_RETRY_MS)
    await expect(phone.locator(".roster")).to_contain_text("Inès")
    assert sockets == []
    assert room.faults
    room.faults[:] = [fault for fault in room.faults if "on purpose" not in fault]
