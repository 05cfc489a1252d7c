"""Screens in real rooms: a TV that crops its edges, forced colours, and time to read a reveal."""

import io
import json

from PIL import Image, ImageChops

from games.payday.tests.browser.playing import PLAIN_NAMES, STEPPED, on_phone, on_tv, play
from games.payday.tests.browser.scenes import Scene
from games.payday.tests.position import ANNE, BOB, CLEO, DEBTOR, PINBALL
from tests.browser.checks import devtools, settled
from tests.browser.expecting import expect
from tests.browser.room import AWKWARD_NAMES, FULL_HD, TV, button, go, recall, run_until
from tests.browser.safe_area import assert_uncropped

SUN = 0xFF, 0xC9, 0x33


async def test_every_screen_of_a_tv_keeps_within_its_safe_area(warm_room):
    party = await warm_room.party("franchises", AWKWARD_NAMES, start=False)
    tv = await warm_room.tv(party)
    await expect(tv.locator(".roster .player")).to_have_count(8)
    await assert_uncropped(tv)
    await party.accepted(party.tv.order("start"))
    await tv.locator(".fr-stage").wait_for()
    await assert_uncropped(tv)
    await tv.set_viewport_size({"width": FULL_HD[0], "height": FULL_HD[1]})
    for sheet in "Accounts", "Menu":
        await button(tv, sheet).click()
        await tv.get_by_role("dialog").wait_for()
        await assert_uncropped(tv)
        await tv.keyboard.press("Escape")
    await party.end_by_resigning()
    await tv.locator(".podium").wait_for()
    await assert_uncropped(tv)
    tickets = await recall(tv, "tickets")
    for _ in range(4):
        paused = await warm_room.party("payday", AWKWARD_NAMES[:6])
        await paused.accepted(paused.tv.order("pause"))
        tickets[paused.code] = {"screen": "tv", "host": paused.host_token, "seats": {}}
    await tv.evaluate("(all) => { localStorage['tablee.1.tickets'] = all }", json.dumps(tickets))
    await tv.set_viewport_size({"width": TV[0], "height": TV[1]})
    for path, part in ("/", ".your-tables a:nth-child(5) b"), ("/tv", "input"):
        await go(tv, path)
        await tv.locator(part).wait_for()
        await assert_uncropped(tv)


async def picture(page):
    await settled(page)
    return Image.open(io.BytesIO(await page.screenshot())).convert("RGB")


async def test_our_colours_outlast_a_forced_dark_mode_and_yellow_outlasts_high_contrast(warm_room):
    _, phone = await on_phone(warm_room, Scene(), names=PLAIN_NAMES)
    await phone.locator("[data-command=roll]").wait_for()
    ours = await picture(phone)
    session, _ = await devtools(phone)
    await phone.emulate_media(color_scheme="dark")
    await session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    darkened = await picture(phone)
    await session.send("Emulation.setAutoDarkModeOverride", {})
    await phone.emulate_media(forced_colors="active")
    contrasted = await picture(phone)
    box = await phone.locator("[data-command=roll]").bounding_box()
    await phone.emulate_media(forced_colors="none", color_scheme="light")
    # A second painting may smooth a curve's edge a little differently.
    _, worst = ImageChops.difference(darkened, ours).convert("L").getextrema()
    assert worst < 64
    assert contrasted.getpixel((0, 0)) != ours.getpixel((0, 0))
    assert contrasted.getpixel((box["x"] + 8, box["y"] + box["height"] / 2)) == SUN


async def test_an_auctions_bids_tie_and_winner_each_have_time_with_no_countdown(warm_room):
    scene = Scene(DEBTOR, {}, {}, months=1, turn_seconds=600).land_on(31)
    scene.do(ANNE, "auction", card=PINBALL)
    party, tv = await on_tv(warm_room, scene.do(BOB, "bid", amount=600), PLAIN_NAMES, **STEPPED)
    await tv.clock.run_for(5000)
    await play(party, scene.do(CLEO, "bid", (2, 5), amount=600), tv)
    await run_until(tv.locator(".pd-bid"), 250)
    assert await run_until(tv.get_by_text("A tie"), 250) >= 3000
    assert await run_until(tv.locator(".pd-winner"), 250) >= 2750
    await expect(tv.locator(".status")).to_have_text("Let’s see…")
    assert await run_until(tv.locator(".pd-slip"), 250) >= 2750
    assert await run_until(tv.get_by_role("timer"), 250) >= 4000
