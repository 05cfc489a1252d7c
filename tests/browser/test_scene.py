"""The controls and the headers follow what has been played out, and people get time to read."""

import pytest

from games.payday.tests.position import ANNE, FINISHED, PINBALL, Position
from tablee_payday.month_end import PAUSES_TO_READ_A_PAYSLIP
from tablee_payday.squares import PAUSES_TO_READ_A_SQUARE
from tablee_session.settings import TableSettings
from tests.browser.expecting import expect
from tests.browser.room import SMALL_PHONE, stop_the_clock
from tests.browser.sockets import catch_up

NAMES = "Léa", "Tom"
ELECTION, EXPENSE, THREE_LETTERS = 8, 15, 16
TICK_MS = 100


async def held_still(sit, *where):
    """A page at its real pace, whose time passes only by `play_out`."""
    page = await sit(*where, hurried=False, clock=True)
    await page.locator(".story").wait_for(state="attached")
    await stop_the_clock(page)
    return page


async def play_out(page, party, ms, look):
    """What the function `look` sees at each tick, once the page has heard every move."""
    await catch_up(page, party)
    await page.evaluate("window.seen = []")
    timer = await page.evaluate(f"setInterval(() => seen.push(({look})()), {TICK_MS})")
    await page.clock.run_for(ms)
    return await page.evaluate("(timer) => (clearInterval(timer), seen)", timer)


@pytest.mark.parametrize("screen", ["phone", "computer"])
async def test_the_last_payslip_is_shown_before_the_podium_and_it_is_nobodys_turn(
    warm_room, screen
):
    debtor = {"month": 2, "cash": 0, "new_loans": 2, "deals": [PINBALL]}
    party = await warm_room.party_at(
        Position(debtor, FINISHED, answer_seconds=0).land_on(31), NAMES
    )
    where = ANNE if screen == "phone" else SMALL_PHONE
    page = await held_still(getattr(warm_room, screen), party, where)
    await party.move(ANNE, "pass")
    await party.tv.until(lambda: "result" in party.tv.view)
    look = """() => ({
      status: document.querySelector(".status")?.textContent,
      controls: document.querySelector(".controls")?.innerText.trim(),
      payslip: !!document.querySelector(".controls .pd-slip"),
      order: [...document.querySelectorAll(".standing bdi")].map((name) => name.textContent),
    })"""
    seen = [each for each in await play_out(page, party, 12_000, look) if each.get("status")]
    await expect(page.locator(".podium")).to_be_visible()
    assert {each["status"] for each in seen} == {"Counting up…"}
    assert all(each["controls"] for each in seen)
    assert sum(each["payslip"] for each in seen) * TICK_MS >= 4000
    assert all(each["order"] in ([], ["Léa", "Tom"]) for each in seen)


async def test_a_square_or_a_payslip_is_on_show_well_before_a_bot_would_move(warm_room):
    """The rules' own tests show that a bot waits these pauses. Here Tom plays, and never moves."""
    party = await warm_room.party("payday", answer_seconds=0)
    pages = await held_still(warm_room.phone, party, ANNE), await held_still(warm_room.tv, party)
    story = "() => document.querySelector('.story').textContent"

    async def assert_read(position, command, pauses, least_ms):
        await party.place(position.match)
        # The longest walk.
        party.load_dice(6)
        await party.move(ANNE, command)
        wait_ms = int(pauses * 1000 * TableSettings.model_fields["bot_delay"].default)
        for page in pages:
            seen = await play_out(page, party, wait_ms, story)
            assert seen.count(seen[-1]) * TICK_MS >= least_ms
            await page.clock.run_for(10_000)
            assert await page.evaluate(story) == seen[-1]

    for day in ELECTION, EXPENSE, THREE_LETTERS:
        position = Position({"day": day - 6}, answer_seconds=0)
        await assert_read(position, "roll", PAUSES_TO_READ_A_SQUARE, 1400)
    position = Position({"old_loans": 1, "mail": ["bill_phone"]}, answer_seconds=0).land_on(31)
    await assert_read(position, "pass", PAUSES_TO_READ_A_PAYSLIP, 5900)


async def test_the_shared_controls_pass_on_only_once_the_move_is_played_out(warm_room):
    party = await warm_room.party_at(Position({"day": EXPENSE - 3}, answer_seconds=0), NAMES)
    page = await held_still(warm_room.computer, party)
    party.load_dice(3)
    await party.move(ANNE, "roll")
    holder = "() => document.querySelector('.desk .seat-bar bdi').textContent"
    seen = await play_out(page, party, 8000, holder)
    assert (seen[:8], seen[-1]) == (["Léa"] * 8, "Tom")
