"""Messages, and amounts as people type them."""

import json
import re
import subprocess

import pytest
from playwright.async_api import expect

from tablee_proto.refusal import Code
from tablee_rules.engine import Event
from tablee_rules.engine.options import declarations
from tablee_rules.games import GAMES
from tests.browser.checks import WEB

SOURCES = WEB / "src"
FOLDERS = {"app": SOURCES / "kit"} | {game: SOURCES / "games" / game for game in GAMES}
LIST_ARGUMENTS = """
import { IntlMessageFormat } from "intl-messageformat";
import { readFileSync } from "node:fs";
const LITERAL = 0, POUND = 7, TAG = 8;
const names = (parts) => parts.flatMap(({ type, value, options = {}, children = [] }) => [
  ...([LITERAL, POUND, TAG].includes(type) ? [] : [value]),
  ...names([...children, ...Object.values(options).flatMap((option) => option.value)]),
]);
const messages = Object.entries(JSON.parse(readFileSync(process.argv[1], "utf8")));
console.log(JSON.stringify(Object.fromEntries(messages.map(([key, message]) =>
  [key, [...new Set(names(new IntlMessageFormat(message, "en").getAst()))].sort()]))));
"""


def messages(folder, language="en"):
    return json.loads((FOLDERS[folder] / "locales" / f"{language}.json").read_text())


def arguments(folder, language):
    """The arguments of each message, which must parse."""
    path = FOLDERS[folder] / "locales" / f"{language}.json"
    command = ["node", "--input-type=module", "--eval", LIST_ARGUMENTS, path]
    return json.loads(subprocess.check_output(command, cwd=WEB))


def descendants(kind):
    return [kin for child in kind.__subclasses__() for kin in (child, *descendants(child))]


@pytest.mark.parametrize("folder", FOLDERS)
def test_every_message_exists_in_both_languages_with_the_same_arguments(folder):
    assert arguments(folder, "fr") == arguments(folder, "en")


def test_every_error_code_has_a_message():
    expected = {f"error.{code}" for code in Code if code is not Code.NEEDS_QUOTES}
    assert expected <= messages("app").keys()


@pytest.mark.parametrize("game", GAMES)
def test_every_event_of_a_game_is_told(game):
    modules = (f"tablee_rules.{game}.", "tablee_rules.engine.")
    kinds = {kind for kind in descendants(Event) if kind.__module__.startswith(modules)}
    # A class that others extend only holds the fields that they share.
    events = kinds - {kind.__base__ for kind in kinds}
    files = [SOURCES / "features/story/sentences.tsx", *FOLDERS[game].rglob("*.tsx")]
    told = {tag for file in files for tag in re.findall(r'case "(\w+)":', file.read_text())}
    assert len(events) > 10
    assert {event.__struct_config__.tag for event in events} - told == set()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_the_messages_that_the_app_reads(game):
    needed = {"name", "tagline", "length", "last_round.ask", "last_round.banner"}
    assert needed <= messages(game).keys()


@pytest.mark.parametrize("game", GAMES)
def test_every_option_and_preset_of_a_game_has_words(game):
    keys = messages(game).keys() | messages("app").keys()
    needed = {f"option.{name}" for name in declarations(GAMES[game].options_type)}
    needed |= {f"preset.{name}{part}" for name in GAMES[game].presets for part in ("", ".line")}
    assert needed - keys == set()


async def test_an_amount_is_read_as_people_type_it_or_the_field_says_why_not(room):
    party = await room.party("payday")
    phone = await room.phone(party, 1)
    await phone.locator("[data-opens=savings]").click()
    field, note = phone.locator(".amount input"), phone.locator(".amount small")
    go_ahead = phone.get_by_role("dialog").locator("[data-command=deposit]")

    readable = [
        "1 500",
        "1\u202f500",
        "1,500",
        "1.500",
        "1500 $",
        "€1,500",
        "1500,00 €",
        "１５００",
    ]
    for typed in readable:
        await field.fill("")
        await expect(go_ahead).to_be_disabled()
        await field.fill(typed)
        await expect(go_ahead).to_contain_text("€1,500")

    unreadable = dict.fromkeys(["15,50", "1,50", "-100", "1e3", "lots"], "whole number")
    for typed, why in {**unreadable, "50": "At least", "9 999": "At most", "120": "steps"}.items():
        await field.fill(typed)
        await expect(note).to_contain_text(why)
        await expect(go_ahead).to_be_disabled()

    await field.fill("1 200 €")
    await go_ahead.click()
    await party.tv.until(lambda: party.tv.view["players"]["1"]["savings"] == 1200)
