"""The screens that authors start from. tests/e2e/test_install.py plays a whole Busy Bee."""

import pytest

from tests.browser.checks import assert_fits, assert_sound
from tests.browser.expecting import expect
from tests.browser.room import AWKWARD_NAMES, SMALL_PHONE, button

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_busy_bee_fits_a_full_table_and_plants_the_seed_that_is_picked(warm_room):
    party = await warm_room.party("busy_bee", AWKWARD_NAMES[:6])
    await party.play(moves=18)
    tv, phone = await warm_room.tv(party), await warm_room.phone(party, 0, (360, 640))
    await expect(tv.locator(".bee-flower")).to_have_count(23)
    await assert_sound(tv)
    await assert_sound(phone)
    await assert_fits(phone, SMALL_PHONE)

    first, *_, action = party.phones[0].actions(0)
    assert action["preview"] != first["preview"]
    flower = action["command"]["flower"]
    await button(phone, flower).last.click()
    offers = [f"+{points}" for _, points in sorted(action["preview"].items(), key=by_row)]
    await expect(button(phone, "Plant on")).to_have_text(offers)
    square = action["choices"]["square"][0]
    await button(phone, f"Plant on {square}").click()
    await expect(tv.get_by_role("img", name=f"{square}, {flower}, WWW")).to_be_visible()
    await button(phone, "Undo").click()
    await expect(tv.locator(".bee-flower")).to_have_count(23)


def by_row(offer):
    (column, row), _ = offer
    return row, column


async def test_the_game_of_tablee_new_is_played_on_its_own_board(warm_room):
    party = await warm_room.party("my_game")
    phone = await warm_room.phone(party, 0)
    await button(phone, "B2").click()
    await expect(phone.locator(".my_game-board .paper")).to_have_count(1)
    await assert_sound(phone)
