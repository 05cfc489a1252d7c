"""Limits on repeated moves. They apply only to live play, so old logs still replay."""

from typing import Any

from tablee_proto.refusal import Code, Refused
from tablee_rules.engine import limits, undo
from tablee_rules.engine.actions import Undo
from tablee_rules.engine.common import Driver, Timing
from tablee_rules.engine.events import Seat, TurnBegan
from tablee_rules.engine.log import Entry, Signal
from tablee_rules.engine.match import Match, Played


def count_entry(before: Match, match: Match, entry: Entry[Any], played: Played) -> None:
    """Counts an entry that has just been played, and refuses one too many."""
    timing = match.timing
    if entry.signal is Signal.RESTART_COUNTDOWNS:
        if timing.restarts >= limits.MAX_RESTARTS_PER_TURN:
            raise Refused(Code.LIMIT_REACHED, "This turn's countdowns have restarted enough.")
        timing.restarts += 1
    elif entry.drivers:
        for seating in entry.drivers:
            if seating.driver is Driver.PERSON:
                _overrule(timing, seating.seat)
    elif entry.seat is not None and not entry.bot:
        count_repeat(match, entry)
        if match.common.drivers[entry.seat] is Driver.STAND_IN:
            _overrule(timing, entry.seat)
    if TurnBegan in map(type, played.events):
        timing.restarts_before, timing.overruled_before = timing.restarts, timing.overruled
        timing.restarts, timing.overruled = 0, []
    elif isinstance(entry.command, Undo) and undo.latest(before.common).ended_turn:
        timing.restarts += timing.restarts_before
        for seat in timing.overruled_before:
            _overrule(timing, seat)


def count_repeat(match: Match, entry: Entry[Any]) -> None:
    if entry.command and entry.command.repeatable and entry.seat is not None:
        repeats = match.timing.repeats.get(entry.seat, 0)
        if repeats >= limits.MAX_REPEATS_PER_SEAT:
            raise Refused(Code.LIMIT_REACHED, "This seat has made too many moves of this kind.")
        match.timing.repeats[entry.seat] = repeats + 1


def may_restart_countdowns(match: Match) -> bool:
    common = match.common
    is_running = bool(common.turn_countdown.ends_at or common.answer_countdown.ends_at)
    return is_running and match.timing.restarts < limits.MAX_RESTARTS_PER_TURN


def _overrule(timing: Timing, seat: Seat) -> None:
    if seat not in timing.overruled:
        timing.overruled.append(seat)
