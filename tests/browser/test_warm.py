"""Pages that outlive a test bring nothing of it to the next, and a stopped clock stops no check."""

from tests.browser.checks import accessibility_faults, layout_faults
from tests.browser.expecting import expect
from tests.browser.room import choose_in_menu, stop_the_clock


async def test_a_page_serves_the_next_table_unless_a_setting_was_changed(warm_room):
    first = await warm_room.phone(await warm_room.party("payday"), 0)
    await first.locator("[data-opens=savings]").click()
    await warm_room.clear()
    second = await warm_room.phone(await warm_room.party(names=("Zoé", "Max")), 1)
    assert second is first
    await expect(second.locator(".status")).to_have_text("Zoé is playing")
    await expect(second.get_by_role("dialog")).to_have_count(0)
    await choose_in_menu(second, "Large text")
    await warm_room.clear()
    assert second.is_closed()


async def test_the_checks_find_faults_on_a_page_whose_clock_stands(warm_room):
    page = await warm_room.phone(await warm_room.party("payday"), 0, clock=True)
    await stop_the_clock(page)
    await page.evaluate("document.body.append(document.createElement('button'))")
    assert "is smaller than 44 px" in " ".join(await layout_faults(page))
    assert "button-name" in " ".join(await accessibility_faults(page))
    await page.close()
