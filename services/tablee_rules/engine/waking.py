"""What a table does by itself, and when: bots' moves, deadlines and a count that waited."""

from random import Random
from typing import Any

from tablee_rules.engine.bots import Sight, Style
from tablee_rules.engine.events import Seat
from tablee_rules.engine.frame import Driver
from tablee_rules.engine.log import Entry, Signal
from tablee_rules.engine.prices import Prices
from tablee_rules.engine.table import Table

# A bot that has made a person an offer waits this many of its pauses for the answer.
PATIENCE = 15


def next_bot(table: Table) -> tuple[Seat, Style] | None:
    """An answer to an offer comes first: the turn's next move might make the offer lapse."""
    if not table.in_play:
        return None
    frame = table.frame
    for seat in (*table.game.consulted(table.state), *table.waiting_for()):
        if frame.drivers[seat] is not Driver.PERSON:
            return seat, Style(frame.drivers[seat])
        if frame.turn_forfeited and seat == frame.turn:
            return seat, Style.CAUTIOUS
    return None


def set_pace(table: Table, entry: Entry[Any], delay_ms: int) -> None:
    """Times the next bot's move after an entry. People's moves never put it off."""
    pace, drivers = table.pace, table.frame.drivers
    bot = next_bot(table)
    if bot is None:
        pace.due_at, pace.consulted = None, []
        return
    consulted = table.game.consulted(table.state)
    people = [seat for seat in consulted if drivers[seat] is Driver.PERSON]
    if entry.bot and bot[0] not in consulted and set(people) - set(pace.consulted):
        pace.due_at = entry.at + PATIENCE * delay_ms
    elif entry.bot or pace.due_at is None:
        pace.due_at = entry.at + delay_ms
    elif not people:
        pace.due_at = min(pace.due_at, entry.at + delay_ms)
    pace.consulted = people


def wake_at(table: Table, now: int) -> int | None:
    frame = table.frame
    if frame.ending is not None:
        return None if frame.result else now
    times = table.pace.due_at, frame.turn_countdown.ends_at, frame.answer_countdown.ends_at
    return min([time for time in times if time is not None], default=None)


def due_signal(table: Table, version: int, now: int) -> Entry[Any] | None:
    if table.frame.ending is not None:
        return Entry(version, now, signal=Signal.SCORE)
    if table.frame.answer_countdown.is_up(now):
        seat = table.owing_answers()[0]
        answer = table.game.silent_answer(table.state, seat)
        return Entry(version, now, seat, command=answer, signal=Signal.SILENCE)
    return None


def due_bot(table: Table, now: int) -> tuple[Seat, Style] | None:
    frame, due_at = table.frame, table.pace.due_at
    if frame.turn is not None and frame.turn_countdown.is_up(now):
        return frame.turn, Style.CAUTIOUS
    return next_bot(table) if due_at is not None and due_at <= now else None


def bot_entry(
    table: Table, seat: Seat, style: Style, prices: Prices, version: int, now: int
) -> Entry[Any]:
    game, state, frame = table.game, table.state, table.frame
    sight = Sight(
        seat,
        view=game.view(state),
        private=game.private(state, seat),
        actions=table.actions(seat),
        prices=prices.quoted(),
        random=Random(frame.draws.secret(f"bot:{frame.log_length}")),
    )
    return Entry(version, now, seat, bot=style, command=game.bot(sight, style))
