"""The parts of the workbench that run no game."""

from dataclasses import dataclass
from enum import Enum

import pytest
from msgspec import Struct
from pydantic import ValidationError

from tablee.dev.faults import fault_in_dump, fault_in_stack
from tablee.dev.main import Settings, read_options
from tablee.dev.readable import readable
from tablee.dev.source import locate
from tablee.dev.watching import Watcher
from tablee_runtime.settings import StartupError
from tests.dev.author import RULES, SCREENS, WORDS, Author


def test_a_game_is_found_by_its_folder_its_package_or_its_name(tmp_path):
    Author(tmp_path)
    package = tmp_path / "pebbles"
    assert locate(str(tmp_path)) == locate(str(package))
    assert locate(str(tmp_path)).package == package
    (tmp_path / "src").mkdir()
    package = package.rename(tmp_path / "src/pebbles")
    assert locate(str(tmp_path)).package == package
    (tmp_path / "pyproject.toml").unlink()
    assert locate(str(tmp_path)).target == "pebbles:GAME"
    assert locate("payday").package.name == "tablee_payday"


@pytest.mark.parametrize(
    ("entry_points", "said"),
    [
        ("", "No game is in"),
        ("a = ", "pyproject.toml.*line 2"),
        ("a = 1", "must be NAME"),
        ('a = "a b"', "must be NAME"),
        ('a = "nowhere:GAME"', "names nowhere"),
        ('a = "both:A"\nb = "both:B"', "--game a or b"),
    ],
)
def test_a_folder_without_one_game_says_what_to_change(tmp_path, entry_points, said):
    (tmp_path / "both.py").touch()
    project = f'[project.entry-points."tablee.games"]\n{entry_points}\n'
    (tmp_path / "pyproject.toml").write_text(project)
    with pytest.raises(StartupError, match=said):
        locate(str(tmp_path))


def test_an_unknown_name_lists_the_installed_games():
    with pytest.raises(StartupError, match=r"neither a folder nor.*payday"):
        locate("paydy")


def test_options_are_pairs_or_json():
    wanted = {"rounds": 3, "undo": False, "currency": "EUR", "head_start": [0, 2]}
    assert read_options("rounds=3,undo=false, currency=EUR,head_start=[0,2]") == wanted
    assert read_options('{"rounds": 3}') == {"rounds": 3}
    for bad in "rounds", "{rounds}":
        with pytest.raises(ValidationError):
            Settings(options=bad)


async def test_a_burst_is_one_save_without_what_editors_leave(tmp_path):
    author = Author(tmp_path)
    watcher = Watcher(locate(str(tmp_path)))
    litter = ".__init__.py.swp __init__.py~ #a.py# .#a.py 4913 a.py___jb_tmp___ a.py.tmp.31.4"
    for name in litter.split():
        (tmp_path / "pebbles" / name).touch()
    (tmp_path / "test_pebbles.py").touch()
    (tmp_path / "pebbles/data/2").mkdir(parents=True)
    (tmp_path / "pebbles/data/2/cards.toml").touch()
    author.save(RULES, "View(10", "View(11")
    author.save(WORDS, "Take", "Grab")
    (tmp_path / SCREENS).unlink()
    saved = {file.relative_to(tmp_path).as_posix() for file in await watcher.next_save()}
    assert saved == {RULES, WORDS, SCREENS, "pebbles/data/2/cards.toml"}


def test_a_hang_is_found_in_a_folder_with_accents(tmp_path):
    folder = Author(tmp_path / "Zoé 石").folder
    file = str(folder / RULES).encode("ascii", "backslashreplace").decode()
    fault = fault_in_dump("", f'  File "{file}", line 5 in worth\n', locate(str(folder)))
    assert [(frame.file, frame.line) for frame in fault.authors_frames] == [(RULES, 5)]


def test_a_state_shows_every_field_by_name():
    class Box:
        pass

    @dataclass
    class Card:
        suit: Enum

    class State(Struct, array_like=True, omit_defaults=True):
        box: Box
        hands: dict
        seen: frozenset = frozenset({2, 1})
        mask: int = 2**60

    hearts = Enum("Suit", "HEARTS").HEARTS
    assert readable(State(box := Box(), {0: (Card(hearts),)}), box) == {
        "hands": {"0": [{"suit": "HEARTS"}]},
        "seen": [1, 2],
        "mask": str(2**60),
    }


def test_a_script_fault_is_placed_from_any_browsers_stack(tmp_path):
    Author(tmp_path)
    script = "http://127.0.0.1:8100/assets/games/pebbles/0123/screens/main.js:4:9"
    for line in f"    at Object.Stage ({script})", f"Stage@{script}":
        stack = f"TypeError: no\n{line}\n    at x (http://127.0.0.1:8100/assets/app.js:1:2)"
        fault = fault_in_stack(stack, locate(str(tmp_path)))
        [frame] = fault.authors_frames
        assert (fault.message, frame.file, frame.line) == ("TypeError: no", SCREENS, 4)
        assert frame.function.endswith("Stage")
