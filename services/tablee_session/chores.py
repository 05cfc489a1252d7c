"""The changes that nobody asks for: they follow from time and from who is connected.

Each looks at a draft and says whether it changed it, so doing one twice is harmless.
"""

from tablee_proto.v1 import rules_pb2
from tablee_runtime.clock import now_ms
from tablee_session.draft import Draft
from tablee_session.limits import STALL_MS
from tablee_session.presence import Presence
from tablee_session.table import StandIn, Table


async def follow_presence(draft: Draft, presence: Presence) -> bool:
    table = draft.table
    if heir := presence.heir(table):
        table.holders[heir].host = True
        return True
    for seat in table.seats:
        if seat.stand_in is StandIn.AWAY and presence.is_present(table.holder_of(seat.number)):
            seat.stand_in = None
            await draft.hand_over(seat)
            return True
        if seat.stand_in is StandIn.ASKED and presence.is_away(table.holder_of(seat.number)):
            seat.stand_in = StandIn.AWAY
            return True
    return False


def was_unattended(table: Table, reachable_since_ms: int) -> bool:
    """Whether, since the table last changed, the server was down or let a deadline slip by."""
    wake_at_ms = table.play.wake_at_ms if table.play else 0
    overdue = table.changed_ms < wake_at_ms < now_ms() - STALL_MS
    return overdue or table.changed_ms < reachable_since_ms


async def restart_countdowns(draft: Draft) -> bool:
    play = draft.table.play
    if not (play and play.counting_down):
        return False
    await draft.signal(rules_pb2.SIGNAL_RESTART_COUNTDOWNS)
    return True


async def wake(draft: Draft) -> bool:
    play = draft.table.play
    if not (play and 0 < play.wake_at_ms <= draft.now_ms):
        return False
    await draft.signal(rules_pb2.SIGNAL_WAKE)
    return True
