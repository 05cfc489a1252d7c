"""What the rules service serves of a game's package, and what it never does."""

import json
import shutil

import pytest
from structlog.testing import capture_logs

from tablee_proto.v1.common_pb2 import GameFile
from tablee_rules import screens, servicer
from tablee_rules.game_files import files_of
from tablee_rules.messages import parse_message
from tests.rules.screened import MAIN, SOURCE, game_in, write_package

ALWAYS = {"words/en.json", "words/fr.json", "plain.json"}


@pytest.fixture
def package(tmp_path):
    return lambda files: write_package(tmp_path / "package", files)


@pytest.fixture
def logged():
    """What a rules service logs as it starts with this game."""

    def logged(game):
        with capture_logs() as lines:
            servicer.Servicer({game.name: game})
        return lines

    return logged


def test_the_entry_says_where_the_files_are_and_which_builds_exist(package, logged):
    builds = ["main.js", "main.css", "oldest/main.js"]
    others = ["tile.svg", "sounds/Pièce posée.MP3"]
    game = game_in(package({f"screens/{path}": "x" for path in builds + others}))
    files = files_of(game)
    assert files.rulebook["files"] == f"assets/games/screened/{files.digest}/"
    assert (files.rulebook["screens"], "plain" in files.rulebook) == (builds, False)
    assert files.by_path.keys() == ALWAYS | {f"screens/{path}" for path in builds + others}
    plain = json.loads(files.by_path["plain.json"])
    assert (plain["kinds"]["rounds"], "words" in plain) == ("number", False)
    assert logged(game) == []


def test_a_game_that_declares_no_screens_serves_only_its_words(package, logged):
    game = game_in(package({"__init__.py": SOURCE.replace("True", "False")}))
    files = files_of(game)
    assert (files.by_path.keys(), "screens" in files.rulebook) == (ALWAYS, False)
    assert logged(game) == []


def test_words_keep_their_order_and_are_filled_from_english_then_from_any_language(package):
    words = {
        "words/de.toml": 'a = "de"\nb = "de"\nd = "de"',
        "words/en.toml": 'a = "en"\nb = "{n} <b>won</b>"\nc = "en"',
        "words/fr.toml": 'c = "fr {broken"\n[x]\ny = "fr"',
    }
    french = json.loads(files_of(game_in(package(words))).by_path["words/fr.json"])
    assert list(french.items()) == [
        ("c", "fr {broken"),
        ("x.y", "fr"),
        ("a", "en"),
        ("b", parse_message("{n} <b>won</b>")),
        ("d", "de"),
    ]


def test_the_digest_follows_the_content_and_nothing_else(tmp_path):
    changes = [
        {},
        {"screens/main.js": MAIN + " "},
        {"screens/a.png": ""},
        {"screens/b.png": ""},
        {"words/en.toml": 'name = "Other"'},
        {"screens/notes.txt": "not served"},
    ]
    packages = (write_package(tmp_path / str(at), files) for at, files in enumerate(changes))
    first, *others, same = (files_of(game_in(package)).digest for package in packages)
    assert len({first, *others}) == len(changes) - 1
    assert same == first


def test_no_page_source_hidden_file_or_link_is_served(package, logged):
    unfit = ["index.html", "rules.py", "main.js.map", "README"]
    hidden = [".env.json", ".git/config.json"]
    folder = package({f"screens/{path}": "x" for path in unfit + hidden} | {"secret.json": "x"})
    (folder / "screens/file.json").symlink_to(folder / "secret.json")
    (folder / "screens/folder").symlink_to(folder, target_is_directory=True)
    (folder / "screens/loop.js").symlink_to("loop.js")
    game = game_in(folder)
    assert files_of(game).by_path.keys() == ALWAYS | {"screens/main.js"}
    [line] = logged(game)
    assert line["event"] == "files_not_served"
    assert set(line["files"]) == {*unfit, "file.json", "folder", "loop.js"}


def moved_behind_a_link(path):
    path.symlink_to(path.rename(path.parents[1] / "elsewhere"))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (shutil.rmtree, "screens: No such file"),
        (lambda folder: (folder / "main.js").unlink(), "screens/main.js is missing"),
        (lambda folder: moved_behind_a_link(folder / "main.js"), "screens/main.js is a link"),
        (moved_behind_a_link, "screens/ is a link"),
        (lambda folder: fill(folder, 1, screens.MAX_FILE_BYTES + 1), "0.png is larger than 4 MiB"),
        (lambda folder: fill(folder, 8, screens.MAX_FILE_BYTES), "screens/ is larger than 32 MiB"),
        (lambda folder: fill(folder, screens.MAX_FILES, 0), "more than 1000 files"),
    ],
)
def test_unusable_screens_leave_the_plain_ones_and_a_line_in_the_log(package, logged, spoil, cause):
    folder = package({})
    spoil(folder / "screens")
    game = game_in(folder)
    files = files_of(game)
    assert (files.by_path.keys(), "screens" in files.rulebook) == (ALWAYS, False)
    assert files.rulebook["plain"].words == {"en": {"name": "Toy"}}
    [line] = logged(game)
    assert (line["event"], line["game"]) == ("screens_not_served", "screened")
    assert cause in line["cause"]


def fill(folder, count, size):
    for number in range(count):
        with (folder / f"{number}.png").open("wb") as file:
            file.truncate(size)


async def test_the_files_outlast_their_package_and_answer_only_to_their_digest(package):
    folder = package({"screens/empty.css": ""})
    game = game_in(folder)
    rules, digest = servicer.Servicer({game.name: game}), files_of(game).digest
    shutil.rmtree(folder)

    async def body(path, game="screened", digest=digest):
        answer = await rules.File(GameFile(game=game, digest=digest, path=path), None)
        return answer.body if answer.HasField("body") else None

    assert (await body("screens/main.js"), await body("screens/empty.css")) == (MAIN.encode(), b"")
    assert await body("screens/main.js", digest="0" * 16) is None
    assert await body("screens/main.js", game="chess") is None
    assert await body("screens/../words/en.toml") is None
