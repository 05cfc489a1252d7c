"""What a room must not see, and taps that must not count."""

import re
from itertools import dropwhile

import pytest

from tests.browser.expecting import expect
from tests.browser.room import TV, button, type_name

# Slow enough for every beat to be drawn.
BRISK = {"pace": 4}
# Notes each thing that the page shows, however briefly.
WATCH = """() => {
  const has = (selector) => document.querySelector(selector) !== null;
  const look = () => seen.push({
    round: Number(/Suitcase (\\d) of/.exec(document.body.textContent)[1]),
    isOpened: document.body.textContent.includes("suitcase held"),
    secret: document.querySelector("[data-field=item] dd")?.textContent,
    canTap: has("[data-command]:not(:disabled)"),
  });
  window.seen = [];
  new MutationObserver(look).observe(document.body, {
    subtree: true, childList: true, attributes: true, characterData: true,
  });
}"""


async def before_the_last_answer(room):
    """Tom's answer will end the first round, and he will begin the second."""
    party = await room.party("lost_luggage")
    await party.accepted(party.phones[0].move(0, "drop_out"))
    return party


async def test_one_computer_shows_the_room_no_secret_of_the_next_round(room):
    page = await room.computer(await before_the_last_answer(room), stored=BRISK)
    await button(page, "Nobody is looking").click()
    first = await page.locator("[data-field=item] dd").text_content()
    await page.evaluate(WATCH)
    await page.locator("[data-command=drop_out]").click()
    await expect(page.locator("body")).to_contain_text("Suitcase 2 of")
    assert {one["secret"] for one in await page.evaluate("seen")} <= {first, None}

    await expect(page.locator("[data-pass]")).to_contain_text("Tom")
    await button(page, "Nobody is looking").click()
    await expect(page.locator("[data-field=item] dd")).not_to_have_text(first)


async def test_a_phone_has_no_secret_or_tap_of_the_next_round_under_this_ones_figures(room):
    party = await before_the_last_answer(room)
    phone = await room.phone(party, 1, stored=BRISK)
    first = await phone.locator("[data-field=item] dd").text_content()
    await phone.evaluate(WATCH)
    await party.accepted(party.phones[1].move(1, "drop_out"))
    await expect(phone.locator("body")).to_contain_text("Suitcase 2 of")
    # Until the move arrives, the buttons rightly work, and a late preview may redraw them.
    seen = list(dropwhile(lambda one: one["canTap"], await phone.evaluate("seen")))
    last = seen[-1]
    assert {(one["secret"], one["canTap"]) for one in seen if one["round"] == 1} == {(first, False)}
    assert (last["secret"] != first, last["canTap"]) == (True, True)


async def test_a_half_typed_answer_outlasts_a_move_but_not_its_round(warm_room):
    party = await before_the_last_answer(warm_room)
    phone = await warm_room.phone(party, 1, stored=BRISK)
    await phone.locator("[data-command=bid]").click()
    await phone.get_by_role("textbox").fill("400")
    await party.move(1, "x_ray")
    await expect(phone.locator("dialog [data-field=pocket]")).to_have_count(1)
    await expect(phone.get_by_role("textbox")).to_have_value("400")
    await party.move(1, "drop_out")
    await expect(phone.locator("body")).to_contain_text("Suitcase 2 of")
    await expect(phone.get_by_role("dialog")).to_have_count(0)


async def test_a_laptop_that_is_the_tv_and_a_player_comes_back_as_the_tv(room):
    tv = await room.open("/tv", TV)
    await tv.locator("[data-screen=tv]").click()
    await tv.wait_for_url("**/tv/*")
    code = tv.url.rpartition("/")[2]
    tab = await room.tab(tv.context)
    await tab.goto(f"/join/{code}")
    await type_name(tab, "Léa")
    await expect(tab.locator(".seat-bar")).to_contain_text("Léa")

    for page, screens in {"/tv": ["tv"], "/": ["tv", "join"], "/join": ["join"]}.items():
        await tv.goto(page)
        links = tv.locator(".your-tables a")
        await expect(links).to_have_count(len(screens))
        for link, screen in zip(await links.all(), screens, strict=True):
            await expect(link).to_have_attribute("href", re.compile(f"{screen}/{code}$"))
    await expect(links).to_contain_text("Léa")


@pytest.mark.parametrize("screen", ["join", "local"])
async def test_a_tv_shows_no_seat_whatever_an_earlier_release_stored(warm_room, screen):
    party = await warm_room.party("lost_luggage")
    # Releases 0.1.0 and 0.2.0 forgot the TV once a player joined. A host's token may be a seat's.
    ticket = {"screen": screen, "host": party.tokens[0], "seats": {0: party.tokens[0]}}
    page = await warm_room.open("/tv", TV, stored={"tickets": {party.code: ticket}})
    await page.get_by_role("link", name=f"Back to {party.code}").click()
    await expect(page.locator(".plain-stage")).to_be_visible()
    await expect(page).to_have_url(re.compile(f"/tv/{party.code}$"))
    await expect(page.locator("[data-field=item], [data-command]")).to_have_count(0)

    await page.goto("/")
    await page.get_by_role("link", name=f"Back to {party.code}").click()
    await expect(page.locator("[data-field=item]")).to_be_visible()
