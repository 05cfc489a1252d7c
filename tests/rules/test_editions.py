"""A later release changes the rules, and games that began earlier keep their own."""

import hashlib
import json
import shutil
from importlib.resources import files
from typing import Annotated

import msgspec
import pytest

from tablee.in_process import Room
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import between, editions_in, steps
from tablee_rules.engine.replay import Replay, read_record
from tablee_rules.games import GAMES
from tests.rules.records import RECORDS
from tests.rules.toy import TOY, Options, Pay, State, Toy, ToyRoom
from tests.rules.wire import refused, view

# The SHA-256 of each released edition's data. Add a line at a release; never change one.
RELEASED = {
    ("franchises", 1): "b19a4a28b4a20e938db0fba57c8a3b9dd89fc3c62593519810be2a55577b197b",
    ("franchises", 2): "261918eaa615b20a38fe91fc8d350c6e8d09f63bea527ce9832307ecf6e7d3d7",
    ("franchises", 3): "6e5f2fabc10300f603694c1fb4a823bca424fbe7072db00ef3fa911e662ec061",
    ("payday", 2): "9ab8f2e70c8126f2f151d7191b12af48cf9a9c0a9141c8d3f115cfa4e624b9c4",
    ("payday", 1): "c12a0b88fdfd23fe34d4edd50737c7d62ea6a7155a06579304dd19bb67183273",
}
# A file, a line's text before a figure that is no option, its amount, and its transfers' reason.
FIGURES = {
    "franchises": ("terms.toml", "service", 700, "service"),
    "payday": ("calendar.toml", '"election", amount', 150, "election"),
}
IN_THE_VIEW = {
    "franchises": lambda view: view["terms"]["service"],
    "payday": lambda view: view["calendar"]["8"]["amount"],
}
A_CARD = {"franchises": ("amount = 200 }", "amount = 250 }"), "payday": ("= 450,", "= 500,")}
NEW_AMOUNT = 1850
BOTS = dict.fromkeys(range(3), pb.DRIVER_HARD)


def digest(edition):
    data = {name: edition.read(name, dict) for name in sorted(edition.files)}
    return hashlib.sha256(json.dumps(data).encode()).hexdigest()


@pytest.mark.parametrize(("name", "number"), RELEASED)
def test_a_released_edition_is_never_edited(name, number):
    advice = "Tables and records depend on these files: put the change in a new folder of data/."
    assert digest(GAMES[name].editions[number]) == RELEASED[name, number], advice


@pytest.fixture(params=GAMES)
def releases(request, tmp_path):
    """The game as it is today, and with one more edition that changes a figure and a card."""
    name, today = request.param, GAMES[request.param]
    shutil.copytree(files(f"tablee_{name}") / "data", tmp_path, dirs_exist_ok=True)
    latest = max(today.editions)
    folder = tmp_path / str(latest + 1)
    folder.mkdir()
    figures, figure, amount, _ = FIGURES[name]
    changes = {
        figures: (f"{figure} = {amount}", f"{figure} = {NEW_AMOUNT}"),
        "cards.toml": A_CARD[name],
    }
    for file, change in changes.items():
        (folder / file).write_text(today.editions[latest].files[file].read_text().replace(*change))
    later = type(today)()
    later.editions = editions_in(tmp_path)
    return today, later


def play_out(room):
    while not room.finished:
        room.wake()
    return room


def paid(room, reason):
    events = (event for _, outcome in room.history for event in json.loads(outcome.events))
    return {event["amount"] for event in events if event.get("reason") == reason}


def verify(game, record):
    return Replay(*read_record(json.dumps(record).encode(), {game.name: game})).to_the_end()


def test_a_table_in_play_keeps_its_rules_while_new_tables_take_the_new_ones(releases):
    today, later = releases
    *_, amount, reason = FIGURES[today.name]
    old = Room(today, BOTS)
    for _ in range(20):
        old.wake()
    old.game, new = later, Room(later, BOTS)
    assert [IN_THE_VIEW[today.name](view(room)) for room in (old, new)] == [amount, NEW_AMOUNT]
    assert play_out(old).record() == play_out(Room(today, BOTS)).record()
    assert paid(old, reason) == {amount}
    assert paid(play_out(new), reason) == {NEW_AMOUNT}
    assert new.record()["edition"] == old.record()["edition"] + 1
    for room in old, new:
        assert verify(later, room.record()).winners == room.record()["result"]["winners"]


def test_the_records_of_the_first_release_verify_under_their_own_rules(releases):
    _, later = releases
    its_own = (file for name, file in RECORDS.items() if name.startswith(later.name))
    records = (json.loads(file.read_text()) for file in its_own)
    first, second = (record for record in records if "edition" not in record)
    for record in first, second:
        assert verify(later, record).winners == record["result"]["winners"]
        with refused("bad_request", match=r"log\[0\]"):
            verify(later, record | {"edition": max(later.editions)})


def test_an_older_release_does_not_play_a_newer_table_by_the_wrong_rules(releases):
    today, later = releases
    with refused("unreadable", match="newer release"):
        steps.show(today, Room(later, BOTS).outcome.state)


class HouseOptions(Options, frozen=True):
    head_start: Annotated[int, between(0, 100)] = 0


class StateWithPurses(State):
    purses: dict[int, int] = msgspec.field(default_factory=dict)


def give_purses(state):
    return state | {"purses": dict.fromkeys(state["cash"], 5)}


class LaterToy(Toy):
    options_type, state_type = HouseOptions, StateWithPurses
    migrations = (give_purses,)

    def set_up(self, box, options, seats, draws):
        cash = dict.fromkeys(seats, 100) | {seats[-1]: 100 + options.head_start}
        return StateWithPurses(options.rounds, cash, seats[0])


def test_a_new_option_and_a_new_state_leave_a_table_and_its_record_sound():
    room = ToyRoom()
    room.move(0, Pay(30))
    room.game = LaterToy()
    assert (view(room)["cash"]["0"], view(room)["purses"]) == (70, {"0": 5, "1": 5, "2": 5})
    room.play_out()
    assert "head_start" not in room.record()["options"]
    assert verify(room.game, room.record()).winners == room.record()["result"]["winners"]
    with refused("unreadable", match="state version 2 of toy"):
        steps.show(TOY, room.outcome.state)


@pytest.mark.parametrize(
    "damage",
    [
        lambda state: b"",
        lambda state: state[:-9],
        lambda state: b"\xc0",
        lambda state: msgspec.msgpack.encode({"format": 1}),
        lambda state: msgspec.msgpack.encode([1, 2]),
        lambda state: msgspec.msgpack.encode([1, *msgspec.msgpack.decode(state)[2:4], 7]),
        lambda state: state.replace(b"months", b"mouths"),
    ],
)
def test_a_damaged_state_is_unreadable(damage):
    room = Room(GAMES["payday"], BOTS)
    with refused("unreadable", match="damaged"):
        steps.show(room.game, damage(room.outcome.state))
