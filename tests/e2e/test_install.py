"""The installed program, away from the checkout."""

import os
import re
import subprocess
import sys

import pytest

from tests.browser.expecting import expect
from tests.browser.room import Room, button, open_chromium
from tests.support.packages import BUSY_BEE, EXAMPLE, ROOT
from tests.support.party import Party
from tests.support.processes import Server

PIP = [sys.executable, "-m", "pip", "--quiet"]
BUILD = [sys.executable, "-m", "hatchling", "build", "--target=wheel", "--no-hooks"]
MONEY = re.compile(r"\$|Bank")


def run(*command, cwd=None):
    subprocess.run(command, cwd=cwd, check=True)


def wheel_of_the_checkout(folder):
    """With the stubs and the client that `make install` has just built."""
    run(*BUILD, f"--directory={folder}", cwd=ROOT)


def wheel_from_a_git_url(folder):
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", folder, f"git+{ROOT.as_uri()}")


@pytest.fixture(
    params=[wheel_of_the_checkout, pytest.param(wheel_from_a_git_url, marks=pytest.mark.release)]
)
def installed(request, tmp_path):
    """An empty environment is given the wheel, what the wheel asks for, and both examples."""
    request.param(wheels := tmp_path / "wheels")
    for example in EXAMPLE, BUSY_BEE:
        run(*BUILD, f"--directory={wheels}", cwd=example)
    run(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    install = ["install", "--no-compile", "--constraint", ROOT / "requirements.txt"]
    run(*PIP, "--python", tmp_path / "venv", *install, *wheels.iterdir())
    return tmp_path / "venv/bin/tablee"


async def play_lost_luggage(room, folder):
    """Léa buys the one suitcase. Gives the path of the record that the podium offers."""
    party = await room.party("lost_luggage", start=False, rounds=1)
    tv, lea, tom = [await room.tv(party), *[await room.phone(party, seat) for seat in (0, 1)]]
    await button(tv, "Start").click()
    await expect(lea.locator("[data-field=item]")).to_be_visible()
    await button(lea, "Bid").click()
    await lea.locator("dialog [data-command=bid]").click()
    await expect(tv.locator(".story")).to_contain_text("Léa bids $20.")
    await button(tom, "Drop out").click()
    for page in tv, lea, tom:
        await expect(page.locator(".podium")).to_contain_text("The last suitcase has been opened.")
    await button(tv, "Take it home").click()
    async with tv.expect_download() as download:
        await tv.get_by_role("link", name="Download the record").click()
    await (await download.value).save_as(folder / "record.json")
    return folder / "record.json"


async def play_busy_bee(room):
    """Léa plays two bots. Whatever the deal, each of her ten turns offers a square."""
    party = await room.party("busy_bee", ["Léa"], start=False)
    for _ in range(2):
        await party.accepted(party.tv.order("add_bot", level="hard"))
    await party.accepted(party.tv.order("start"))
    phone = await room.phone(party, 0, (360, 640))

    async def plant(flowers):
        await expect(phone.locator(".bee-flower")).to_have_count(flowers)
        await button(phone, "Plant on").last.click()

    for flowers in range(5, 32, 3):
        await plant(flowers)
    tv = await room.tv(party)
    for page in tv, phone:
        await expect(page.locator(".bee-flower")).to_have_count(32)
        await expect(page.locator(".bee-herself")).not_to_have_js_property("naturalWidth", 0)
        await expect(page.locator("body")).not_to_contain_text(MONEY)
    await plant(32)
    for page in tv, phone:
        await expect(page.locator(".podium")).to_contain_text("The sun sets on the meadow.")
        await expect(page.locator("body")).not_to_contain_text(MONEY)


@pytest.mark.timeout(600)
async def test_a_wheel_serves_its_games_and_the_examples_without_node(
    installed, tmp_path, monkeypatch
):
    async with open_chromium() as chromium:
        monkeypatch.setenv("PATH", os.devnull)
        with Server(tmp_path, program=[installed]) as server:
            async with Room(chromium, server) as room:
                party = await Party.started(room.api)
                await party.accepted(party.tv.order("last_round"))
                assert (await party.finish())["winners"]
                record = await play_lost_luggage(room, tmp_path)
                await play_busy_bee(room)
    run(installed, "verify", record)
    run(installed, "new", "Gold Rush", cwd=tmp_path)
    assert (tmp_path / "gold_rush/pyproject.toml").exists()
    assert (tmp_path / "gold_rush/gold_rush/screens/main.js").exists()
    assert list(tmp_path.glob("venv/lib/*/site-packages/tablee/testing/play.py"))
    assert list(tmp_path.glob("venv/lib/*/site-packages/tablee/dev/page/index.html"))
    assert not list(tmp_path.glob("venv/lib/*/site-packages/pytest"))
    (licences,) = tmp_path.glob("venv/lib/*/site-packages/tablee_gateway/static/licences.txt")
    for bundled in "preact", "lucide", "core-js", "SIL Open Font License":
        assert bundled in licences.read_text()
