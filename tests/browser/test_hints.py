"""A hint says why the yellow button is advised, in the manual's words, and shows it again."""

import json
import re

from games.franchises.tests.position import ANA, AT, BEN, Position
from tests.browser.checks import assert_sound
from tests.browser.expecting import expect
from tests.browser.room import PHONE, SMALL_PHONE, button
from tests.browser.yellow import SMALLEST_WHOLE, follow_the_yellow, yellow_button


async def ask_why(page):
    await button(page, "Help").click()
    await expect(page.locator(".hint")).to_be_visible()
    return page.locator(".hint")


async def test_a_hint_gives_the_reason_the_manuals_rule_and_the_button_with_its_price(warm_room):
    party = await warm_room.party_at(Position(players=2).land(AT[8000]))
    phone = await warm_room.phone(party, ANA, SMALLEST_WHOLE)
    hint = await ask_why(phone)
    await expect(hint).to_contain_text(re.compile(r"about \$[\d,]+ by the end"))
    rule = await hint.locator("[data-rule=shop]").inner_text()
    await expect(await yellow_button(phone)).to_contain_text(re.compile(r"Open a shop.*\$3,000"))
    await assert_sound(phone, SMALL_PHONE, PHONE, SMALLEST_WHOLE)
    await button(phone, "How to play").click()
    await expect(phone.locator(".manual [data-rule=shop]")).to_contain_text(rule)
    await phone.keyboard.press("Escape")

    await ask_why(phone)
    # The second tap answers "Which shop?"
    assert await follow_the_yellow(phone, party.tv) == 2
    assert "business" in party.tv.view["premises"][str(AT[8000])]


async def test_a_hints_move_asks_before_a_bankruptcy_as_its_button_does(warm_room):
    party = await warm_room.party_at(Position().run(BEN, AT[8000]).with_cash(ANA, -1).rolled())
    phone = await warm_room.phone(party, ANA, SMALLEST_WHOLE)
    await expect(await ask_why(phone)).to_contain_text("You must find $1")
    await (await yellow_button(phone)).click()
    await expect(phone.get_by_role("dialog")).to_contain_text("Go bankrupt?")
    await follow_the_yellow(phone, party.tv)
    assert party.tv.view["players"][str(ANA)]["bankrupt"]


async def test_the_yellow_button_sells_out_of_an_overdraft_and_asks_before_a_loss(warm_room):
    position = Position().run(ANA, AT[8000]).hold(ANA, "ZEF", 10, paid=5_000)
    party = await warm_room.party_at(position.with_cash(ANA, -2_000).rolled())
    phone = await warm_room.phone(party, ANA, SMALLEST_WHOLE)
    await expect(await yellow_button(phone)).to_contain_text(re.compile(r"10 shares.*\+\$1,000"))
    assert await follow_the_yellow(phone, party.tv) == 2
    await follow_the_yellow(phone, party.tv)
    assert party.tv.view["players"][str(ANA)]["cash"] == 500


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
    hint = await ask_why(phone)
    await expect(hint).to_contain_text("waiting for this roll")
    await party.accepted(party.phones[0].move(0, {"type": "deposit", "amount": 500}))
    await expect(hint).not_to_contain_text("waiting for this roll")
    await expect(phone.locator("dialog .primary")).to_have_count(0)
