"""Whatever the screen, the text size and the keyboard, the main button is in sight unscrolled."""

import json
from functools import partial
from itertools import count

import pytest

from tests.browser.checks import devtools, evaluate_aside, layout_faults, settled
from tests.browser.expecting import expect
from tests.browser.franchises.town import Town
from tests.browser.payday.playing import PLAIN_NAMES, on_computer, on_phone
from tests.browser.payday.scenes import Scene
from tests.browser.room import PHONE, SMALL_PHONE
from tests.rules.franchises.position import ANA, AT, Position
from tests.rules.payday.position import BOB, CLEO, DEBTOR, PINBALL

UPRIGHT = [(320, 454), (320, 568), (360, 640), (390, 664), (430, 932), (768, 954)]
SIDEWAYS = [(568, 260), (667, 331), (844, 340), (683, 657), (940, 657), (1024, 600), (1366, 657)]
# What an on-screen keyboard leaves of a small, a common and a sideways phone, and of a tablet.
ABOVE_KEYBOARD = [(320, 245), (360, 330), (390, 370), (667, 170), (1024, 330)]
TIGHTEST = UPRIGHT[0], SIDEWAYS[0]
USUAL_TEXT, LARGE_TEXT = 16, 24
SCREENS = pytest.mark.parametrize("screen", ["phone", "computer"])
# French has the longer words, and a turn's timer takes room in the header.
LANGUAGE, TIMER = "fr", {"turn_seconds": 600}
TIMERS = TIMER | {"answer_seconds": 600}

# A new size is laid out in one frame, and scrolled by the end of it.
_HIDDEN_PARTS = """async (selectors) => {
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  return selectors.flatMap((selector) => {
    const control = scope.querySelector(selector);
    if (!control) return `${selector} is missing`;
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const sides = {
      top: [x, top + 2], bottom: [x, bottom - 2], left: [left + 2, y], right: [right - 2, y],
    };
    const isHidden = (side) => !control.contains(document.elementFromPoint(...sides[side]));
    const hidden = Object.keys(sides).filter(isHidden);
    return hidden.length ? `${selector} hides ${hidden}` : [];
  });
}"""
MAIN = ".button.primary"
FIELD_AND_MAIN = ["input:focus", MAIN]


async def hidden_parts(page, selectors=(MAIN,)):
    return await evaluate_aside(page, f"({_HIDDEN_PARTS})({json.dumps(selectors)})")


async def out_of_sight(page, sizes, selectors=(MAIN,), half=None):
    """What is out of sight at each size and text size. `half` keeps only every other case."""
    browser, _ = await devtools(page)
    await settled(page)
    faults = []
    for row, text in enumerate((LARGE_TEXT, USUAL_TEXT)):
        await browser.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        for column, (width, height) in enumerate(sizes):
            if half is not None and (row + column + half) % 2 and (width, height) not in TIGHTEST:
                continue
            await page.set_viewport_size({"width": width, "height": height})
            hidden = await hidden_parts(page, selectors)
            faults += [f"{width}×{height}, text of {text} px: {part}" for part in hidden]
    await page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    return faults


async def sweep(page, command, half):
    """What is out of sight while the main button gives this command.

    A size is slow to lay out. So for each question the two screens take opposite halves, and each
    screen takes the other half at the next question.
    """
    faults = []
    if await page.locator("[data-pass]").count():
        faults += await out_of_sight(page, UPRIGHT + SIDEWAYS)
        await page.locator(f"[data-pass] {MAIN}").click()
    await page.locator(f"{MAIN}[data-command={command}]").wait_for()
    await expect(page.locator("[aria-busy=true]")).to_have_count(0)
    faults += await out_of_sight(page, UPRIGHT + SIDEWAYS, half=half)
    if await page.locator(".controls input").count():
        await page.locator(".controls input").focus()
        faults += await out_of_sight(page, ABOVE_KEYBOARD, FIELD_AND_MAIN)
    return [f"{command} at {fault}" for fault in faults]


async def franchises_questions(town):
    """Plays on to each kind of question for Ana, and gives the command of its main button."""
    here = AT[10_000]
    yield "roll_white"
    async with town.playing() as game:
        game.land(here)
    yield "open_business"
    async with town.playing() as game:
        game.send("open_business", sector="bakery")
    yield "upgrade"
    async with town.playing() as game:
        game.end_turn().send("offer_business", square=here, amount=59_000)
    yield "accept_offer"


@SCREENS
async def test_the_main_button_of_franchises_is_in_sight_at_every_size(warm_room, screen):
    town = await Town.at(warm_room, Position(**TIMER))
    page, faults = await open_screen(warm_room, town.party, screen), []
    halves = count(screen == "phone")
    async for command in franchises_questions(town):
        await town.shown_on(page)
        faults += await sweep(page, command, next(halves))
    assert not faults, "\n".join(faults)


