"""The client has words for all that the server can say, and for what is wrong with an amount."""

import json
import re
from importlib import import_module

import pytest

from tablee_proto.refusal import Code
from tablee_rules.engine import Event
from tablee_rules.engine.options import declarations
from tablee_rules.engine.plain import words_of
from tablee_rules.games import GAMES
from tablee_rules.messages import parse_message, values_in
from tests.browser.checks import WEB
from tests.browser.expecting import expect

SOURCES = WEB / "src"
FOLDERS = {game: WEB.parents[1] / "games" / game / "screens" for game in GAMES}


def messages(game):
    if game == "app":
        return json.loads((SOURCES / "kit/locales/en.json").read_text())
    return words_of(GAMES[game])["en"]


def descendants(kind):
    return [kin for child in kind.__subclasses__() for kin in (child, *descendants(child))]


def test_every_error_code_has_a_message():
    expected = {f"error.{code}" for code in Code if code is not Code.NEEDS_QUOTES}
    assert expected <= messages("app").keys()


def test_no_refusal_assumes_that_the_game_has_money():
    refusals = " ".join(text for key, text in messages("app").items() if key.startswith("error."))
    assert not re.findall("cash|money|bank", refusals, re.IGNORECASE)


@pytest.mark.parametrize("game", GAMES)
def test_every_event_of_a_game_is_told(game):
    modules = (f"tablee_{game}.", "tablee_rules.engine.")
    kinds = {kind for kind in descendants(Event) if kind.__module__.startswith(modules)}
    # A class that others extend only holds the fields that they share.
    events = kinds - {kind.__base__ for kind in kinds}
    files = [SOURCES / "features/story/sentences.tsx", *FOLDERS[game].rglob("*.tsx")]
    told = {tag for file in files for tag in re.findall(r'case "(\w+)":', file.read_text())}
    assert len(events) > 10
    assert {event.__struct_config__.tag for event in events} - told == set()


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_the_same_messages_in_french_with_the_same_values(game):
    english, french = (
        {key: values_in(parse_message(text)) for key, text in words.items()}
        for words in words_of(GAMES[game]).values()
    )
    assert french == english


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_the_messages_that_the_app_reads(game):
    needed = {"name", "tagline", "length", "last_round.ask", "last_round.banner"}
    assert needed <= messages(game).keys()


@pytest.mark.parametrize("game", GAMES)
def test_every_reason_for_a_payment_has_a_name_for_its_total(game):
    named = {key for key in messages(game) if key.startswith("reason.")}
    reasons = import_module(f"tablee_{game}.events").Reason
    assert named == {f"reason.{reason}" for reason in reasons}


@pytest.mark.parametrize("game", GAMES)
def test_every_option_and_preset_of_a_game_has_words(game):
    keys = messages(game).keys() | messages("app").keys()
    needed = {f"option.{name}" for name in declarations(GAMES[game].options_type)}
    needed |= {f"preset.{name}{part}" for name in GAMES[game].presets for part in ("", ".line")}
    assert needed - keys == set()


@pytest.mark.parametrize("game", GAMES)
def test_the_manual_has_every_rule_that_the_tour_a_lesson_or_a_hint_can_tell(game):
    rules = {key.split(".")[1] for key in messages(game) if key.startswith("rule.")}
    named = re.findall(r'"(?:rule\.)?(\w+)"', (FOLDERS[game] / "manual.tsx").read_text())
    assert rules
    assert rules - set(named) == set()


async def test_an_amount_is_read_as_people_type_it_or_the_field_says_why_not(warm_room):
    party = await warm_room.party("payday")
    phone = await warm_room.phone(party, 1)
    await phone.locator("[data-opens=savings]").click()
    field, note = phone.locator(".amount input"), phone.locator(".amount small")
    go_ahead = phone.get_by_role("dialog").locator("[data-command=deposit]")

    await field.fill("")
    await expect(go_ahead).to_be_disabled()
    await field.fill("1500,00 €")
    await expect(go_ahead).to_contain_text("€1,500")

    objections = {"15,50": "whole number", "50": "At least", "9 999": "At most", "120": "steps"}
    for typed, why in objections.items():
        await field.fill(typed)
        await expect(note).to_contain_text(why)
        await expect(go_ahead).to_be_disabled()

    await field.fill("1 200 €")
    await go_ahead.click()
    await party.tv.until(lambda: party.tv.view["players"]["1"]["savings"] == 1200)
