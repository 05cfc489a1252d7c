"""A player on a wide window, a spectator on a phone, and large text."""

import pytest

from games.payday.tests.browser.scenes import Scene
from tests.browser.checks import assert_fits, assert_sound, settled
from tests.browser.expecting import expect
from tests.browser.room import (
    AWKWARD_NAMES,
    PHONE,
    SMALL_PHONE,
    TV,
    button,
    choose_in_menu,
)

GAMES = pytest.mark.parametrize("game", ["franchises", "payday"])
LAPTOP, UPRIGHT_TABLET, SIDEWAYS_PHONE = (1366, 657), (768, 954), (932, 430)
WIDE = [LAPTOP, UPRIGHT_TABLET, (600, 900), (1920, 1000)]
_FETCHED = "performance.getEntriesByType('resource').map(({ name }) => name).join()"


async def resize(page, size):
    await page.set_viewport_size({"width": size[0], "height": size[1]})
    await settled(page)


async def edges(page, selector):
    await settled(page)
    box = await page.locator(selector).bounding_box()
    return box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"]


def holds(outer, inner):
    return all(outer[at] - 1 <= inner[at] and inner[at + 2] <= outer[at + 2] + 1 for at in (0, 1))


def overlap(one, other):
    return all(one[at] < other[at + 2] - 1 and other[at] < one[at + 2] - 1 for at in (0, 1))


async def text_size(page, selector):
    size = await page.locator(selector).evaluate("(text) => getComputedStyle(text).fontSize")
    return float(size.removesuffix("px"))


@GAMES
async def test_a_wide_window_has_the_whole_board_beside_the_players_controls(warm_room, game):
    party = await warm_room.party(game, AWKWARD_NAMES[:6])
    page = await warm_room.phone(party, 0, LAPTOP, language="fr")
    await page.locator(".stage").wait_for()
    for size in WIDE:
        await resize(page, size)
        stage, controls = await edges(page, ".stage"), await edges(page, ".controls")
        assert holds((0, 0, *size), stage), size
        assert holds((0, 0, *size), controls), size
        assert not overlap(stage, controls), size
        assert stage[2] - stage[0] > size[0] / 2, size
        await assert_fits(page)
    await assert_sound(page)
    seen = party.tv.version
    await page.locator(".controls .primary").click()
    await party.tv.reach(seen + 1)


async def test_a_phone_fetches_no_board_and_a_resize_loses_nothing(room):
    page = await room.phone(await room.party("payday"), 0, SIDEWAYS_PHONE)
    await page.locator("[data-opens=savings]").click()
    field = page.get_by_role("dialog").get_by_role("textbox")
    await field.fill("350")
    await resize(page, PHONE)
    assert "wide" not in (await page.evaluate(_FETCHED)).lower()
    for size, boards in (LAPTOP, 1), (UPRIGHT_TABLET, 1), (PHONE, 0):
        await resize(page, size)
        await expect(page.locator(".stage")).to_have_count(boards)
        await expect(field).to_have_value("350")
        await expect(field).to_be_focused()
    assert "wide" in (await page.evaluate(_FETCHED)).lower()


@GAMES
async def test_a_spectators_phone_follows_the_game_from_the_lobby_to_the_podium(warm_room, game):
    party = await warm_room.party(game, start=False)
    page = await warm_room.open(f"/tv/{party.code}", SMALL_PHONE)
    await expect(page.get_by_role("heading", name="Watching")).to_be_visible()
    await assert_sound(page)
    await party.accepted(party.tv.order("start"))
    await expect(page.locator(".status")).to_have_text("Léa is playing")
    await expect(page.locator("[data-focus]")).to_be_in_viewport()
    stage = await edges(page, ".stage")
    assert stage[2] - stage[0] > 2 * SMALL_PHONE[0]
    await party.play(moves=4)
    await expect(page.locator("[data-show] > *, [data-focus]").last).to_be_in_viewport()
    await expect(page.locator(".standing")).to_have_count(2)
    await expect(page.get_by_role("log")).not_to_be_empty()
    await assert_sound(page, SIDEWAYS_PHONE, UPRIGHT_TABLET, SMALL_PHONE)
    await button(page, "Show the whole board").click()
    await settled(page)
    assert holds(await edges(page, ".board-window"), await edges(page, ".stage"))

    await resize(page, TV)
    await expect(page.locator(".big-screen .board")).to_be_visible()
    await resize(page, SMALL_PHONE)
    await party.end_by_resigning()
    await expect(page.locator(".podium:not(.spread) .fortunes-plot")).to_be_visible()
    await assert_fits(page)


async def test_a_spectators_phone_shows_the_whole_of_a_card(warm_room):
    scene = Scene({}, {}, top=["lighthouse"]).land_on(12)
    party = await warm_room.party_at(scene.opening)
    page = await warm_room.open(f"/tv/{party.code}", SMALL_PHONE)
    await page.locator(".pd-stage").wait_for()
    await party.follow(scene)
    await expect(page.locator("[data-show] .pd-card")).to_be_in_viewport(ratio=0.95)


async def test_large_text_fits_the_smallest_phone_and_is_remembered(room):
    party = await room.party("payday", AWKWARD_NAMES[:3])
    page = await room.phone(party, 0, SMALL_PHONE, language="fr")
    cash = ".seat-bar > b"
    usual = await text_size(page, cash)
    await choose_in_menu(page, "Gros caractères")
    await expect(button(page, "Gros caractères")).to_have_attribute("aria-pressed", "true")
    await assert_fits(page)
    await page.reload()
    assert await text_size(page, cash) == pytest.approx(usual * 1.3, abs=0.1)
    for selector in (cash, ".controls .primary"):
        assert holds((0, 0, *SMALL_PHONE), await edges(page, selector))
    await assert_sound(page)
    await choose_in_menu(page, "Gros caractères")
    assert await text_size(page, cash) == usual
