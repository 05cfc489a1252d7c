"""A hidden tab calls its player. Playwright keeps tabs visible, so hiding is imitated."""

import asyncio

import pytest
import pytest_asyncio

from games.franchises.tests.browser.town import Town
from games.franchises.tests.position import ANA, AT, Position
from tests.browser.checks import settled
from tests.browser.expecting import expect
from tests.browser.room import Room, button, open_chromium, stop_the_clock
from tests.support.processes import PATIENCE

_COUNT_NOTES = """() => {
  window.notes = 0;
  window.OscillatorNode = class extends OscillatorNode {
    start(time) { notes++; super.start(time); }
  };
}"""
# It notes what the page gets from `getNotifications`, and never calls that itself: asked while a
# notification is on its way to the screen, Chromium may take it for a dismissed one and forget it.
_NOTE_NOTIFICATIONS = """(isAndroid) => {
  Object.assign(window, { asked: 0, onShow: new Set() });
  const { close } = Notification.prototype;
  Notification.prototype.close = function () { onShow.delete(this); close.call(this); };
  const { getNotifications } = ServiceWorkerRegistration.prototype;
  ServiceWorkerRegistration.prototype.getNotifications = async function (filter) {
    const found = await getNotifications.call(this, filter);
    for (const notification of found) onShow.add(notification);
    return found;
  };
  window.Notification = class extends Notification {
    static requestPermission() { asked++; return super.requestPermission(); }
    constructor(...given) {
      if (isAndroid) throw new TypeError("Illegal constructor");
      super(...given);
      onShow.add(this);
    }
  };
}"""
_NOTIFIED = "[...onShow].map(({ title }) => title)"


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def whole_chromium():
    """The headless shell has no notifications."""
    async with open_chromium("chromium") as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="session")
async def secure_room(whole_chromium, server):
    """Browsers trust loopback as they do HTTPS."""
    async with Room(whole_chromium, server, server.url) as room:
        yield room


async def hide(page, is_hidden=True):
    await page.evaluate(
        """(value) => {
          Object.defineProperty(document, "hidden", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }""",
        is_hidden,
    )


async def until_notified(page, titles):
    async with asyncio.timeout(PATIENCE):
        while await page.evaluate(_NOTIFIED) != titles:
            await settled(page)


async def test_a_hidden_tab_calls_by_title_and_sound_with_no_help_from_timers(room):
    party = await room.party(names=("Léa", "Tom", "Inès"))
    page = await room.phone(party, 1, clock=True, sound=True)
    await button(page, "Menu").click()
    await expect(button(page, "Mute")).to_be_visible()
    await expect(button(page, "Notify me")).to_have_count(0)
    await page.evaluate(_COUNT_NOTES)
    await stop_the_clock(page)
    await hide(page)
    await expect(page).to_have_title("Tablée")
    await party.accepted(party.phones[0].move(0, "resign"))
    await expect(page).to_have_title("▶ Your turn! · Tablée")
    assert await page.evaluate("notes") == 6

    await hide(page, False)
    await expect(page).to_have_title("Tablée")
    await hide(page)
    await expect(page).to_have_title("▶ Your turn! · Tablée")
    assert await page.evaluate("notes") == 6
    await party.accepted(party.phones[1].move(1, "resign"))
    await expect(page).to_have_title("Tablée")


async def test_an_offer_calls_the_seller_and_is_recalled_until_it_is_seen(room):
    here = AT[10_000]
    town = await Town.at(room, Position().run(ANA, here).end_turn())
    page = await town.phone(ANA, clock=True, sound=True)
    await button(page, "Menu").click()
    await page.evaluate(_COUNT_NOTES)
    await stop_the_clock(page)
    await hide(page)
    async with town.playing() as game:
        game.send("offer_business", square=here, amount=20_000)
    await expect(page).to_have_title("▶ Your answer? · Tablée")
    await page.clock.run_for(20_000)
    assert await page.evaluate("notes") == 12
    await hide(page, False)
    await page.clock.run_for(60_000)
    assert await page.evaluate("notes") == 12


@pytest.mark.parametrize("is_android", [False, True])
async def test_a_notification_needs_the_switch_and_goes_with_the_turn(secure_room, is_android):
    party = await secure_room.party(names=("Léa", "Tom", "Inès"))
    page = await secure_room.phone(party, 1, permissions=["notifications"])
    await page.evaluate(_NOTE_NOTIFICATIONS, is_android)
    await button(page, "Menu").click()
    switch = button(page, "Notify me of my turn")
    await expect(switch).to_have_attribute("aria-pressed", "false")
    assert await page.evaluate("asked") == 0
    await switch.click()
    await expect(switch).to_have_attribute("aria-pressed", "true")
    await hide(page)
    await party.accepted(party.phones[0].move(0, "resign"))
    await until_notified(page, ["Your turn!"])
    await party.accepted(party.tv.order("pause"))
    await until_notified(page, [])
    await party.accepted(party.tv.order("resume"))
    await until_notified(page, ["Your turn!"])
    await hide(page, False)
    await until_notified(page, [])
    assert await page.evaluate("asked") == 1


async def test_the_switch_says_when_notifications_are_blocked(secure_room):
    page = await secure_room.phone(await secure_room.party(), 0)
    # Playwright denies all that it does not grant.
    await page.context.grant_permissions([])
    await button(page, "Menu").click()
    switch = button(page, "Notify me of my turn")
    await expect(switch).to_contain_text("Blocked in this browser’s settings.")
