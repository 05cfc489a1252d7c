"""The engine's reference is whole, and gives the signatures that the source has."""

import re

import pytest

from scripts.engine_reference import PAGES, refreshed
from tablee_rules import engine

FIRST, EXTRAS = (page.read_text("utf-8") for page in PAGES)


def public(names):
    return {name for name in names if not name.startswith("_")}


def named_in(page):
    return set(re.findall(r"\w+", " ".join(re.findall(r"`+([^`]+)`+", page))))


@pytest.mark.parametrize("page", [FIRST, EXTRAS], ids=["first", "extras"])
def test_the_signatures_are_those_of_the_source(page):
    assert page == refreshed(page), "run `python -m scripts.engine_reference`"


def test_a_signature_that_has_changed_is_put_right():
    assert refreshed(FIRST.replace("end(reason: str)", "end()")) == FIRST
    assert "end(reason: str)" in FIRST


def test_every_public_name_is_explained():
    members = {*dir(engine.Game), *dir(engine.Play), *engine.Game.__annotations__}
    names = {*engine.__all__, *public(members)}
    assert names - named_in(FIRST) - named_in(EXTRAS) == set()


def test_the_first_page_has_game_and_play_but_none_of_their_bases():
    assert public({*vars(engine.Game), *vars(engine.Play)}) <= named_in(FIRST)
    bases = *engine.Game.__bases__, *engine.Play.__bases__
    assert public(name for base in bases for name in vars(base)) & named_in(FIRST) == set()
