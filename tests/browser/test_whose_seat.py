"""Screens give each role, name and result to the right person, and act only on what they show."""

import re

from tests.browser.checks import assert_sound
from tests.browser.expecting import expect
from tests.browser.room import SMALL_PHONE, button, manage, type_name, type_option
from tests.session.evenings import claim, offer


async def with_bot(room, **options):
    """Léa, Tom, and Bip, who plays first, at seat 2."""
    party = await room.party(start=False, **options)
    await party.accepted(party.tv.order("add_bot", level="easy"))
    await party.accepted(party.tv.order("reorder", seats=[2, 0, 1]))
    await party.accepted(party.tv.order("start"))
    await party.tv.until(lambda: party.tv.view["turn"] == 0)
    return party


async def both_resign(party):
    for seat in 1, 0:
        await party.move(seat, "resign")
    await party.tv.until(lambda: "result" in party.tv.view)


async def test_a_host_makes_a_host_and_a_guest_corrects_their_name_until_a_host_has(warm_room):
    party = await warm_room.party(names=("Léa", "Tmo"), start=False)
    tv, tom = await warm_room.tv(party), await warm_room.phone(party, 1, SMALL_PHONE)
    await manage(tom, "Tmo", "Change the name")
    await type_name(tom, "Tom")
    await expect(tv.locator(".notice")).to_have_text(re.compile(".Tmo. is now called .Tom."))
    await party.accepted(party.tv.order("rename", seat=1, name="Thomas"))
    await button(tom, re.compile("Options for .Thomas")).click()
    await expect(button(tom, "Leave the table")).to_be_visible()
    await expect(button(tom, "Change the name")).to_have_count(0)

    await manage(tv, "Thomas", "Make a host")
    await assert_sound(tv)
    await tv.locator("[data-confirm]").click()
    await expect(tom.locator(".notice").last).to_have_text("You are now a host.")
    await expect(button(tom, "Change the name")).to_be_visible()


async def test_a_question_about_removing_someone_goes_when_the_game_starts(warm_room):
    party = await warm_room.party(start=False)
    tv = await warm_room.tv(party)
    await manage(tv, "Tom", "Remove from the table")
    await expect(tv.get_by_role("dialog").last).to_contain_text("The seat becomes free")
    await party.accepted(party.tv.order("start"))
    await expect(tv.get_by_role("dialog")).to_have_count(0)


async def test_options_that_are_open_show_and_keep_what_another_host_changes(warm_room):
    party = await warm_room.party(start=False)
    tv = await warm_room.tv(party)
    await button(tv, "Game and options").click()
    await button(tv, re.compile("House rules")).click()
    await type_option(tv, "rounds", "12")
    elsewhere = {"salary": 0, "starting_cash": 30_000, "undo": False, "turn_seconds": 60}
    await party.accepted(party.tv.order("configure", options=elsewhere))
    await expect(tv.locator("[name=starting_cash] .option-value")).to_have_text("$30,000")
    await button(tv, "Confirm").click()
    await party.tv.until(lambda: party.tv.table["options"]["rounds"] == 12)
    assert party.tv.table["options"].items() >= elsewhere.items()


async def test_a_bots_code_typed_as_ones_own_asks_for_a_name_and_the_past_stays_the_bots(warm_room):
    room = warm_room
    party = await with_bot(room)
    tv, late = await room.tv(party), await room.open(f"/join/{party.code}", SMALL_PHONE)
    await button(late, "I already have a seat").click()
    await type_name(late, await offer(party.tv, 2))
    await late.get_by_label("What’s your name?").fill("Mamie")
    await assert_sound(late)
    await button(late, "Take the seat").click()
    await expect(late.locator(".seat-bar")).to_contain_text("Mamie")
    await expect(tv.locator(".standings")).to_contain_text("Mamie")
    await expect(tv.locator(".story")).to_contain_text("Bip")

    await both_resign(party)
    await button(tv, "Accounts").click()
    await button(tv, "Story").click()
    await expect(tv.locator(".story-list")).to_contain_text("Bip rolls")
    await button(tv, "Close").click()
    await button(tv, "Watch again").click()
    await button(tv, "Pause").click()
    slider = tv.get_by_role("slider")
    for position, name in ("0", "Bip"), (await slider.get_attribute("max"), "Mamie"):
        await slider.fill(position)
        await expect(tv.locator(".standings bdi").first).to_have_text(name)


async def test_the_podium_stays_as_it_was_whoever_comes_goes_or_changes_character(warm_room):
    party = await with_bot(warm_room)
    await both_resign(party)
    tv = await warm_room.tv(party)
    results = tv.locator(".podium-steps, .ranking, .awards")
    await expect(results.first).to_contain_text("Bip")
    before = await results.evaluate_all("all => all.map(one => one.innerHTML)")

    await party.accepted(party.tv.order("kick", seat=1))
    for colour in 1, 2:
        await party.accepted(party.phones[0].order("pick_colour", seat=0, colour=colour))
    await claim(warm_room.api, party, await offer(party.tv, 2), name="Mamie")
    await expect(tv.locator(".notice").last).to_have_text(re.compile("a bot’s seat to .Mamie"))
    assert await results.evaluate_all("all => all.map(one => one.innerHTML)") == before
