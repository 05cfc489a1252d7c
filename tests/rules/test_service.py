"""The servicer, over real gRPC."""

import asyncio
import json
import sys
from functools import reduce
from pathlib import Path

import grpc
import pytest

from tablee.in_process import Room
from tablee_proto.v1 import rules_pb2 as pb
from tablee_proto.v1.rules_pb2_grpc import RulesStub, add_RulesServicer_to_server
from tablee_rules import servicer
from tablee_rules.engine.packing import FORMAT
from tablee_rules.games import GAMES
from tablee_runtime.request_stream import RequestStream
from tests.rules.records import RECORDS
from tests.rules.wire import faults
from tests.support.client import merge_patch

RECORD = RECORDS["franchises-last_solvent"].read_bytes()


@pytest.fixture
async def rules():
    server = grpc.aio.server()
    add_RulesServicer_to_server(servicer.Servicer(GAMES), server)
    port = server.add_insecure_port("127.0.0.1:0")
    await server.start()
    async with grpc.aio.insecure_channel(
        f"127.0.0.1:{port}", [("grpc.enable_http_proxy", 0)]
    ) as channel:
        yield RulesStub(channel)
    await server.stop(None)


@pytest.fixture
def room():
    return Room(GAMES["payday"], dict.fromkeys([0, 1], pb.DRIVER_PERSON))


@pytest.mark.parametrize(
    ("game", "options", "most"),
    [
        ("franchises", {"rounds": 20, "turn_seconds": 0}, 8),
        ("payday", {"months": 2, "answer_seconds": 45, "turn_seconds": 0}, 6),
    ],
)
async def test_a_games_defaults_are_those_of_its_rulebook(rules, game, options, most):
    answer = (await rules.Configure(pb.ConfigureRequest(game=game, options=b"{}"))).configuration
    assert json.loads(answer.options).items() >= options.items()
    assert (answer.min_seats, answer.max_seats) == (2, most)


async def test_an_unknown_game_is_refused_with_the_known_ones(rules):
    refusal = (await rules.Configure(pb.ConfigureRequest(game="chess"))).refusal
    assert refusal.code == "bad_request"
    assert "franchises or payday" in refusal.message


async def test_a_refusal_harms_no_other_item_of_its_batch(rules, room):
    roll = room.move_step(0, {"type": "roll"})
    corrupt = room.move_step(0, {"type": "roll"})
    corrupt.state = corrupt.state[:-9]
    items = [room.move_step(1, {"type": "roll"}), corrupt, room.step(), roll]
    answers = (await RequestStream(rules.Apply).ask(pb.ApplyRequest(items=items), 30)).items
    codes = [answer.refusal.code for answer in answers]
    assert codes == ["not_your_turn", "unreadable", "bad_request", ""]
    assert answers[3].outcome == room.play(roll)


async def test_the_list_of_games_outlasts_a_change_to_their_files(rules, monkeypatch):
    monkeypatch.setattr(type(GAMES["payday"]), "manual_figures", lambda _: Path("gone").read_text())
    listed = json.loads((await rules.Describe(pb.DescribeRequest())).games)["games"]
    assert [each["game"] for each in listed] == list(GAMES)


@pytest.mark.parametrize("fault", [lambda *_: 1 / 0, lambda *_: sys.exit("enough")])
async def test_a_fault_is_counted_and_its_step_alone_is_not_applied(
    rules, room, monkeypatch, fault
):
    monkeypatch.setattr(type(room.game), "make_last_round", fault)
    items = [room.step(signal=pb.SIGNAL_LAST_ROUND), room.move_step(0, {"type": "roll"})]
    before = faults()
    answers = (await RequestStream(rules.Apply).ask(pb.ApplyRequest(items=items), 30)).items
    assert [answer.refusal.code for answer in answers] == ["not_applied", ""]
    assert faults() == before + 1


async def test_previews_come_in_the_order_of_their_commands(rules, room):
    commands = b'[{"type": "roll"}, {"type": "buy"}]'
    request = pb.PreviewRequest(game="payday", state=room.outcome.state, commands=commands)
    roll, buy = json.loads((await rules.Preview(request)).previews)
    assert (roll["stop"], buy["refusal"]["code"]) == ("chance", "illegal")
    request.state = b"?"
    assert (await rules.Preview(request)).refusal.code == "unreadable"


async def test_a_state_of_another_format_is_not_misread(rules, room):
    state = room.outcome.state
    assert state[1] == FORMAT
    items = [{"game": "payday", "state": s} for s in (state[:1] + b"\x7f" + state[2:], state)]
    newer, ours = (await rules.Show(pb.ShowRequest(items=items))).items
    assert newer.refusal.code == "unreadable"
    assert json.loads(ours.showing.view) == json.loads(room.outcome.patch)


async def test_a_replays_patches_lead_to_the_recorded_result(rules):
    updates = json.loads((await rules.Replay(pb.ReplayRequest(record=RECORD))).updates)
    record = json.loads(RECORD)
    assert [update["version"] for update in updates] == [
        entry["version"] for entry in record["log"]
    ]
    assert (
        reduce(merge_patch, (update["patch"] for update in updates))["result"] == record["result"]
    )


async def test_a_bad_record_is_refused(rules):
    assert (await rules.Replay(pb.ReplayRequest(record=RECORD[:-50]))).refusal.code == "unreadable"


async def test_moves_are_answered_in_the_middle_of_a_replay(room, monkeypatch):
    monkeypatch.setattr(servicer, "REPLAY_SLICE_SECONDS", 0)
    rules = servicer.Servicer(GAMES)
    replay = asyncio.create_task(rules.Replay(pb.ReplayRequest(record=RECORD), None))
    request = pb.ApplyRequest(items=[room.move_step(0, {"type": "roll"})])
    answered = 0
    while not replay.done():
        answered += rules.apply_all(request).items[0].HasField("outcome")
        await asyncio.sleep(0)
    assert answered > len(json.loads(replay.result().updates)) / 2
