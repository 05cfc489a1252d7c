"""Whenever a player is asked something, the question, its figures and every answer are in sight."""

import os

import pytest
import pytest_asyncio

from games.payday.tests.browser.scenes import NAMES
from tests.browser.checks import accessibility_faults, layout_faults, settled
from tests.browser.expecting import expect
from tests.browser.questions.kinds import QUESTIONS
from tests.browser.questions.promise import (
    COMPUTER,
    LARGE_TEXT,
    LARGEST_TEXT,
    SMALLEST,
    SMALLEST_WHOLE,
    Screen,
    broken_promises,
    show_at,
)
from tests.browser.sockets import catch_up
from tests.browser.warm import WarmRoom
from tests.browser.yellow import yellow_button

SCREENS = [
    COMPUTER,
    Screen(568, 260, LARGEST_TEXT),
    Screen(768, 954),
    Screen(800, 600, LARGE_TEXT),
    Screen(390, 664),
    Screen(320, 454, LARGEST_TEXT),
    Screen(620, 500),
    Screen(1024, 600, LARGEST_TEXT),
    Screen(412, 915),
    Screen(844, 340),
    Screen(1366, 657),
]
# What a keyboard leaves of a small, a common and a sideways phone, and of a tablet.
ABOVE_KEYBOARD = [
    Screen(320, 245, LARGEST_TEXT),
    Screen(360, 330),
    Screen(667, 170, LARGEST_TEXT),
    Screen(1024, 330),
]
# A shared device has other controls for these: a secret, a die for everyone, a seller's answer.
SHARED = "payday-bid", "payday-commission_throw", "franchises-card", "franchises-offer_received"
LONG_NAMES = [*NAMES, "Marie-Charlotte de Wavre", "Grand-père Barthélemy II"]
# Few questions can follow both a move to undo and something new, so the page is told of the two.
# Each game has a lesson for one of these events, and passes the other over.
_UNDO_AND_LESSON = """{
  const news = [{ type: "tipped" }, { type: "lottery_opened", jackpot: 1000 }];
  const { parse } = JSON;
  JSON.parse = (...text) => {
    const frame = parse(...text);
    for (const hand of Object.values(frame?.you?.seats ?? {})) hand.undo ??= frame.version;
    return frame;
  };
  const { json } = Response.prototype;
  Response.prototype.json = async function () {
    const page = await json.call(this);
    page.entries?.unshift({ version: 0, events: news });
    return page;
  };
}"""


class CrowdedRoom(WarmRoom):
    """Its pages are in French, and always have a move to undo and a lesson to give."""

    async def new_browser(self, size, **options):
        return await super().new_browser(size, script=_UNDO_AND_LESSON, **options)

    async def seat(self, party, screen, seats, size):
        # The last setting only keeps these pages apart from other tests'.
        options = {"language": "fr", "stored": {"lessons": True, "crowded": True}}
        page = await self._sit(party, screen, size[:2], seats, False, options)
        await show_at(page, size)
        return page


@pytest_asyncio.fixture(loop_scope="session")
async def room(chromium, server, shelf):
    async with CrowdedRoom(chromium, server, shelf) as room:
        yield room


async def come_to(question, page):
    for selector in question.taps:
        await page.locator(selector).first.click()
    for selector in question.musts:
        await page.locator(selector).first.wait_for(state="attached")
    await expect(page.locator("[aria-busy=true]")).to_have_count(0)
    await settled(page)
    if question.has_yellow:
        await yellow_button(page)


async def ask(room, question, *, shared=False):
    """A phone on which the question has just been asked, and perhaps a device with two players."""
    scene = question.scene()
    party = await room.party_at(scene.opening, LONG_NAMES)
    pages = [await room.seat(party, "join", [question.seat], SMALLEST_WHOLE)]
    if shared:
        pages.append(await room.seat(party, "local", [question.seat, max(party.tokens)], COMPUTER))
    # A page that first reads the story after its player has moved takes them for an old hand.
    await pages[0].locator(".lesson-dot").wait_for()
    await party.follow(scene)
    for page in pages:
        await catch_up(page, party)
    await come_to(question, pages[0])
    for pending in ".undo", ".lesson-dot":
        await pages[0].locator(pending).wait_for()
    return pages


