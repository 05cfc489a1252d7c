import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tablee.verify import Settings, main
from tablee_rules.engine.draws import hash_of
from tablee_rules.engine.limits import MAX_RECORD_BYTES
from tests.rules.records import RECORDS

TEXT = RECORDS["franchises-round_limit"].read_text()


@pytest.fixture
def record():
    return json.loads(TEXT)


@pytest.fixture
def complaint(tmp_path, capsys):
    def complaint(content, status=1):
        file = tmp_path / "game.json"
        file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        with pytest.raises(SystemExit, match=f"^{status}$"):
            main(Settings(file=file))
        output = capsys.readouterr()
        assert (output.out, output.err.count("\n")) == ("", 1)
        assert ("not sound" in output.err) == (status == 1)
        return output.err

    return complaint


def first(record, kind):
    entries = enumerate(record["log"])
    return next((i, entry) for i, entry in entries if entry.get("command", {}).get("type") == kind)


@pytest.mark.parametrize("ending", RECORDS)
def test_a_recorded_game_replays_to_its_exact_scores(ending, capsys):
    file = RECORDS[ending]
    main(Settings(file=file))
    said = capsys.readouterr().out
    assert f"({ending.split('-')[1]})" in said
    for seat, score in json.loads(file.read_text())["result"]["scores"].items():
        assert f"seat {seat}: {score}\n" in said


def test_the_command_exits_0_for_a_sound_record_and_2_for_a_missing_file(record):
    def run(file):
        command = [sys.executable, "-m", "tablee", "verify", file]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    sound, missing = run(RECORDS["franchises-round_limit"]), run(Path("none.json"))
    assert (sound.returncode, missing.returncode) == (0, 2)
    assert record["seed_hash"] in sound.stdout
    assert missing.stderr.startswith("Cannot read")


def test_a_record_stays_sound_when_an_editor_saves_it_again(record, tmp_path, capsys):
    record["players"] = {"0": {"name": "Léa"}, "1": {}}
    text = json.dumps(record, indent=2, sort_keys=True, ensure_ascii=False)
    file = tmp_path / "partie de Léa (1).json"
    file.write_text(text, encoding="utf-8-sig", newline="\r\n")
    main(Settings(file=file))
    assert capsys.readouterr().out.startswith("Sound")


@pytest.mark.parametrize(
    ("encoding", "names"), [("utf-8", ["Léa 👩‍🚀", "ليلى?[2J"]), ("ascii", ["L?a ???", "?????[2J"])]
)
def test_players_are_named_as_far_as_the_terminal_can(record, tmp_path, encoding, names):
    record["players"] = {"0": {"name": "Léa 👩‍🚀"}, "1": {"name": "ليلى\x1b[2J"}}
    file = tmp_path / "game.json"
    file.write_text(json.dumps(record))
    command = [sys.executable, "-m", "tablee", "verify", file]
    said = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": encoding})
    for seat, name in enumerate(names):
        assert f". {name}: {record['result']['scores'][str(seat)]}\n" in said.decode()


def test_a_changed_seed_fails_on_its_hash(record, complaint):
    record["seed"] = "00" * 32
    assert "not `seed_hash`" in complaint(record)


def test_a_seed_changed_with_its_hash_fails_in_the_log(record, complaint):
    record |= {"seed": "00" * 32, "seed_hash": hash_of(bytes(32))}
    assert "log[" in complaint(record)


def test_a_command_changed_to_an_illegal_one_is_named(record, complaint):
    index, entry = first(record, "roll_black")
    entry["command"]["type"] = "end_turn"
    assert f"log[{index}]" in (said := complaint(record))
    assert "is refused" in said


def test_a_command_changed_to_another_legal_one_is_named(record, complaint):
    index, entry = first(record, "open_business")
    sector = entry["command"]["sector"]
    entry["command"]["sector"] = "cinema" if sector == "bakery" else "bakery"
    assert f"log[{index}]" in (said := complaint(record))
    assert "checksum" in said


def test_a_changed_score_is_named_with_both_values(record, complaint):
    score = record["result"]["scores"]["0"]
    record["result"]["scores"]["0"] += 1
    assert f'scores.0" is {score + 1} in the record, and {score} in the replay' in complaint(record)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda record: record["log"].pop(), "The log stops after"),
        (lambda record: record["log"].pop(0), "log[0]"),
        (lambda record: record["log"].append(record["log"][-1]), "The game is over"),
        (lambda record: record["log"][3].update(at=10**30), "log[3]"),
        (lambda record: record["log"][-1].update(quotes={"ANY": 0}), "$.quotes"),
        (lambda record: record["log"][1].update(quotes={"ZEF": 100}), "log[1]"),
        (lambda record: record["log"][1].pop("command"), "log[1]"),
        (lambda record: record["options"].update(turn_seconds=60), "log[0]"),
        (lambda record: record["seats"].reverse(), "log[0]"),
        (lambda record: record.update(seats=[0, 0]), "distinct seats"),
        (lambda record: record.update(seed="xyz"), "$.seed"),
        (lambda record: record.update(log=[{}] * 50_001), "50000"),
        (lambda record: record.pop("result"), "`result`"),
    ],
)
def test_any_other_change_fails_with_its_cause(record, complaint, change, cause):
    change(record)
    assert cause in complaint(record)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "truncated"),
        (TEXT.encode()[:5_000], "truncated"),
        (b"\x89PNG\r\n", "not UTF-8"),
        (TEXT.encode("utf-16"), "save it as UTF-8"),
        (TEXT.encode("utf-16-le"), "UTF-8"),
        (b'{"code": "not_finished"}', "`format`"),
        (b'{"a":' * 1_000_000, "nested too deeply"),
    ],
    ids=[
        "empty",
        "cut short",
        "a picture",
        "UTF-16",
        "bare UTF-16",
        "other JSON",
        "absurd nesting",
    ],
)
def test_a_file_that_is_no_record_gets_a_clear_message(complaint, content, cause):
    assert cause in complaint(content, status=2)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 3}, "format 3"),
        ({"edition": 99}, "edition 99 of franchises"),
    ],
)
def test_a_record_from_a_newer_release_gets_no_verdict(record, complaint, change, cause):
    assert f"{cause}. Try a newer release" in complaint(record | change, status=2)


def test_a_record_of_a_game_that_is_not_installed_gets_no_verdict(record, complaint):
    assert "`chess?[2J` is not installed" in complaint(record | {"game": "chess\x1b[2J"}, status=2)


def test_a_huge_file_is_refused_unread(complaint):
    assert "32 MiB" in complaint(b" " * (MAX_RECORD_BYTES + 1), status=2)
