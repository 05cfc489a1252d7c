"""An order's sheet shows no figure that is out of date, and says so if there is no price."""

import asyncio
import json
import re

from tablee_proto.market_clock import TICK_MS
from tests.browser.checks import assert_sound
from tests.browser.expecting import expect
from tests.browser.room import SMALL_PHONE, run_until, stop_the_clock
from tests.browser.sockets import catch_up
from tests.support.processes import PATIENCE


class SlowAnswers:
    """Stands between a page and the server, and can hold back the answers to previews."""

    def __init__(self):
        self.is_holding = False
        self.quantities = []
        self.held = asyncio.Queue()

    def meddle(self, socket):
        self.socket, far = socket, socket.connect_to_server()

        def to_server(text):
            commands = filter(None, json.loads(text).get("commands", []))
            self.quantities += [each["quantity"] for each in commands if "quantity" in each]
            far.send(text)

        def to_page(text):
            is_held = self.is_holding and json.loads(text)["type"] == "previews"
            (self.held.put_nowait if is_held else socket.send)(text)

        socket.on_message(to_server)
        far.on_message(to_page)

    async def next_held(self):
        return await asyncio.wait_for(self.held.get(), PATIENCE)

    def release(self, answer):
        self.is_holding = False
        self.socket.send(answer)


async def at_an_order(room, party, **options):
    phone = await room.phone(party, 0, SMALL_PHONE, **options)
    await phone.locator("[data-tab=market]").click()
    await phone.locator("[data-symbol=ZEF]").click()
    preview = phone.locator("[data-command=buy_shares] .previewed")
    await expect(preview).to_have_attribute("aria-busy", "false")
    return phone, preview


async def test_a_preview_waits_for_its_answer_and_asks_only_for_the_amount_reached(room):
    party, network = await room.party(), SlowAnswers()
    phone, preview = await at_an_order(room, party, sockets=network.meddle)
    network.is_holding = True
    await phone.locator(".amount input").fill("11")
    answer = await network.next_held()
    for quantity in "12", "13", "40":
        await phone.locator(".amount input").fill(quantity)
    await expect(preview).to_be_hidden()
    network.release(answer)
    await expect(preview).to_be_visible()
    assert set(network.quantities) - {10, 11} == {40}

    network.is_holding = True
    await party.accepted(party.tv.order("last_round"))
    answer = await network.next_held()
    await expect(preview).to_have_attribute("aria-busy", "true")
    network.release(answer)
    await expect(preview).to_have_attribute("aria-busy", "false")


async def test_an_order_that_the_market_cannot_price_is_explained_and_play_goes_on(warm_room):
    party = await warm_room.party()
    phone, _ = await at_an_order(warm_room, party, clock=True)
    # Or else the page's next preview would learn of the outage, and take the button away.
    await stop_the_clock(phone)
    warm_room.server.choose_market(is_down=True)
    # The prices in hand last until the next tick. After it, the market must be asked.
    async with party.changing() as match:
        match.common.market.elapsed_ms += TICK_MS
        match.common.market.stops_at_ms += TICK_MS

    await catch_up(phone, party)
    await phone.locator("[data-command=buy_shares]").click()
    await expect(phone.locator(".notice")).to_have_text(re.compile("nothing was bought or sold"))
    await run_until(
        phone.get_by_role("dialog").get_by_text("has no price just now"),
        step_ms=10,
    )
    await assert_sound(phone)
    await phone.keyboard.press("Escape")
    await phone.locator("[data-tab=play]").click()
    version = party.tv.version
    await phone.locator("[data-command=roll_white]").click()
    await party.tv.reach(version + 1)
    await expect(phone.locator(".notice")).to_have_count(0)
    assert party.tv.view["players"]["0"]["shares"] == {}
