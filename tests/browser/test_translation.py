"""A page that the browser translates says, after each move, what an untranslated one says."""

import asyncio
from pathlib import Path

import pytest

from tests.browser.expecting import expect
from tests.browser.sockets import catch_up
from tests.support.party import ROUTINE
from tests.support.processes import PATIENCE

TRANSLATOR = Path(__file__).with_name("translator.js").read_text()
SAYS = r"document.getElementById('app').textContent.toUpperCase().replace(/\s/g, '')"
FIRST_WORDS = """(selector) =>
  document.createTreeWalker(document.querySelector(selector), NodeFilter.SHOW_TEXT).nextNode()"""


async def assert_says_the_same(translated, plain):
    give_up = asyncio.get_running_loop().time() + PATIENCE / 2
    while (said := await translated.evaluate(SAYS)) != (meant := await plain.evaluate(SAYS)):
        assert asyncio.get_running_loop().time() < give_up, f"{said}\nshould be\n{meant}"


@pytest.mark.parametrize(
    ("game", "manners"), [("franchises", ["wraps"]), ("payday", ["replaces", "merges"])]
)
async def test_figures_and_turns_stay_right_and_what_is_unchanged_keeps_its_translation(
    room, game, manners
):
    party = await room.party(game, start=False)
    plain, *phones = [await room.phone(party, 0) for _ in range(1 + len(manners))]
    for phone, manner in zip(phones, manners, strict=True):
        await phone.evaluate(TRANSLATOR, manner)
    await party.accepted(party.tv.order("start"))
    await expect(phones[0].locator(".status")).to_have_text("YOUR TURN!")
    name = await phones[0].evaluate_handle(FIRST_WORDS, ".seat-bar bdi")

    for _ in range(10):
        await party.play(only=ROUTINE)
        for phone in phones:
            await catch_up(phone, party)
            await assert_says_the_same(phone, plain)
    for phone in phones:
        assert await phone.evaluate("translations") > 50
    assert await name.evaluate("(text) => text.isConnected && text.data") == "LÉA"
