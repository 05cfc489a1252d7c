"""The tour, on every kind of screen."""

import json

import pytest

from games.franchises.tests.position import ANA, Position
from tablee_rules.games import GAMES
from tests.browser.checks import assert_fits, assert_sound
from tests.browser.expecting import expect
from tests.browser.room import SMALL_PHONE, TV, button, choose_in_menu, skip
from tests.browser.test_read_aloud import ENGLISH, hear, tv_with
from tests.support.party import Party

STEPS = 7
TOURS = {"tour": True}
AHEAD = {"head_start": 700, "head_start_seats": [1]}
# A table's options, what its tour must say, and what it must not.
TABLES = {
    "family": (
        "franchises",
        {**GAMES["franchises"].presets["family"], **AHEAD, "currency": "GBP", "salary": 4_200},
        ["£60,000, some with £700 more", "One tap", "£4,200", "bank lends"],
        ["$", "out of the game", "shares"],
    ),
    "tycoon": (
        "franchises",
        {**GAMES["franchises"].presets["tycoon"], "rounds": 7},
        ["$60,000.", "7 rounds", "at any time", "secret tip"],
        ["One tap", "lends"],
    ),
    "no savings": (
        "payday",
        {"saving": "never", "months": 1, "salary": 3_500},
        ["1 month wins", "€3,500 salary", "lends €1,500."],
        ["Save"],
    ),
}


def step(page, number):
    return page.locator(f'.tour-card[data-step="{number}"]')


def arriving_late(late_ms):
    """A page with these sockets finds the table's clock that far past the start of the tour."""

    def connect(socket):
        def relay(text):
            frame = json.loads(text)
            if frame["type"] == "snapshot" and (tour := frame["table"].get("tour")):
                frame["now"] = tour["began_at"] + late_ms
            socket.send(json.dumps(frame))

        socket.connect_to_server().on_message(relay)

    return connect


async def test_start_opens_the_tour_everywhere_and_a_remote_skips_it(room):
    party = await Party.gather(room.api, "payday", players=3, shared_screen=True)
    tv = await tv_with(room, party, ENGLISH, stored={**TOURS, "read_aloud": True})
    guest = await room.phone(party, 1, SMALL_PHONE)
    await button(tv, "Start the game").press("Enter")
    await hear(tv, "Everyone starts with €1,500.")
    await expect(button(tv, "Skip for everyone")).to_be_focused()
    await expect(tv.locator(".stage .tour-rings rect")).not_to_have_count(0)
    await expect(tv.locator("[data-paused]")).to_have_count(0)
    await assert_sound(tv)

    await expect(guest.get_by_text("Look at the TV")).to_be_visible()
    await assert_sound(guest)
    await button(guest, "Show the board here").click()
    await expect(guest.locator(".tour-map .pd-calendar")).to_be_visible()
    await button(guest, "Skip the tour").click()
    await expect(button(guest, "The others are still watching")).to_be_disabled()
    await expect(button(tv, "1 player is ready")).to_be_focused()

    await tv.keyboard.press("Enter")
    await expect(guest.locator(".tour")).to_have_count(0)
    await expect(tv.locator(".tour, .tour-spotlight")).to_have_count(0)

    await party.end_by_resigning()
    await button(tv, "Rematch").click()
    await party.tv.until(lambda: party.tv.table["games"] == 2)
    assert "tour" not in party.tv.table
    await party.settle()
    await party.end_by_resigning()
    await party.accepted(party.tv.order("configure", game="franchises"))
    await button(tv, "Start the game").click()
    await hear(tv, "Everyone starts with $60,000.")


async def test_a_late_screen_joins_the_others_and_goes_on_by_itself(room):
    party = await room.party(start=False)
    await party.accepted(party.tv.order("start", tour=True))
    tour = party.tv.table["tour"]
    step_ms = (tour["ends_at"] - tour["began_at"]) // STEPS
    wide = await room.phone(party, 0, TV, clock=True, sockets=arriving_late(4 * step_ms + 1))
    await expect(step(wide, 5)).to_be_visible()
    await skip(wide, step_ms)
    await expect(step(wide, 6)).to_contain_text("Keep some cash")
    await expect(wide.locator(".stage .tour-rings rect")).to_have_count(1)
    await expect(wide.locator(".tour-map")).to_be_hidden()
    await assert_fits(wide, TV, (768, 1024))

    spectator = await room.open(f"/tv/{party.code}")
    await expect(spectator.locator(".tour-map .fr-city")).to_be_visible()
    await expect(spectator.locator("[data-skip]")).to_have_count(0)


@pytest.mark.parametrize("table", TABLES)
async def test_the_menu_opens_the_tour_again_with_the_tables_own_rules(warm_room, table):
    game, options, told, untold = TABLES[table]
    party = await warm_room.party(game, **options)
    computer = await warm_room.computer(party)
    await choose_in_menu(computer, "Show the tour")
    words = ""
    for number in range(1, STEPS + 1):
        words += await step(computer, number).locator("p").inner_text()
        await expect(computer.locator(".stage .tour-rings rect")).not_to_have_count(0)
        await assert_fits(computer)
        await computer.locator("[data-next]").click()
    await expect(computer.locator(".controls .primary")).to_be_visible()
    assert [phrase for phrase in told if phrase not in words] == []
    assert [phrase for phrase in untold if phrase in words] == []


async def test_a_tour_that_was_opened_again_gives_way_to_the_players_turn(warm_room):
    party = await warm_room.party_at(Position(players=2).rolled())
    phone = await warm_room.phone(party, 1, SMALL_PHONE, language="fr")
    await choose_in_menu(phone, "Revoir la visite")
    await button(phone, "Suite").click()
    await expect(step(phone, 2)).to_contain_text("dés blancs")
    await assert_sound(phone)
    await party.move(ANA, "end_turn")
    await expect(phone.locator(".controls .primary")).to_be_visible()
