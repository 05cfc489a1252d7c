"""Getting phones to the table: the machine's other addresses."""

import pytest
import pytest_asyncio

from tests.browser.checks import assert_sound
from tests.browser.expecting import expect
from tests.browser.room import FULL_HD, SMALL_PHONE, TV, Room, button, scan
from tests.stack import SeededServer
from tests.support import machines

HELP = "Phones cannot connect?"


@pytest_asyncio.fixture(loop_scope="session")
async def laptop(request, chromium, tmp_path, monkeypatch):
    """A room whose pages are opened on the server's own machine."""
    machines.imitate_in_processes(monkeypatch, tmp_path, getattr(request, "param", "WINDOWS"))
    with SeededServer(tmp_path, host="0.0.0.0") as server:
        async with Room(chromium, server, server.url) as room:
            yield room


async def scanned(page):
    await page.wait_for_function("() => document.querySelector('.invitation img')?.naturalWidth")
    return await scan(page)


async def test_a_host_picks_another_address_for_the_qr_code_until_a_guest_gets_in(laptop):
    party, port = await laptop.party(names=(), start=False), laptop.server.port
    tv, watcher = await laptop.tv(party), await laptop.open(f"/tv/{party.code}", TV)
    await expect(button(tv, HELP)).to_be_visible()
    assert await scanned(tv) == f"http://10.0.0.20:{port}/join/{party.code}"
    await assert_sound(tv, FULL_HD, TV)

    await button(tv, HELP).click()
    await expect(tv.get_by_role("dialog")).to_contain_text(f"open port {port}")
    await expect(button(tv, "Wi-Fi 6")).to_have_attribute("aria-pressed", "true")
    await assert_sound(tv)
    await button(tv, "VirtualBox").click()
    for is_reloaded in False, True:
        if is_reloaded:
            await tv.reload()
        await expect(tv.locator(".invitation")).to_contain_text(f"192.168.56.1:{port}/join")
        assert await scanned(tv) == f"http://192.168.56.1:{port}/join/{party.code}"

    assert await scanned(watcher) == f"http://10.0.0.20:{port}/join/{party.code}"
    await expect(button(watcher, HELP)).to_be_hidden()
    await expect(button(tv, HELP)).to_be_visible()
    await laptop.api.join(party.code, "Léa")
    await expect(button(tv, HELP)).to_be_hidden()
    await expect(tv.locator(".invitation")).to_contain_text("192.168.56.1")


@pytest.mark.parametrize("laptop", ["CONTAINER"], indirect=True)
async def test_with_no_guess_an_old_choice_is_dropped_and_a_new_one_gives_a_qr_code(laptop):
    party = await laptop.party(names=["Léa"], start=False)
    options = {"language": "fr", "stored": {"address": "http://192.168.7.7:8000"}}
    phone = await laptop.phone(party, 0, SMALL_PHONE, host=True, **options)
    await button(phone, "Connexion impossible").click()
    await expect(phone.locator(".invitation")).to_contain_text("--public-url")
    await assert_sound(phone)
    await button(phone, "eth0").click()
    await phone.locator(".invitation img").scroll_into_view_if_needed()
    assert await scanned(phone) == f"http://172.17.0.2:{laptop.server.port}/join/{party.code}"
