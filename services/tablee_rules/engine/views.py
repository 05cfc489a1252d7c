"""All that leaves a table for the screens, and for the market. Messages are filled in place."""

from collections.abc import MutableMapping
from typing import Any

import msgspec
from msgspec import Struct

from tablee_proto.v1.market_pb2 import Exchange
from tablee_rules.engine.draws import hash_of
from tablee_rules.engine.events import Seat
from tablee_rules.engine.log import RECORD_FORMAT, Record
from tablee_rules.engine.patch import diff
from tablee_rules.engine.result import Result
from tablee_rules.engine.table import Table

encode = msgspec.json.Encoder().encode


class CommonView(Struct, omit_defaults=True):
    waiting_for: list[Seat]
    paused: bool | None = None
    last_round: bool | None = None
    scoring: bool | None = None
    result: Result | None = None
    deadline: int | None = None
    deadline_for: list[Seat] | None = None


def whole_view(table: Table) -> dict[str, Any]:
    return {
        **msgspec.to_builtins(table.game.view(table.state)),
        **msgspec.to_builtins(_common_view(table)),
        "seed_hash": hash_of(table.frame.draws.seed),
    }


def patch_between(before: Table, after: Table) -> dict[str, Any]:
    patch: dict[str, Any] = diff(before.game.view(before.state), after.game.view(after.state))
    old, new = _common_view(before), _common_view(after)
    if old != new:
        patch.update(diff(old, new))
    return patch


def describe_seats(table: Table, private_views: MutableMapping[int, bytes]) -> None:
    private, state = table.game.private, table.state
    for seat in table.frame.drivers:
        private_views[seat] = encode({"actions": table.actions(seat), **private(state, seat)})


def describe_market(table: Table, exchange: Exchange) -> None:
    """Leaves `exchange` absent if no market is on."""
    frame = table.frame
    if frame.market is None or frame.result is not None:
        return
    exchange.listings.MergeFromString(frame.listings)
    exchange.clock.CopyFrom(frame.market.to_proto())


def summary(table: Table) -> Record:
    """Reveals the seed, so it is for a finished game alone."""
    frame = table.frame
    return Record(
        RECORD_FORMAT,
        table.game.name,
        options=msgspec.Raw(frame.options),
        seed=frame.draws.seed.hex(),
        seed_hash=hash_of(frame.draws.seed),
        seats=list(frame.drivers),
        result=frame.result,
    )


def _common_view(table: Table) -> CommonView:
    frame = table.frame
    view = CommonView(
        table.waiting_for(),
        frame.paused or None,
        frame.last_round or None,
        (frame.ending is not None and frame.result is None) or None,
        frame.result,
    )
    turn_ends, answers_end = frame.turn_countdown.ends_at, frame.answer_countdown.ends_at
    if answers_end is not None and (turn_ends is None or answers_end <= turn_ends):
        view.deadline, view.deadline_for = answers_end, table.owing_answers()
    elif turn_ends is not None and frame.turn is not None:
        view.deadline, view.deadline_for = turn_ends, [frame.turn]
    return view
