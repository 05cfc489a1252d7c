"""A host locks the table and renames a player, and every screen says so."""

import re

from tests.browser.checks import assert_sound
from tests.browser.expecting import expect
from tests.browser.room import SMALL_PHONE, button, choose_in_menu, manage, type_name


async def test_someone_removed_from_a_locked_table_is_told_and_waits_until_it_opens(warm_room):
    party = await warm_room.party(start=False)
    tv = await warm_room.tv(party)
    tom = await warm_room.phone(party, 1, SMALL_PHONE, language="fr")
    await expect(button(tom, "Verrouiller la table")).to_have_count(0)

    await button(tv, "Lock the table").click()
    await expect(tv.locator(".invitation h2")).to_have_text("Table locked")
    await expect(tv.locator(".invitation img")).to_have_count(0)
    await assert_sound(tv)
    await manage(tv, "Tom", "Remove from the table")
    await tv.locator("[data-confirm]").click()
    await expect(tom.locator("h1")).to_have_text("Vous n’êtes plus à cette table")
    await button(tom, "Revenir à la table").click()
    await expect(tom.locator("h1")).to_have_text("Cette table est verrouillée")
    await assert_sound(tom)

    await button(tv, "Unlock the table").click()
    await type_name(tom, "Tom")
    await expect(tv.locator(".roster .player")).to_have_text(["Léa", "Tom"])
    await party.accepted(party.tv.order("start"))
    await tv.locator(".stage").wait_for()
    await choose_in_menu(tv, "Lock the table")
    await party.tv.until(lambda: party.tv.table.get("locked"))
    await party.accepted(party.phones[0].move(0, "resign"))
    await expect(tv.locator(".podium-door")).to_contain_text("Table locked")


async def test_a_host_renames_a_player(warm_room):
    host = await warm_room.phone(await warm_room.party(start=False), 0, SMALL_PHONE, host=True)
    await manage(host, "Tom", "Change the name")
    await type_name(host, "léa")
    await expect(host.get_by_role("dialog").last).to_contain_text("Someone here has that name")
    await assert_sound(host)
    await type_name(host, "Thomas")
    await expect(host.locator(".notice.news")).to_have_text(re.compile("name to .Thomas"))
    await expect(host.locator(".roster .player")).to_have_text(["Léa", "Thomas"])
    await expect(host.get_by_role("dialog")).to_have_count(0)
