"""Back closes what is open over the game, and leaves the game only when nothing is."""

from tests.browser.expecting import expect
from tests.browser.room import button


async def go_back(page):
    await page.evaluate("setTimeout(() => history.back())")


async def test_back_closes_one_sheet_at_a_time_and_sheets_that_have_gone_cost_no_press(room):
    phone = await room.phone(await room.party("payday"), 0, host=True)
    game, sheets = phone.url, phone.locator("dialog[open]")
    await button(phone, "Menu").click()
    await button(sheets, "Resign").click()
    await expect(sheets).to_have_count(2)
    for left in 1, 0:
        await go_back(phone)
        await expect(sheets).to_have_count(left)
        assert phone.url == game
    await expect(phone.locator("[data-command=roll]")).to_be_visible()
    await go_back(phone)
    await expect(phone).to_have_url("about:blank")

    for is_reloaded in False, True:
        await phone.goto(game)
        for _ in range(2):
            await button(phone, "Menu").click()
            await button(sheets, "Close").click()
        if is_reloaded:
            await phone.reload()
        await button(phone, "Menu").wait_for()
        await go_back(phone)
        await expect(phone).to_have_url("about:blank")
