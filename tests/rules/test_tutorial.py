"""docs/adding-a-game.md shows the examples as they are."""

import re
import tomllib

import pytest

from tests.support.packages import BUSY_BEE, EXAMPLE, ROOT, TEMPLATE

PAGE = (ROOT / "docs/adding-a-game.md").read_text()
SUFFIXES = {"python": "py", "toml": "toml", "js": "js"}
each_example = pytest.mark.parametrize("example", [BUSY_BEE, EXAMPLE], ids=lambda path: path.name)


def test_each_block_of_the_tutorial_is_in_busy_bee():
    blocks = re.findall(r"```(\w+)\n(.*?)```", PAGE, re.DOTALL)
    assert {language for language, _ in blocks} == {"sh", *SUFFIXES}
    for language, block in blocks:
        if language != "sh":
            files = BUSY_BEE.rglob(f"*.{SUFFIXES[language]}")
            assert any(f"\n{block}" in f"\n{file.read_text()}" for file in files), block


@each_example
def test_an_examples_rules_are_short_and_import_the_public_package_alone(example):
    source = (example / example.name / "__init__.py").read_text()
    assert len(source.splitlines()) < 200
    imported = set(re.findall(r"^(?:from|import) (tablee\S*)", source, re.MULTILINE))
    assert imported == {"tablee_rules", "tablee_rules.engine"}


def keys_of(words):
    return {key: isinstance(value, dict) and keys_of(value) for key, value in words.items()}


@pytest.mark.parametrize("folder", [BUSY_BEE, EXAMPLE, TEMPLATE], ids=lambda path: path.name)
def test_an_example_has_the_same_messages_in_both_languages(folder):
    english, french = (tomllib.loads(file.read_text()) for file in folder.glob("*/words/*.toml"))
    assert keys_of(english) == keys_of(french)