async def faults_when_shared(page, question):
    """On one computer, and on the same page when it is a phone that is passed around."""
    faults = []
    for screen, layout in (COMPUTER, ".desk"), (SMALLEST_WHOLE, ".phone"):
        await show_at(page, screen)
        await page.locator(f"{layout} .controls > *").first.wait_for()
        if await page.locator("[data-pass]").count():
            faults += await broken_promises(page, screen, ["[data-pass] h2"])
            await page.locator("[data-pass] .primary").click()
        await come_to(question, page)
        faults += await broken_promises(page, screen, question.musts) + await layout_faults(page)
    return [f"shared, {fault}" for fault in faults]


async def faults_on(phone, question, screens, above_keyboard):
    faults = []
    for screen in screens:
        faults += await broken_promises(phone, screen, question.musts, question.is_list)
        if screen in (SMALLEST_WHOLE, SMALLEST):
            faults += [f"at {screen}: {fault}" for fault in await layout_faults(phone)]
    if await phone.locator(".amount input").count():
        await show_at(phone, SMALLEST_WHOLE)
        await phone.locator(".amount input").focus()
        for screen in above_keyboard:
            faults += await broken_promises(phone, screen)
    return faults


@pytest.mark.parametrize(("turn", "name"), list(enumerate(QUESTIONS)), ids=list(QUESTIONS))
async def test_a_question_is_in_sight_whole(room, turn, name):
    """A screen is slow to lay out, so the questions take the less cramped ones in turn."""
    question = QUESTIONS[name]
    phone, *shared = await ask(room, question, shared=name in SHARED)
    if folder := os.environ.get("TABLEE_SCREENSHOTS"):
        await phone.screenshot(path=f"{folder}/{name}.png")
    screens = SMALLEST_WHOLE, SMALLEST, *(question.screens or [SCREENS[turn % len(SCREENS)]])
    faults = await accessibility_faults(phone)
    faults += await faults_on(phone, question, screens, ABOVE_KEYBOARD[turn % 2 :: 2])
    for page in shared:
        faults += await faults_when_shared(page, question)
    assert not faults, "\n".join(faults)


@pytest.mark.release
@pytest.mark.parametrize("name", QUESTIONS)
async def test_a_question_is_in_sight_on_every_other_screen(room, name):
    question = QUESTIONS[name]
    phone, *shared = await ask(room, question, shared=not question.taps)
    faults = await faults_on(phone, question, SCREENS, ABOVE_KEYBOARD)
    for page in shared:
        faults += await faults_when_shared(page, question)
    assert not faults, "\n".join(faults)


async def test_folded_bills_add_up_and_are_one_tap_away(room):
    (phone,) = await ask(room, QUESTIONS["payday-last_payday"])

    async def sums():
        figures = await phone.locator(".pd-slip p:visible > b:not(.soft)").all_inner_texts()
        *lines, total = (int("".join(c for c in one if c in "-0123456789")) for one in figures)
        assert sum(lines) == total
        return len(lines)

    folded = await sums()
    await phone.locator(".unfold button").click()
    await expect(phone.locator("[data-instead]")).to_be_hidden()
    assert await sums() > folded


async def test_a_price_that_is_put_aside_gives_the_moves_back_and_can_be_seen_again(room):
    (phone,) = await ask(room, QUESTIONS["franchises-price_too_high"])
    await phone.locator("[data-put-aside]").click()
    moves = ["[data-prices]", "[data-command=end_turn]"]
    assert not await broken_promises(phone, SMALLEST_WHOLE, moves)
    await phone.locator("[data-prices]").click()
    await expect(phone.locator("[data-command=pay_price]")).to_be_visible()


PLANTED = {
    # First, since a page that fits itself again under a later fault has nothing left to spare.
    "did not give way in its turn": ("[data-spare=rivals]", "display: none"),
    "is missing": (".pd-terms", "display: none"),
    "is out of sight": (".primary", "position: relative; top: -12rem"),
    "scrolls with no sign": (
        ".pd-window",
        "display: block; flex: none; height: 8rem; overflow: auto",
    ),
    "scrolls by itself": (".pd-window", "flex: none; height: 8rem; overflow: auto"),
    "has collapsed": (".pd-window", "flex: none; height: 1rem; overflow: auto"),
    "the page scrolls": (".controls", "min-height: 50rem"),
}


async def test_the_check_notices_each_way_to_break_the_promise(room):
    question = QUESTIONS["payday-deal"]
    (phone,) = await ask(room, question)
    restyle = "(part, style) => { part.style.cssText = style }"
    for fault, (selector, style) in PLANTED.items():
        await phone.locator(selector).evaluate(restyle, style)
        assert fault in " ".join(await broken_promises(phone, SMALLEST_WHOLE, question.musts))
        await phone.locator(selector).evaluate(restyle, "")
