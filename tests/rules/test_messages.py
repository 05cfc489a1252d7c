"""The server parses games' messages as the client's own library would."""

import json
import subprocess

import pytest

from tablee_rules.engine.plain import words_of
from tablee_rules.games import GAMES
from tablee_rules.messages import parse_message, parsed_or_as_written, values_in
from tests.support.packages import ROOT

IN_NODE = """
import { readFileSync } from "node:fs";
import { parse } from "@formatjs/icu-messageformat-parser";
console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map((text) => parse(text))));
"""
RARE = [
    "{n, plural, offset:1 =0 {none} one {# and <b>{seat}</b>} other {<b>#</b> more}}",
    "{n, selectordinal, one {#st} other {#th}} of {share, number, percent} on {day, date, short}",
    "# { spaced } {way, select, in {#} other {}}",
]


def test_every_message_of_our_games_gets_the_tree_that_the_library_makes():
    words = (each for game in GAMES.values() for each in words_of(game).values())
    texts = [*RARE, *(text for each in words for text in each.values())]
    printed = subprocess.check_output(
        ["node", "--input-type=module", "--eval", IN_NODE],
        input=json.dumps(texts).encode(),
        cwd=ROOT / "gateway/web",
    )
    for text, tree in zip(texts, json.loads(printed), strict=True):
        assert parse_message(text) == (tree if "{" in text or "<b>" in text else text)


@pytest.mark.parametrize("text", ["<img src=x> a < b", "<b>never closed", "</b> <br> <bdi>"])
def test_any_tag_but_bold_stays_text(text):
    assert parse_message(text) == text


def test_an_apostrophe_before_a_value_is_an_apostrophe():
    assert values_in(parse_message("l'{item} d'{seat}")) == {"item", "seat"}


@pytest.mark.parametrize("text", ["{broken", "a }", "{n, plural, one {#}}", "{n, money}"])
def test_a_broken_message_is_named_so_and_shown_as_it_was_written(text):
    with pytest.raises(SyntaxError):
        parse_message(text)
    assert parsed_or_as_written(text) == text
