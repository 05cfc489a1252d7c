"""What would you do? The hard bot's move is shown in words, and played with one tap."""

import json
import re

import pytest

from tests.browser.checks import assert_sound
from tests.browser.expecting import expect
from tests.browser.room import PHONE, SMALL_PHONE, button
from tests.rules.franchises.position import ANA, AT, Position


async def test_a_phone_shows_the_bots_move_with_its_figures_and_plays_it(warm_room):
    party = await warm_room.party_at(Position(players=2).land(AT[8000]).rolled())
    phone = await warm_room.phone(party, ANA)
    await button(phone, "What would you do?").click()
    words = re.compile(r"I would open an? .+ here\..* about \$[\d,]+ by the end")
    await expect(phone.locator(".hint")).to_contain_text(words)
    await assert_sound(phone, SMALL_PHONE, PHONE)
    await button(phone, "Play this move").click()
    await expect(phone.get_by_role("dialog")).to_have_count(0)
    await expect(phone.locator(".undo")).to_contain_text("opens")
    await party.tv.until(lambda: "business" in party.tv.view["premises"][str(AT[8000])])
    await party.move(ANA, "end_turn")
    await expect(phone.locator(".status")).to_contain_text("is playing")
    await expect(button(phone, "What would you do?")).to_have_count(0)


async def test_a_hint_goes_once_the_position_has_changed(room):
    party = await room.party("payday")
    held = []

    def hold_later_hints(page_side):
        server_side = page_side.connect_to_server()

        def forward(frame):
            is_hint = json.loads(frame)["type"] == "hint"
            if not (is_hint and held):
                server_side.send(frame)
            if is_hint:
                held.append(frame)

        page_side.on_message(forward)

    phone = await room.phone(party, 0, sockets=hold_later_hints)
    await button(phone, "What would you do?").click()
    await expect(phone.locator(".hint")).to_contain_text("I would roll")
    await party.accepted(party.phones[0].move(0, {"type": "deposit", "amount": 500}))
    await expect(phone.locator(".hint")).not_to_contain_text("I would")
    await expect(button(phone, "Play this move")).to_be_disabled()


@pytest.mark.parametrize("game", ["franchises", "payday"])
async def test_a_shared_computer_has_the_others_look_away_first(warm_room, game):
    party = await warm_room.party(game)
    computer = await warm_room.computer(party, language="fr")
    await button(computer, "Que feriez-vous").click()
    await expect(computer.get_by_role("dialog")).to_contain_text("ne regardez pas")
    await expect(computer.locator(".hint")).to_have_count(0)
    await button(computer, "Personne ne regarde").click()
    await expect(computer.locator(".hint")).to_contain_text("Je lancerais")
    version = party.tv.version
    await button(computer, "Jouer ce coup").click()
    await party.settle(version + 1)
    await expect(computer.locator(".hint")).to_have_count(0)
