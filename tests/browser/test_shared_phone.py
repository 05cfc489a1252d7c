"""Someone who has no phone plays on another's, and a game can come back to one computer."""

import re

from games.payday.tests.browser.scenes import Scene
from games.payday.tests.position import BOB, DEBTOR, PINBALL
from tests.browser.checks import assert_sound
from tests.browser.expecting import expect
from tests.browser.room import SMALL_PHONE, TV, button, choose_in_menu, go, manage, type_name
from tests.browser.yellow import SMALLEST_WHOLE
from tests.session.evenings import offer

ANOTHER = "Another player on this device"


async def test_a_guest_seats_two_children_and_the_controls_follow_each_of_them(warm_room):
    party = await warm_room.party(start=False)
    phone = await warm_room.phone(party, 1, SMALL_PHONE)
    name = phone.locator(".seat-bar h1")
    await button(phone, ANOTHER).click()
    await expect(phone.get_by_label("Player’s name")).to_be_focused()
    await assert_sound(phone)
    await type_name(phone, "Zoé")
    await expect(phone.get_by_role("dialog")).to_have_count(0)
    await party.accepted(party.tv.order("add_bot", level="easy"))
    await party.accepted(party.tv.order("reorder", seats=[2, 1, 0, 3]))
    await party.accepted(party.tv.order("start"))
    await expect(name).to_have_text("Zoé")

    await choose_in_menu(phone, ANOTHER)
    await button(phone, "Type a seat’s code").click()
    await type_name(phone, await offer(party.tv, 3))
    await phone.get_by_label("What’s your name?").fill("Max")
    await button(phone, "Take the seat").click()
    await expect(phone.get_by_role("dialog")).to_have_count(1)
    await button(phone, "Close").click()

    await button(phone, "Switch player").click()
    await expect(phone.get_by_role("dialog").locator(".player")).to_have_text(["Zoé", "Tom", "Max"])
    await button(phone.get_by_role("dialog"), "Max").click()
    await expect(name).to_have_text("Max")
    await assert_sound(phone)
    await button(phone, "Hand back to Zoé").click()
    await choose_in_menu(phone, "Resign")
    await phone.locator("[data-confirm]").click()
    await expect(name).to_have_text("Tom")

    await party.accepted(party.tv.order("kick", seat=1))
    await expect(phone.locator(".notice").last).to_have_text(re.compile("Tom. no longer plays"))
    await expect(name).to_have_text("Zoé")


async def test_a_bid_on_a_shared_phone_stays_secret_through_a_pause_a_switch_and_an_undo(warm_room):
    scene = Scene({"cash": 3_000}, DEBTOR, {"cash": 3_000}).land_on(7).land_on(31)
    party = await warm_room.party_at(scene.do(BOB, "auction", card=PINBALL), ("Léa", "Tom", "Zoé"))
    phone = await warm_room.phone(party, 0, SMALLEST_WHOLE, also=[2])
    cover, amount = phone.locator("[data-pass]"), phone.get_by_role("textbox")

    async def uncover(name):
        await expect(cover).to_contain_text(name)
        await expect(amount).to_have_count(0)
        await button(cover, "Nobody is looking").click()

    await uncover("Zoé")
    await amount.fill("1250")
    await party.accepted(party.tv.order("pause"))
    await expect(amount).to_have_count(0)
    await party.accepted(party.tv.order("resume"))
    await uncover("Zoé")
    await amount.fill("1250")
    await phone.locator("[data-command=bid]").click()
    await expect(cover).to_contain_text("Léa")
    await expect(phone.locator(".undo")).to_have_accessible_name(re.compile("Undo.*Zoé$"))
    await expect(phone.locator(".undo > .button-aside .token")).to_be_in_viewport(ratio=1)

    await button(phone, "Switch player").click()
    await button(phone.get_by_role("dialog"), "Zoé").click()
    await expect(button(phone, "Hand back to Léa")).to_be_visible()
    await expect(phone.locator(".undo > .button-aside")).to_have_count(0)
    # Neither the bid, nor the cash that it would leave.
    await expect(phone.locator("body")).not_to_contain_text(re.compile("1,250|1,750"))
    await phone.locator(".undo").click()
    await uncover("Zoé")
    await expect(amount).not_to_have_value(re.compile("250"))


async def test_a_host_takes_seats_onto_a_phone_and_then_the_game_onto_a_computer(impatient_room):
    party = await impatient_room.party(start=False)
    await party.accepted(party.tv.order("add_bot", level="easy"))
    await party.accepted(party.tv.order("start"))
    for phone in party.phones.values():
        await phone.socket.close()
    phone = await impatient_room.phone(party, 1, SMALL_PHONE, host=True)
    await choose_in_menu(phone, ANOTHER)
    await button(phone, "Take the seat of Bip").click()
    await type_name(phone, "Zoé")
    await expect(phone.get_by_role("dialog")).to_have_count(1)
    await button(phone, "Players").click()
    await expect(phone.locator(".roster .player")).to_have_text(["Léa", "Tom", "Zoé"])
    await manage(phone, "Léa", "Play on this device")
    await expect(phone.locator(".seat-bar h1")).to_have_text("Léa")

    # A computer that has no seat left says how to get them back.
    ticket = {"screen": "local", "seats": {}, "host": party.host_token}
    tv = await impatient_room.open(
        f"/local/{party.code}", TV, stored={"tickets": {party.code: ticket}}
    )
    await expect(button(tv, "Soon after the other devices close")).to_be_disabled()
    await phone.close()

    await go(tv, f"/tv/{party.code}")
    await choose_in_menu(tv, "Everyone plays on this device")
    await expect(tv.locator("button.standing")).to_have_count(3)
    await expect(tv).to_have_url(re.compile(f"/local/{party.code}$"))
    await tv.locator("[data-command=roll_white]").click()
    await party.tv.until(lambda: party.tv.received("update")[-1]["events"])
