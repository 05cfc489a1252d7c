"""The operator's page, when a table's game has gone."""

from tests.browser.checks import assert_sound
from tests.browser.expecting import expect
from tests.browser.room import SMALL_PHONE, Room, button
from tests.stack import SeededServer
from tests.support.admin import key_of
from tests.support.packages import TOY, declare, python_path


async def test_it_says_that_the_game_is_not_installed_and_offers_to_keep_the_table(
    chromium, tmp_path, monkeypatch
):
    declare(tmp_path / "installed", "box", toy=TOY)
    with monkeypatch.context() as installed:
        installed.setenv("PYTHONPATH", python_path(tmp_path / "installed"))
        with SeededServer(tmp_path) as server:
            async with Room(chromium, server) as room:
                code = (await room.party("toy")).code

    with SeededServer(tmp_path) as server:
        async with Room(chromium, server) as room:
            page = await room.open(f"/admin#key={key_of(server)}", SMALL_PHONE)
            table = page.locator(f"[data-table={code}]")
            for part in ("Game not installed", "toy", "Léa", "Install it and restart"):
                await expect(table).to_contain_text(part)
            await expect(table.locator(".button")).to_have_text(["Keep longer", "Close table"])
            await assert_sound(page)
            await button(table, "Keep longer").click()
            await button(page, "365 days").click()
            next_year = await page.evaluate("new Date(Date.now() + 365 * 864e5).getFullYear()")
            await expect(table).to_contain_text(f", {next_year} at")
