"""Asking the rules, and reading what they send, as a client would."""

import json
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate
from typing import Any

import msgspec

from tablee.client.state import merge_patch
from tablee.in_process import Room
from tablee.testing.differences import expect
from tablee_proto.refusal import Refused
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import steps
from tablee_rules.engine.bank import has_money
from tablee_rules.engine.game import AnyGame
from tablee_rules.engine.match import Match
from tablee_rules.engine.replay import Replay, read_record

UNDO = {"type": "undo"}


def undo_offer(room: Room, seat: int) -> Any:
    return json.loads(room.outcome.private_views[seat]).get("undo")


def event_types(outcome: pb.Outcome) -> list[str]:
    return [event["type"] for event in json.loads(outcome.events)]


def logged(outcome: pb.Outcome) -> Any:
    return json.loads(outcome.log_entry)


@cache
def views_of(room: Room) -> list[Any]:
    """The view after each step, as a screen builds it from the patches alone."""
    patches = (json.loads(outcome.patch) for _, outcome in room.history)
    return list(accumulate(patches, merge_patch))


def game_view(game: AnyGame, state: bytes) -> Any:
    return json.loads(msgspec.json.encode(game.view(Match.load(game, state).state)))


def balances(game: AnyGame, view: Any) -> dict[int | str, int]:
    """Each seat's cash, from `players[seat].cash` or `cash[seat]`, and the pot."""
    players = view.get("players")
    cash = view.get("cash") or {
        seat: player["cash"]
        for seat, player in (players.items() if isinstance(players, dict) else ())
        if isinstance(player, dict) and "cash" in player
    }
    state = game.state_type.__name__
    if not has_money(game.state_type):
        expect(
            not cash,
            f"The view shows `cash`, but `{state}` has no `credit`, so the game has no money. "
            "Write `credit(party, amount)`, or call the field `points`.",
        )
        return {}
    expect(
        cash,
        f"`{state}` has `credit`, so the game has money, but the view shows none. Put "
        "`players[seat].cash` or `cash[seat]` in it, or remove `credit` for a game of points.",
    )
    return {**{int(seat): amount for seat, amount in cash.items()}, "pot": view.get("pot", 0)}


def after_transfers(before: dict[int | str, int], events: Iterable[Any]) -> dict[int | str, int]:
    books = before | {"bank": 0}
    for event in events:
        if event.keys() >= {"from", "to", "amount", "reason"}:
            assert event["amount"] > 0, event
            books[event["from"]] -= event["amount"]
            books[event["to"]] += event["amount"]
    del books["bank"]
    return books


def replay_of(room: Room) -> Replay:
    return Replay(*read_record(json.dumps(room.record()).encode(), {room.game.name: room.game}))


def with_state(step: pb.Step, state: bytes) -> pb.Step:
    other = pb.Step.FromString(step.SerializeToString())
    other.state = state
    return other


def instead(step: pb.Step, seat: int, command: object) -> pb.Step:
    other = with_state(step, step.state)
    other.move.CopyFrom(pb.Move(seat=seat, id="other", command=msgspec.json.encode(command)))
    return other


def answer_to(game: AnyGame, step: pb.Step) -> pb.Outcome | Refused:
    try:
        return steps.apply(game, step)
    except Refused as refusal:
        return refusal


def previews(game: AnyGame, step: pb.Step, seat: int, commands: Sequence[object]) -> Any:
    """Asked at the moment of the step, with its quotes."""
    request = pb.PreviewRequest(
        state=step.state,
        now_ms=step.now_ms,
        quotes=step.quotes,
        seat=seat,
        commands=msgspec.json.encode(commands),
    )
    return json.loads(steps.preview(game, request))


def hint(game: AnyGame, step: pb.Step, seat: int) -> Any:
    request = pb.PreviewRequest(state=step.state, quotes=step.quotes, seat=seat, hint=True)
    return json.loads(steps.hint(game, request))
