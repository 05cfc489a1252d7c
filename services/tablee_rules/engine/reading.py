"""The time that a table is left to read, above all a reveal: a step that has opened a secret."""

from typing import Any

from tablee_proto.v1 import rules_pb2 as pb
from tablee_proto.wire.table import USUAL_PACE
from tablee_rules.engine.common import Common
from tablee_rules.engine.events import Event, TurnBegan
from tablee_rules.engine.limits import MAX_READING_MS, READING_MS_PER_EVENT
from tablee_rules.engine.log import Entry


def ms_to_read(events: list[Event]) -> int:
    told = sum(not isinstance(event, TurnBegan) for event in events)
    return min(told * READING_MS_PER_EVENT, MAX_READING_MS)


def put_countdowns_off(
    common: Common,
    ends_before: tuple[int | None, int | None],
    entry: Entry[Any],
    reading_ms: int,
    pace: int,
) -> None:
    """A countdown that starts with the reveal waits until it has been read.

    One that was running goes on after a player's move, or they could stall by looking at secrets.
    If a countdown waits, the entry notes the pace, so that a replay waits as long.
    """
    countdowns = common.turn_countdown, common.answer_countdown
    for countdown, was in zip(countdowns, ends_before, strict=True):
        if countdown.ends_at and (countdown.ends_at != was or entry.bot or entry.signal):
            countdown.ends_at += _at_pace(reading_ms, pace)
            entry.pace = pace


def bot_wait_ms(step: pb.Step, reading_ms: int, pauses: int, event_count: int) -> int:
    """How long the next bot leaves people to read.

    For a reveal, that is at most two of its pauses an event, since a server may have no pauses.
    """
    if not (reading_ms or pauses):
        return 0
    pause_ms = step.bot_delay_ms
    for_reveal = min(_at_pace(reading_ms, pace_of(step)), 2 * pause_ms * event_count)
    return max(for_reveal, pauses * pause_ms)


def pace_of(step: pb.Step) -> int:
    return step.pace or USUAL_PACE


def _at_pace(ms: int, pace: int) -> int:
    return ms * USUAL_PACE // pace