def payday_questions():
    """By the command of its main button, a scene that asks it of Anne."""

    def table(anne):
        return Scene(anne, {}, {}, pot=1_350, top=["lighthouse"], **TIMERS)

    yield "roll", table({"day": 18})
    yield "buy", table({}).land_on(12)
    yield "sell", table({"deals": [PINBALL, "food_truck"]}).land_on(20)
    yield "borrow", table({"cash": 100, "savings": 600}).land_on(19)
    yield "enter_lottery", table({}).land_on(30).do(BOB, "pass").do(CLEO, "pass")
    yield "repay", table({"cash": 3_000, "old_loans": 2, "mail": ["bill_phone"]}).land_on(31)
    auction = Scene({}, DEBTOR, {"cash": 0}, **TIMERS).land_on(7).land_on(31)
    yield "bid", auction.do(BOB, "auction", card=PINBALL)


@pytest.mark.parametrize("on_screen", [on_phone, on_computer])
async def test_the_main_button_of_payday_is_in_sight_at_every_size(warm_room, on_screen):
    faults = []
    for half, (command, scene) in enumerate(payday_questions(), on_screen is on_phone):
        _, page = await on_screen(
            warm_room, scene, names=PLAIN_NAMES, size=PHONE, language=LANGUAGE
        )
        faults += await sweep(page, command, half)
        await warm_room.clear()
    assert not faults, "\n".join(faults)


async def test_with_large_text_every_question_and_its_amounts_fit_the_smallest_phone(warm_room):
    options = {"size": SMALL_PHONE, "language": LANGUAGE, "stored": {"large_text": True}}
    faults = []

    async def inspect(page, command):
        await page.locator(f"{MAIN}[data-command={command}]").wait_for()
        await expect(page.locator("[aria-busy=true]")).to_have_count(0)
        found = await layout_faults(page) + await hidden_parts(page)
        faults.extend(f"{command}: {fault}" for fault in found)

    town = await Town.at(warm_room, Position(**TIMER))
    page = await town.phone(ANA, **options)
    async for command in franchises_questions(town):
        await inspect(page, command)
    await open_a_share(page)
    faults += await layout_faults(page)

    for command, scene in payday_questions():
        await warm_room.clear()
        _, page = await on_phone(warm_room, scene, names=PLAIN_NAMES, **options)
        await inspect(page, command)
    assert not faults, "\n".join(faults)


async def open_screen(room, party, screen):
    opening = partial(room.phone, seat=0) if screen == "phone" else room.computer
    return await opening(party, size=PHONE, language=LANGUAGE)


async def open_savings(page):
    await page.locator("[data-opens=savings]").click()


async def open_a_share(page):
    await page.locator("[data-tab=market]").click()
    await page.locator("[data-symbol]").first.click()


@pytest.mark.parametrize(
    ("game", "open_sheet"), [("payday", open_savings), ("franchises", open_a_share)]
)
@SCREENS
async def test_a_sheet_keeps_its_main_button_above_the_keyboard(
    warm_room, game, open_sheet, screen
):
    page = await open_screen(warm_room, await warm_room.party(game), screen)
    await open_sheet(page)
    await page.get_by_role("dialog").get_by_role("textbox").focus()
    faults = await out_of_sight(page, UPRIGHT + SIDEWAYS, half=int(screen == "phone"))
    faults += await out_of_sight(page, ABOVE_KEYBOARD, FIELD_AND_MAIN)
    assert not faults, "\n".join(faults)


async def test_a_keyboard_that_covers_the_page_as_on_ios_pushes_the_main_button_up(room):
    phone = await room.phone(await room.party("payday"), 0)
    left = PHONE[1] - 336
    await phone.evaluate(
        """(value) => {
          Object.defineProperty(visualViewport, "height", { value });
          visualViewport.dispatchEvent(new Event("resize"));
        }""",
        left,
    )

    async def foot_of(scope):
        await settled(phone)
        box = await scope.locator(MAIN).bounding_box()
        return box["y"] + box["height"]

    assert await foot_of(phone) <= left
    await open_savings(phone)
    assert await foot_of(phone.get_by_role("dialog")) <= left


async def test_enter_in_an_amount_presses_the_main_button(warm_room):
    party = await warm_room.party()
    phone = await warm_room.phone(party, 0)
    await open_a_share(phone)
    field = phone.get_by_role("dialog").get_by_role("textbox")
    await field.fill("none")
    await field.press("Enter")
    await field.fill("3")
    await field.press("Enter")
    shares = await party.tv.until(lambda: party.tv.view["players"]["0"]["shares"])
    assert list(shares.values()) == [3]


async def test_the_sweep_notices_a_button_that_is_cut(warm_room):
    phone = await warm_room.phone(await warm_room.party(), 0)
    await phone.locator(MAIN).evaluate(
        "(button) => { button.style.cssText = 'position: fixed; top: 99vh' }"
    )
    assert len(await out_of_sight(phone, [PHONE])) == 2
