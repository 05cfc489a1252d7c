"""`tablee new`."""

import errno
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tablee.new import main as new
from tablee.options import read_settings
from tablee_runtime.settings import StartupError
from tests.support.processes import TABLEE


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def tablee_new(*arguments):
    new.main(read_settings("new", "", new.Settings, list(arguments)))


def test_the_new_game_passes_its_tests_without_being_installed(monkeypatch):
    said = subprocess.check_output([*TABLEE, "new", "Chasse au Trésor"], text=True)
    assert "  cd chasse_au_tresor\n  tablee dev\n  pytest\n" in said
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    pytest_alone = Path(sys.executable).with_name("pytest")
    subprocess.run([pytest_alone, "-q"], cwd="chasse_au_tresor", check=True)


@pytest.mark.parametrize(
    ("typed", "name", "title"),
    [
        ("My Game", "my_game", "My Game"),
        ("gold-rush", "gold_rush", "Gold rush"),
        ("  L'Œuf de  Pâques ! ", "l_oeuf_de_paques", "L'Œuf de Pâques !"),
        ("Pe\u0301pite", "pepite", "Pépite"),
        ("7 Seas", "game_7_seas", "7 Seas"),
        ("my_game 2", "my_game_2", "my_game 2"),
    ],
)
def test_a_name_is_read_as_people_type_it(typed, name, title):
    tablee_new(typed)
    files = {
        file.relative_to(name).as_posix(): file.read_text() for file in Path(name).rglob("*.*")
    }
    inside = [
        "__init__.py",
        "screens/main.css",
        "screens/main.js",
        "words/en.toml",
        "words/fr.toml",
    ]
    assert files.keys() == {"pyproject.toml", f"test_{name}.py", *(f"{name}/{f}" for f in inside)}
    project = tomllib.loads(files["pyproject.toml"])["project"]
    assert project["entry-points"]["tablee.games"] == {name: f"{name}:GAME"}
    assert f'name = "{name}"' in files[f"{name}/__init__.py"]
    assert f'translator("{name}")' in files[f"{name}/screens/main.js"]
    for language in "en", "fr":
        assert tomllib.loads(files[f"{name}/words/{language}.toml"])["name"] == title


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (["Pass"], "pass is a keyword of Python. Choose another name, such as my_pass."),
        (["Turtle"], "turtle is a module of Python"),
        (["test"], "test is a module of Python"),
        (["Payday"], "payday is an installed game"),
        (["tablee-rules"], "tablee_rules is the name of a Python package"),
        (["Pillow"], "pillow is the name of a Python package"),
        (["../up"], "cannot hold '/'"),
        (['Say "{when}"'], "cannot hold '\"'"),
        (["象棋"], "needs a letter from A to Z"),
        ([""], "needs a letter from A to Z"),
        (["x" * 41], "at most 40 characters"),
        (["Gold", "Rush"], "Unexpected Rush: put quotes around"),
    ],
)
def test_a_name_that_would_not_work_is_refused_and_nothing_is_written(typed, said, tmp_path):
    with pytest.raises(StartupError) as refusal:
        tablee_new(*typed)
    assert said in str(refusal.value)
    assert not list(tmp_path.iterdir())


def test_a_folder_that_exists_is_left_as_it_is():
    tablee_new("gold rush")
    (rules := Path("gold_rush/gold_rush/__init__.py")).write_text("mine")
    with pytest.raises(StartupError, match="gold_rush already exists"):
        tablee_new("Gold-Rush")
    assert rules.read_text() == "mine"


def test_a_full_disk_leaves_no_half_of_a_game(tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_text", fail)
    with pytest.raises(StartupError, match="Cannot write gold_rush: No space left"):
        tablee_new("gold rush")
    assert not list(tmp_path.iterdir())
