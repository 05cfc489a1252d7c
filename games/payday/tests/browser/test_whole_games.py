import re

from games.payday.tests.browser.playing import LIKELY_MOVE, euros, move, player, pocket
from tests.browser.expecting import expect
from tests.browser.room import button, press_enter
from tests.browser.sockets import catch_up
from tests.browser.yellow import SMALLEST_WHOLE, follow_the_yellow

# A month with purchases, a sale, a bet, and an auction that has a bid.
SEED = 12


async def expect_scores(page, party):
    for seat in party.tv.table["seats"]:
        score = party.tv.view["result"]["scores"][str(seat["seat"])]
        await expect(page.locator(".ranking li", has_text=seat["name"])).to_contain_text(
            euros(score)
        )


async def promised_cash(control):
    """What an English button says that it leaves, if it says so."""
    for consequence in await control.locator(".previewed").all():
        await expect(consequence).to_have_attribute("aria-busy", "false")
    promise = re.search(r"Leaves you €([\d,]+)", await control.inner_text())
    return promise and int(promise[1].replace(",", ""))


def balances(cash, seat, events):
    """After each event: a clock change may go on to other squares in the same move."""
    for event in events:
        if event["type"] == "transfer":
            cash += event["amount"] * ((event["to"] == seat) - (event["from"] == seat))
        yield cash


async def test_a_tv_and_two_phones_play_a_whole_game_with_one_tap_for_each_move(room):
    party = await room.party("payday", start=False, seed=SEED, months=1, answer_seconds=0)
    tv = await room.tv(party, sound=True)
    phones = [
        await room.phone(party, 0, SMALLEST_WHOLE, host=True),
        await room.phone(party, 1, SMALLEST_WHOLE, language="fr"),
    ]
    assert not await tv.evaluate("isSecureContext")
    await expect(tv.get_by_text("Who is the youngest?")).to_be_visible()
    await button(phones[0], "Start the game").click()
    await party.tv.until(lambda: party.tv.view)

    promises = 0
    while waiting := party.tv.view["waiting_for"]:
        seat = waiting[0]
        await catch_up(phones[seat], party)
        likely, cash = phones[seat].locator(LIKELY_MOVE), player(party, seat)["cash"]
        promised = await promised_cash(likely)
        await follow_the_yellow(phones[seat], party.tv)
        if promised is not None:
            assert promised in balances(cash, seat, party.tv.received("update")[-1]["events"])
            promises += 1

    assert promises
    assert party.tv.view["result"]["reason"] == "months_played"
    await expect_scores(tv, party)
    for phone in phones:
        await expect(phone.locator("main.podium")).to_be_visible()


async def test_a_whole_game_with_a_deposit_is_played_on_one_computer_by_keyboard_alone(warm_room):
    party = await warm_room.party("payday", seed=SEED, months=1, answer_seconds=0)
    page = await warm_room.computer(party)
    press = page.keyboard.press

    async def tab_to(control):
        await control.wait_for()
        for _ in range(30):
            if await control.evaluate("(control) => control === document.activeElement"):
                return
            await press("Tab")
        raise AssertionError(f"the keyboard cannot reach {control}")

    await tab_to(pocket(page, "savings"))
    await press("Enter")
    await tab_to(page.get_by_role("textbox"))
    await page.keyboard.type("550\n")
    await party.tv.until(lambda: player(party, 0)["savings"] == 550)
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await tab_to(move(page, "roll"))

    # From here on the likely move has the focus, so Enter is the only key needed.
    while party.tv.view["waiting_for"]:
        version = party.tv.version
        await catch_up(page, party)
        likely, ready = page.locator(LIKELY_MOVE), page.locator("[data-pass] .primary")
        await expect(likely.or_(ready)).to_be_focused()
        # A bidder must first say that nobody is looking.
        if await ready.count():
            await press_enter(page)
            await expect(likely).to_be_focused()
        await press_enter(page)
        await party.tv.reach(version + 1)

    await expect_scores(page, party)
