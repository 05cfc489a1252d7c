"""Whatever happens to a phone or its owner, the seat can be played and the table managed."""

import asyncio
import re

from tests.browser.checks import assert_sound
from tests.browser.expecting import expect
from tests.browser.room import SMALL_PHONE, button, choose_in_menu, manage, type_name
from tests.support.client import new_id
from tests.support.party import Party


async def go_away(party, seat):
    await party.phones[seat].socket.close()
    await party.tv.until(lambda: seat in party.tv.presence["away"])


async def ask_for_a_code(room, party):
    """A new phone, at the field for a seat's code."""
    phone = await room.open(f"/join/{party.code}", SMALL_PHONE)
    await button(phone, "I already have a seat").click()
    await expect(phone.get_by_role("dialog")).to_contain_text("ask the host")
    return phone


async def test_the_host_hands_over_the_seat_of_a_flat_phone_and_every_screen_says_so(
    impatient_room,
):
    room = impatient_room
    party = await room.party()
    await party.phones[0].socket.close()
    tv, host = await room.tv(party), await room.phone(party, 1, SMALL_PHONE, host=True)
    await button(host.locator(".absentee"), "Hand the seat over").click()
    code = await host.locator(".move-code").inner_text()
    for page in (tv, host):
        await assert_sound(page)

    new = await ask_for_a_code(room, party)
    await type_name(new, code)
    news = re.compile("handed .Léa.’s seat")
    await asyncio.gather(
        *(expect(page.locator(".notice")).to_have_text(news) for page in (tv, host, new))
    )
    await assert_sound(tv)
    await expect(new.locator(".status")).to_have_text("Your turn!")


async def test_a_code_goes_from_the_hosts_screen_when_the_seats_phone_is_back(impatient_room):
    party = await impatient_room.party(start=False)
    await party.phones[1].socket.close()
    tv = await impatient_room.tv(party)
    await manage(tv, "Tom", "Hand the seat over")
    await expect(tv.locator(".move-code")).to_be_visible()
    await impatient_room.api.connect(party.code, party.tokens[1])
    await expect(tv.locator(".move-code")).to_have_count(0)
    await expect(button(tv, "Hand the seat over")).to_have_count(0)


async def test_a_latecomer_takes_a_bots_seat_under_their_own_name(warm_room):
    party = await warm_room.party(start=False)
    await party.accepted(party.tv.order("add_bot", level="easy"))
    await party.accepted(party.tv.order("start"))
    tv, late = await warm_room.tv(party), await warm_room.open(f"/join/{party.code}", SMALL_PHONE)
    await expect(late.locator("[data-trouble]")).to_contain_text("your own seat back, or a bot’s")
    await assert_sound(late)

    await choose_in_menu(tv, "Players")
    await manage(tv, party.tv.table["seats"][2]["name"], "Give the seat to a person")
    code = await tv.locator(".move-code").inner_text()
    await assert_sound(tv)
    await button(late, "Take a bot’s seat").click()
    await late.get_by_label("The seat’s code").fill(code)
    await late.get_by_label("What’s your name?").fill("tom")
    await button(late, "Take the seat").click()
    await expect(late.get_by_role("dialog")).to_contain_text("has that name")
    await assert_sound(late)
    await late.get_by_label("What’s your name?").fill("Mamie")
    await button(late, "Take the seat").click()
    await expect(tv.locator(".notice")).to_have_text(re.compile(r"a bot’s seat to .Mamie.\.$"))
    await expect(tv.get_by_role("dialog")).to_have_count(1)
    await expect(late.locator(".seat-bar")).to_contain_text("Mamie")


async def test_a_phone_shows_who_is_host_and_who_is_offline(warm_room):
    party = await warm_room.party(names=("Léa", "Tom", "Inès"))
    lea = await warm_room.phone(party, 0, SMALL_PHONE, host=True)
    await party.phones[2].socket.close()
    await choose_in_menu(lea, "Players")
    roles = lea.locator(".roster-role")
    await expect(roles).to_have_text([re.compile("· host$"), "$60,000", re.compile("offline$")])
    await assert_sound(lea)
    await button(lea, re.compile("Options for .Inès")).click()
    await expect(button(lea, "Hand the seat over")).to_be_disabled()
    await assert_sound(lea)


