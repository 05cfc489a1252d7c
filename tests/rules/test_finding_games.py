"""Games are found by entry point, and one that is unfit harms no other."""

import sys
from importlib.metadata import entry_points

import pytest

from tablee_rules.loading import GROUP, load_games
from tests.support.packages import TOY, declare

LIKE_THE_TOY = """
from tests.rules.toy import Options, Toy
class Odd(Toy):
    name = "odd"
    {}
GAME = Odd()
"""
UNFIT = [
    ("import no_such_module", "no_such_module"),
    ("def (", "invalid syntax"),
    ("raise SystemExit('no licence')", "no licence"),
    ("", "no attribute 'GAME'"),
    ("from tests.rules.toy import Toy as GAME", "not an instance"),
    (LIKE_THE_TOY.format("name = 'other'"), "must have the game's name"),
    (LIKE_THE_TOY.format("name = '../Odd'"), "lower-case letter"),
    (LIKE_THE_TOY.format("max_seats = 9"), "from 1 to 8"),
    (LIKE_THE_TOY.format("presets = {'long': {'rounds': 999}}"), "from 1 to 100"),
    (LIKE_THE_TOY.format("class options_type(Options, frozen=True): fee: int = 1"), "needs bounds"),
    (LIKE_THE_TOY.format("command_type = int"), "subclasses of `Command`"),
    (LIKE_THE_TOY.format("def open_box(self, *_): raise OSError('no cards')"), "no cards"),
]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "odd").mkdir()
    monkeypatch.syspath_prepend(tmp_path)
    yield tmp_path
    sys.modules.pop("odd", None)


def found():
    return load_games(entry_points(group=GROUP))


@pytest.mark.parametrize(("source", "cause"), UNFIT)
def test_an_unfit_game_is_left_out_with_its_cause(folder, source, cause):
    (folder / "odd/__init__.py").write_text(source)
    declare(folder, "box", odd="odd:GAME", toy=TOY)
    games, [failure] = found()
    assert list(games) == ["franchises", "payday", "toy"]
    assert (failure.name, failure.package) == ("odd", "box")
    assert cause in str(failure.error)


@pytest.mark.parametrize(("words", "cause"), [("name = ", "Invalid"), ("[a]\nb = 1", "`a.b`")])
def test_a_game_whose_words_cannot_be_read_is_left_out(folder, words, cause):
    (folder / "odd/__init__.py").write_text(LIKE_THE_TOY.format(""))
    (folder / "odd/words").mkdir()
    (folder / "odd/words/en.toml").write_text(words)
    declare(folder, "box", odd="odd:GAME")
    _, [failure] = found()
    assert cause in str(failure.error)


def test_no_package_takes_the_name_of_a_built_in_game(folder):
    (folder / "odd/__init__.py").write_text(LIKE_THE_TOY.format("name = 'payday'"))
    declare(folder, "a_box", payday="odd:GAME")
    games, [failure] = found()
    assert type(games["payday"]).__name__ == "LaBonnePaye"
    assert (failure.package, str(failure.error)) == ("a_box", "another game has this name")
