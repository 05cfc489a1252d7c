"""What a client's frame does to a table, unless it is a repeat or comes too late."""

from msgspec.structs import replace

from tablee_proto.refusal import Code, Refused
from tablee_proto.v1 import rules_pb2
from tablee_proto.v1.rules_pb2 import Step
from tablee_proto.wire import requests
from tablee_proto.wire.requests import MoveFrame, TableFrame
from tablee_session.live import table_commands
from tablee_session.live.calls import Work
from tablee_session.live.draft import Draft
from tablee_session.live.presence import Presence
from tablee_session.metrics import REPEATS
from tablee_session.table.model import (
    CommandHistory,
    Denial,
    Holders,
    Table,
    Verdict,
)


def carry_out(
    frame: MoveFrame | TableFrame, holders: Holders, presence: Presence, draft: Draft
) -> Work[Verdict]:
    """Carry out a frame, unless the table has answered it before."""
    table = draft.table
    if (verdict := _earlier_verdict(table, frame.id, holders)) is not None:
        REPEATS.inc()
        return verdict
    if isinstance(frame, MoveFrame):
        yield from _move(draft, frame, holders)
    else:
        yield from _table_command(draft, frame, holders, presence)
    draft.by_person = True
    return table.version


def might_pass_elsewhere(frame: MoveFrame | TableFrame, refusal: Refused) -> bool:
    """Whether another replica might accept the frame that this one refused.

    That is so if the refusal may depend on what the table does not store: prices, or who is away.
    """
    if isinstance(frame, MoveFrame):
        return refusal.code in (Code.PRICE_MOVED, Code.INSUFFICIENT_FUNDS)
    needs_absence = isinstance(frame.command, requests.AskStandIn | requests.MoveSeat)
    return needs_absence and refusal.code in (Code.ILLEGAL, Code.FORBIDDEN)


def deny(frame_id: str, holders: Holders, denial: Denial, draft: Draft) -> Work[Verdict]:
    """Store that a frame was not applied, so that no copy of it still on its way ever is."""
    yield from ()
    if (verdict := _earlier_verdict(draft.table, frame_id, holders)) is not None:
        return verdict
    for holder in filter(draft.table.knows, holders):
        draft.table.remember(holder, frame_id, denial)
    return denial


def _earlier_verdict(table: Table, frame_id: str, holders: Holders) -> Verdict | None:
    for holder in holders:
        if frame_id in (verdicts := table.verdicts.get(holder, {})):
            return verdicts[frame_id]
        if (history := table.histories.get(holder)) and frame_id in history.accepted:
            return history.accepted[frame_id]
    return None


def _move(draft: Draft, frame: MoveFrame, holders: Holders) -> Work[None]:
    table = draft.table
    player = table.held_player(holders, frame.seat)
    if match := table.match:
        acted_at = match.acted_at.get(frame.seat, match.began_at)
        oldest = max(acted_at, match.withdrawn_at.get(frame.seat, 0))
        if not oldest <= frame.version < table.version:
            raise Refused(Code.STALE, "this move was chosen on a view that is out of date")
    if player.minding and not player.stand_in:
        table.put(replace(player, minding=None))
    move = rules_pb2.Move(seat=frame.seat, id=frame.id, command=bytes(frame.command))
    yield from draft.play(Step(move=move))
    assert player.holder
    table.remember(player.holder, frame.id, table.version)


def _table_command(
    draft: Draft, frame: TableFrame, holders: Holders, presence: Presence
) -> Work[None]:
    table = draft.table
    if frame.version is not None:
        histories = [table.histories[holder] for holder in holders if holder in table.histories]
        oldest = max([table.forgotten_version, *(one.forgotten_version for one in histories)])
        if not oldest <= frame.version < table.version:
            raise Refused(Code.STALE, "this command was chosen on a view that is out of date")
    author = yield from table_commands.carry_out(draft, frame, holders, presence)
    if author is None:
        return
    if frame.version is None:
        table.remember(author, frame.id, table.version)
    else:
        history = table.histories.get(author, CommandHistory())
        history = history.adding(frame.id, frame.version, table.version)
        table.histories = {**table.histories, author: history}
