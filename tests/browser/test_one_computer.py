import re

from games.franchises.tests.position import ANA, BEN, Position
from tests.browser.checks import assert_sound
from tests.browser.expecting import expect
from tests.browser.room import (
    FULL_HD,
    PHONE,
    SMALL_PHONE,
    TV,
    button,
    manage,
    type_name,
)
from tests.browser.safe_area import assert_uncropped
from tests.browser.sockets import hear_of_everyone
from tests.support.party import fill_in


async def test_a_game_is_set_up_and_begun_by_keyboard_alone(room):
    page = await room.open("/", TV)

    async def reach(target):
        await target.wait_for()
        for _ in range(40):
            if await target.evaluate("(target) => target === document.activeElement"):
                return
            await page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    async def press(target):
        await reach(target)
        await page.keyboard.press("Enter")

    await press(page.locator("[data-game=payday]"))
    await press(button(page.locator("[name=months]"), "Less"))
    await press(button(page, "Everyone on this computer"))
    await reach(page.get_by_label("Player’s name"))
    for name in ("Léa", "Tom"):
        await page.keyboard.type(f"{name}\n")
        await expect(page.get_by_label("Player’s name")).to_have_value("")
    await hear_of_everyone(page, people=2)
    await press(button(page, "Start the game"))

    # Each game's test_whole_games.py goes on from here to the podium.
    await expect(page.locator("[data-command=roll]")).to_be_focused()
    _, table = await room.api.get(f"/api/tables/{page.url[-6:]}")
    assert table["options"].items() >= {"months": 1, "answer_seconds": 0}.items()


async def test_the_controls_follow_a_seller_who_must_answer(warm_room):
    position = Position(players=2).own(ANA, 1).run(ANA, 1).on_turn(BEN).land(1)
    party = await warm_room.party_at(position, ("Léa", "Tom"))
    page = await warm_room.computer(party)
    holder = page.locator(".desk .seat-bar")
    await expect(holder).to_contain_text("Tom")
    await assert_uncropped(page)
    offer = fill_in(position.actions()["offer_business"], party.chance)
    await party.accepted(party.phones[BEN].move(BEN, offer))
    await expect(holder).to_contain_text("Léa")
    await page.locator("[data-command=decline_offer]").click()
    await expect(holder).to_contain_text("Tom")

    await page.locator("button.standing", has_text="Léa").click()
    await expect(holder).to_contain_text("Léa")
    await button(page, "Hand back to").click()
    await expect(holder).to_contain_text("Tom")


async def test_the_lobby_of_one_computer_seats_everyone_and_fits_any_screen(room):
    page = await room.open("/local", TV)
    await expect(page.locator(".way")).to_have_text([re.compile("Everyone on this computer")])
    await page.locator(".way").click()
    await page.get_by_label("Player’s name").wait_for()
    await type_name(page, "Léa")
    await expect(page.get_by_role("textbox")).to_have_value("")
    await manage(page, "Léa", "Pink heart")
    await expect(button(page, "Pink heart")).to_have_attribute("aria-pressed", "true")
    await assert_sound(page)
    await page.keyboard.press("Escape")
    await type_name(page, "léa")
    await expect(page.locator("form [role=alert]")).to_contain_text("has that name")
    await assert_sound(page, TV, FULL_HD, PHONE, SMALL_PHONE)
