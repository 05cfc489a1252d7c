import re
from typing import get_args

import pytest

from games.franchises.tests.browser.words import FOLDER, LANGUAGES, messages
from games.franchises.tests.position import BOX
from tablee_franchises.commands import Move
from tablee_franchises.events import Ending, Event, Reason
from tablee_market.companies import BAD_NEWS, GOOD_NEWS, SECTORS

CARDS = [card for deck in BOX.decks.values() for card in deck]
# The app's menu has one, and the market words the other two itself.
ELSEWHERE = {"resign", "buy_shares", "sell_shares"}


def tags(union):
    return {kind.__struct_config__.tag for kind in get_args(union)}


FAMILIES = {
    "card": {card.id for card in CARDS},
    "event": tags(Event) - {"transfer"},
    "industry": set(SECTORS),
    "line": {*Reason, "offer"},
    "move": tags(Move) - ELSEWHERE | {"rescue"},
    "news": {*GOOD_NEWS, *BAD_NEWS},
    "result": set(Ending),
    "sector": set(BOX.board.sectors),
    "transfer": set(Reason),
}


def drawn(file):
    return set(re.findall(r"^  (\w+): ", (FOLDER / "art" / file).read_text(), re.MULTILINE))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("family", FAMILIES)
def test_all_that_the_server_can_name_has_a_message_and_nothing_else_has(family, language):
    keys = [key.partition(".") for key in messages(language)]
    assert {name for prefix, _, name in keys if prefix == family} == FAMILIES[family]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_100_cards_differ_and_name_a_rival_just_when_they_pay_one(language):
    texts = {card: messages(language)[f"card.{card.id}"] for card in CARDS}
    assert len(set(texts.values())) == 100
    assert [card.id for card, text in texts.items() if ("{rival}" in text) != card.to_rival] == []


def test_every_card_and_sector_has_a_picture():
    assert drawn("cardIcons.ts") == FAMILIES["card"]
    assert drawn("emblems.ts") >= FAMILIES["sector"]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_message_names_a_currency_and_the_manual_writes_no_figure_of_its_own(language):
    texts = messages(language)
    assert [key for key, text in texts.items() if re.search("[$€£]", text)] == []
    manual = " ".join(text for key, text in texts.items() if key.startswith("rule."))
    assert not re.findall(r"\d+", re.sub(r"\(\+1\)", "", manual))
