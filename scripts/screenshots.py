"""Makes the manual's pictures from real games: `.venv/bin/python -m scripts.screenshots`."""

import asyncio
import io
import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unittest.mock import patch

from PIL import Image, ImageDraw
from playwright.async_api import Browser, Page, expect

from scripts import hosting_pictures
from tests.browser.checks import settled
from tests.browser.room import Room, open_chromium
from tests.stack import SeededServer
from tests.support.client import NAMES
from tests.support.packages import declare, python_path
from tests.support.party import Party
from tests.support.processes import Server

IMAGES = Path(__file__).parents[1] / "docs" / "images"
PHONE = (360, 760)
GAP, BEZEL = 28, 8
BACKDROP, INK = "#fff6e3", "#24103f"


async def picture(page: Page) -> Image.Image:
    # Stand-ins played the opening, and a phone would otherwise show what they did.
    await page.keyboard.press("Escape")
    await expect(page.locator("dialog[open], [aria-busy=true]")).to_have_count(0)
    await settled(page)
    return Image.open(io.BytesIO(await page.screenshot())).convert("RGB")


def save(image: Image.Image, name: str) -> None:
    IMAGES.mkdir(exist_ok=True)
    palette = image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE)
    palette.save(IMAGES / name, optimize=True)
    print(f"{name}: {(IMAGES / name).stat().st_size // 1000} KB")


def side_by_side(phones: list[Image.Image]) -> Image.Image:
    width, height = PHONE
    sheet = Image.new("RGB", (len(phones) * (width + GAP) + GAP, height + 2 * GAP), BACKDROP)
    corners = Image.new("L", PHONE)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, width, height), 20, fill=255)
    for index, phone in enumerate(phones):
        left = GAP + index * (width + GAP)
        case = (left - BEZEL, GAP - BEZEL, left + width + BEZEL, GAP + height + BEZEL)
        ImageDraw.Draw(sheet).rounded_rectangle(case, 28, fill=INK)
        sheet.paste(phone, (left, GAP), corners)
    return sheet


async def let_bots_play(party: Party, far_enough: Callable[[dict[str, Any]], bool]) -> None:
    for seat, phone in party.phones.items():
        await phone.order("stand_in", seat=seat)
    await party.tv.until(lambda: far_enough(party.tv.view))
    for seat, phone in party.phones.items():
        await party.accepted(phone.order("take_back", seat=seat))


async def play_until_offered(party: Party, wanted: str, moves: tuple[str, ...]) -> int:
    """Plays until some seat is offered the `wanted` command, and returns that seat."""
    while "result" not in party.tv.view:
        for seat, phone in party.phones.items():
            if any(action["command"]["type"] == wanted for action in phone.actions(seat)):
                return int(seat)
        await party.play(only=moves)
    raise SystemExit(f"The game ended before anyone could {wanted}: run this again.")


async def franchises(room: Room) -> list[Image.Image]:
    party = await room.party("franchises", NAMES[:5], rounds=30)
    tv = await room.tv(party)
    await let_bots_play(party, lambda view: view["round"] > 7)
    phones = {seat: await room.phone(party, seat, PHONE) for seat in party.tokens}
    routine = ("roll_white", "roll_black", "end_turn", "go_bankrupt")
    seat = await play_until_offered(party, "upgrade", routine)
    phone = phones.pop(seat)
    await expect(phone.locator("[data-command=upgrade]")).to_be_visible()
    save(await picture(tv), "tv-franchises.png")
    return [await picture(phone), await picture(phones.popitem()[1])]


async def payday(room: Room) -> list[Image.Image]:
    party = await room.party("payday", NAMES[:4], months=4, answer_seconds=0)
    tv = await room.tv(party)
    await let_bots_play(party, lambda view: view["players"]["0"]["month"] > 1)
    seat = await play_until_offered(party, "buy", ("roll", "pass", "borrow"))
    phone = await room.phone(party, seat, PHONE)
    await expect(phone.locator("[data-command=buy]")).to_be_visible()
    deciding = await picture(phone)
    while await tv.locator(".pd-spotlight").count():  # a card hides the calendar
        await party.play(only=("roll", "pass", "borrow"))
        await settled(tv)
    save(await picture(tv), "tv-payday.png")
    await let_bots_play(party, lambda view: view["players"]["0"]["month"] > 3)
    await party.finish()
    await phone.locator(".fortunes-plot").wait_for()
    return [deciding, await picture(phone)]


async def for_the_readme(chromium: Browser) -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), bot_delay=0.02) as server:
        async with Room(chromium, server) as room:
            save(side_by_side([*await franchises(room), *await payday(room)]), "phones.png")


async def for_the_tutorial(chromium: Browser) -> None:
    with tempfile.TemporaryDirectory() as folder:
        declare(Path(folder), "box", busy_bee="busy_bee:GAME")
        installed = {"PYTHONPATH": python_path(folder)}
        with patch.dict(os.environ, installed), SeededServer(Path(folder)) as server:
            async with Room(chromium, server) as room:
                party = await room.party("busy_bee", NAMES[:4], seed=5)
                tv = await room.tv(party)
                while len(party.tv.view["meadow"]) < 20 or len(party.tv.view["flight"]) < 5:
                    seat = party.tv.view["turn"]
                    advice = party.phones[seat].you["seats"][str(seat)]["advice"]
                    await party.move(
                        seat, "plant", flower=advice["flower"], square=advice["square"]
                    )
                await expect(tv.locator(".bee-flower")).to_have_count(len(party.tv.view["meadow"]))
                save(await picture(tv), "tv-busy-bee.png")


async def for_hosting(chromium: Browser) -> None:
    for language in "en", "fr":
        async for step, page in hosting_pictures.steps(chromium, language):
            save(await picture(page), f"{step}.{language}.png")


async def main() -> None:
    async with open_chromium() as chromium:
        await for_the_readme(chromium)
        await for_the_tutorial(chromium)
        await for_hosting(chromium)


if __name__ == "__main__":
    asyncio.run(main())