async def test_an_acting_host_cannot_remove_the_host_and_steps_down_for_them(impatient_room):
    room = impatient_room
    party = await room.party()
    host = await room.api.connect(party.code, party.host_token, party.tokens[0])
    tom = await room.phone(party, 1, SMALL_PHONE)
    await party.tv.until(lambda: party.tv.table["hosts"] == [0])
    for screen in (host, party.tv, party.phones[0]):
        await screen.socket.close()
    await expect(tom.locator(".notice")).to_have_text(re.compile(".Tom. manages the table"))
    await choose_in_menu(tom, "Players")
    roles = tom.locator(".roster-role")
    await expect(roles).to_have_text([re.compile("offline"), re.compile("acting host")])
    await button(tom, re.compile("Options for .Léa")).click()
    tools = tom.get_by_role("dialog").last.locator(".menu .button")
    await expect(tools).to_have_text(
        ["Let a bot stand in", "Hand the seat over", "Play on this device"]
    )

    await room.api.connect(party.code, party.host_token, party.tokens[0])
    await expect(tools).to_have_text(["Let a bot stand in"])
    await expect(roles).to_have_text([re.compile("· host$"), "$60,000"])


async def test_a_hosts_new_phone_is_told_why_it_cannot_leave(impatient_room):
    party = await Party.gather(impatient_room.api, players=2, shared_screen=True)
    await go_away(party, 0)
    tom = party.phones[1]
    await tom.until(lambda: tom.you["host"])
    await party.accepted(tom.order("move_seat", seat=0))
    new = await ask_for_a_code(impatient_room, party)
    await new.get_by_label("The seat’s code").fill(tom.you["moves"]["0"]["code"])
    await new.keyboard.press("Enter")
    await button(new, re.compile("Options for .Léa")).click()
    await expect(button(new, re.compile("Leave the table.*old phone"))).to_be_disabled()
    await assert_sound(new)


async def test_a_seat_moves_to_another_phone_by_its_code_and_the_hosts_role_with_it(warm_room):
    party = await warm_room.party()
    await party.accepted(party.tv.order("pause"))
    await party.tv.socket.close()
    old = await warm_room.phone(party, 0, SMALL_PHONE, host=True)
    await choose_in_menu(old, "Move to another phone")
    await expect(old.locator(".move-code")).to_be_in_viewport(ratio=1)
    await assert_sound(old)

    new = await ask_for_a_code(warm_room, party)
    await type_name(new, "BBBBBB")
    await expect(new.get_by_role("dialog")).to_contain_text("wrong, used or too old")
    await assert_sound(new)
    await type_name(new, (await old.locator(".move-code").inner_text()).lower())
    await expect(old.locator("h1")).to_have_text("Your seat has moved")
    await assert_sound(old)
    await button(new, "Resume the game").click()
    await expect(new.locator(".status")).to_have_text("Your turn!")


async def test_a_bot_stands_in_for_someone_who_walked_off_who_is_then_told_of_it(impatient_room):
    room = impatient_room
    party = await room.party()
    lea = await room.phone(party, 0, SMALL_PHONE)
    host = await room.phone(party, 1, SMALL_PHONE, host=True)
    await expect(host.locator(".absentee")).to_contain_text("waiting a while for Léa")
    await assert_sound(host)
    await button(host, "Keep waiting").click()
    await expect(host.locator(".absentee")).to_have_count(0)
    await choose_in_menu(host, "Players")
    await manage(host, "Léa", "Let a bot stand in")
    await party.tv.until(lambda: party.tv.view["turn"] == 1)

    await button(lea, "Take my seat back").click()
    recap = lea.get_by_role("dialog", name="What the bot did for you")
    await expect(recap).to_contain_text(re.compile("Léa roll"))
    await assert_sound(lea)
    await button(recap, "Back to the game").click()
    await lea.reload()
    await expect(lea.locator(".status")).to_have_text("Tom is playing")
    await expect(recap).to_have_count(0)


async def test_a_host_whose_seat_was_handed_over_wins_it_back_by_coming_back(impatient_room):
    room = impatient_room
    party = await Party.started(room.api, shared_screen=True)
    tom = party.phones[1]
    await go_away(party, 0)
    await tom.until(lambda: tom.you["host"])
    await party.accepted(tom.order("pause"))
    await party.accepted(tom.order("move_seat", seat=0))
    offer = {"move_code": tom.you["moves"]["0"]["code"]}
    await room.api.post(f"/api/tables/{party.code}/claims", offer, new_id())

    lea = await room.phone(party, 0, SMALL_PHONE)
    await tom.until(lambda: not tom.you["host"])
    await button(lea, "Resume the game").click()
    await tom.until(lambda: "paused" not in tom.view)
    await assert_sound(lea)

    await expect(lea.locator(".status")).to_have_text("Your turn!")
    await choose_in_menu(lea, "Pause the game")
    await tom.until(lambda: tom.table["hosts"] == [0] and "acting_host" not in tom.table)
