"""Games that release 0.2.0 played keep their rules and their prices.

Each file of `released/` was written by that release, and must never be made again. It holds a
record with undos and a last round called in a pause, and the stored state at a few moments.
"""

import base64
import json
import zlib
from pathlib import Path

import pytest
from lost_luggage import GAME as LOST_LUGGAGE

from tablee.in_process import Room
from tablee.testing.wire import UNDO, event_types, logged, undo_offer
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import Style, views
from tablee_rules.engine.replay import Replay, read_record
from tablee_rules.games import GAMES
from tests.rules.wire import refused

ALL_GAMES = GAMES | {LOST_LUGGAGE.name: LOST_LUGGAGE}
FILES = {
    file.stem.removeprefix("0.2.0-"): json.loads(file.read_text())
    for file in sorted((Path(__file__).parent / "released").glob("0.2.0-*.json"))
}
MOMENTS = [(name, moment) for name, file in FILES.items() for moment in file["states"]]


def replay(record, state=b""):
    return Replay(*read_record(json.dumps(record).encode(), ALL_GAMES), state)


def reopened(name, moment):
    """The table as it was stored, and the log up to there."""
    record, stored = FILES[name]["record"], FILES[name]["states"][moment]
    log = record["log"][: stored["log_length"]]
    room = Room(ALL_GAMES[record["game"]], dict.fromkeys(record["seats"], pb.DRIVER_PERSON))
    room.outcome = pb.Outcome(state=zlib.decompress(base64.b64decode(stored["state"])))
    room.now, room.history = log[-1]["at"], []
    views.describe_market(room.match, room.outcome.exchange)
    return room, log


@pytest.mark.parametrize("name", FILES)
def test_a_record_verifies_but_not_as_one_of_a_later_engine(name):
    record = FILES[name]["record"]
    assert replay(record).to_the_end().winners == record["result"]["winners"]
    with refused("bad_request", match=r"log\[0\]"):
        replay(record | {"format": 2}).to_the_end()


@pytest.mark.parametrize(("name", "moment"), MOMENTS)
def test_the_same_moves_bring_a_stored_game_to_the_same_result(name, moment):
    room, log = reopened(name, moment)
    record = FILES[name]["record"]
    rest = record | {"log": record["log"][len(log) :]}
    assert replay(rest, room.outcome.state).to_the_end().winners == record["result"]["winners"]


@pytest.mark.parametrize(
    ("name", "moment"), [each for each in MOMENTS if each[0] in ("tycoon", "family")]
)
def test_a_stored_game_keeps_its_prices(name, moment):
    room, _ = reopened(name, moment)
    room.now += 120_000
    promised = FILES[name]["states"][moment]["two_minutes_later"]
    assert promised.items() <= json.loads(room.step().quotes.prices).items()


@pytest.mark.parametrize("name", FILES)
def test_a_stored_game_plays_on_by_its_own_rules_to_a_sound_record(name):
    room, log = reopened(name, "undoable")
    room.move(room.match.common.undoable.seat, UNDO)
    room.signal(pb.SIGNAL_LAST_ROUND)
    while not room.finished:
        if room.match.common.awaits_news:
            room.wake()
        outcome = room.move_like(Style.HARD)
        if "turn_began" in event_types(outcome):
            assert undo_offer(room, logged(outcome)["seat"]) is None
    record = room.record()
    assert (record["format"], record["edition"]) == (1, FILES[name]["record"]["edition"])
    assert replay(record | {"log": log + record["log"]}).to_the_end().winners


@pytest.mark.parametrize("name", FILES)
def test_a_stored_game_must_be_resumed_before_its_last_round_is_called(name):
    room, _ = reopened(name, "paused")
    with refused("illegal", match="Resume"):
        room.signal(pb.SIGNAL_LAST_ROUND)
    room.signal(pb.SIGNAL_RESUME)
    assert "last_round" in event_types(room.signal(pb.SIGNAL_LAST_ROUND))
