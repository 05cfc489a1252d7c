"""The operator's page."""

import re

import pytest

from tests.browser.checks import assert_sound
from tests.browser.expecting import expect
from tests.browser.room import (
    AWKWARD_NAMES,
    SMALL_PHONE,
    TV,
    Room,
    button,
    choose_in_menu,
    recall,
)
from tests.stack import SeededServer
from tests.support.admin import Admin, key_of


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Its list holds these tests' tables alone."""
    with SeededServer(tmp_path_factory.mktemp("admin")) as server:
        yield server


def card(page, code):
    return page.locator(f"[data-table={code}]")


async def open_admin(room: Room, **options):
    return await room.open(f"/admin#key={key_of(room.server)}", TV, **options)


async def test_the_link_lists_the_tables_and_one_is_kept_then_closed(room):
    party = await room.party(names=AWKWARD_NAMES)
    await party.phones[7].socket.close()
    phone = await room.phone(party, 0, language="fr")
    finished = await room.party("payday")
    await finished.end_by_resigning()
    page = await open_admin(room)
    result = card(page, finished.code).locator(".result-list li")
    await expect(result).to_have_text(["1stLéa€1,500", re.compile("^2ndTom")])
    table = card(page, party.code)
    await expect(table).to_contain_text("Franchises · round 1 of 20")
    await expect(table.locator("[data-presence=connected]")).to_have_count(7)
    assert page.url == f"{room.origin}/admin"

    await button(table, "Keep longer").click()
    await button(page, "365 days").click()
    next_year = await page.evaluate("new Date(Date.now() + 365 * 864e5).getFullYear()")
    await expect(table).to_contain_text(f", {next_year} at")

    await button(page, "Français").click()
    await expect(table).to_contain_text("manche 1 sur 20")
    await assert_sound(page, SMALL_PHONE, TV)
    await button(table, "Fermer").click()
    await page.locator("[data-confirm]").click()
    await expect(table).to_have_text(f"{party.code} est fermée.")
    await expect(phone.get_by_role("heading")).to_have_text("Cette table a été fermée")


async def test_the_key_is_asked_for_and_pages_are_turned(room):
    oldest, *_, newest = [(await room.api.create())["code"] for _ in range(51)]
    page = await room.device(TV)
    addresses = []
    page.on("request", lambda request: addresses.append(request.url))
    await page.goto("/admin")
    field = page.get_by_label("Operator’s key")
    await field.fill("not the clé")
    await field.press("Enter")
    await expect(page.get_by_text("That is not this server’s key.")).to_be_visible()
    await assert_sound(page)
    await field.fill(key_of(room.server))
    await field.press("Enter")

    await expect(page.locator("[data-table]")).to_have_count(50)
    await expect(card(page, oldest)).to_have_count(0)
    await button(page, "Next page").click()
    await expect(card(page, oldest)).to_be_visible()
    await button(page, "Previous page").click()
    await expect(card(page, oldest)).to_have_count(0)

    async def refuse(code, status):
        answer = {"code": code, "message": ""}
        await page.route("**/api/admin/**", lambda it: it.fulfill(status=status, json=answer))

    await refuse("rate_limited", 429)
    await button(page, "Next page").click()
    await expect(page.get_by_text("Too many tries")).to_be_in_viewport(ratio=1)
    await refuse("forbidden", 403)
    await button(card(page, newest), "Become host").click()
    await expect(page.get_by_text("That is not this server’s key.")).to_be_visible()
    await page.unroute_all()
    await field.fill(key_of(room.server))
    await field.press("Enter")

    await page.get_by_label("Table’s code").fill(oldest.lower())
    await button(page, "Find").click()
    async with page.context.expect_page() as opening:
        await card(page, oldest).get_by_role("link", name="Watch").click()
    await (await opening.value).locator(".big-screen").wait_for()
    await page.reload()
    await expect(page.locator("[data-table] h2")).to_have_text([oldest])
    await button(page, "Forget the key").click()
    await page.reload()
    await expect(field).to_be_visible()
    assert not [url for url in addresses if key_of(room.server) in url]


async def test_a_hosts_link_needs_no_key_and_replaces_no_token_unasked(room):
    party = await room.party()
    token = await Admin(room.api, key_of(room.server)).host(party.code)
    page = await room.open(f"/admin#table={party.code}&host={token}", TV)
    await page.locator(".big-screen").wait_for()
    await page.goto(f"/admin#table={party.code}&host=false")
    await button(page.get_by_role("dialog"), "Cancel").click()
    assert (await recall(page, "tickets"))[party.code]["host"] == token


async def test_the_operator_becomes_the_host_of_a_table_that_has_lost_every_token(room):
    party = await room.party("payday")
    for screen in party.screens:
        await screen.socket.close()
    page = await open_admin(room)
    await button(card(page, party.code), "Become host").click()
    await choose_in_menu(page, "Pause the game")
    await expect(page.locator("[data-paused]")).to_be_visible()
