"""An amount is typed above a keyboard that covers the page, and sent with Enter."""

from games.payday.tests.browser.playing import pocket
from tests.browser.checks import settled
from tests.browser.room import PHONE

MAIN = ".button.primary"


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
    await pocket(phone, "savings").click()
    assert await foot_of(phone.get_by_role("dialog")) <= left


async def test_enter_in_an_amount_presses_the_main_button(warm_room):
    party = await warm_room.party()
    phone = await warm_room.phone(party, 0)
    await phone.locator("[data-tab=market]").click()
    await phone.locator("[data-symbol]").first.click()
    field = phone.get_by_role("dialog").get_by_role("textbox")
    await field.fill("none")
    await field.press("Enter")
    await field.fill("3")
    await field.press("Enter")
    shares = await party.tv.until(lambda: party.tv.view["players"]["0"]["shares"])
    assert list(shares.values()) == [3]
