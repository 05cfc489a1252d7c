"""What a table does by itself, and when: bots' moves, deadlines, news and a late count."""

from typing import Any

import msgspec

from tablee_proto.news import News
from tablee_rules.engine.bots import Sight, Style
from tablee_rules.engine.common import Driver
from tablee_rules.engine.events import Seat
from tablee_rules.engine.log import Entry, Signal
from tablee_rules.engine.match import Match
from tablee_rules.engine.prices import Prices

# A bot that has made a person an offer waits this many of its pauses for the answer.
PATIENCE = 15
# After a person's move that can still be undone, the next bot waits this many of its pauses.
PAUSES_TO_UNDO = 3


def next_bot(match: Match) -> tuple[Seat, Style] | None:
    """An answer to an offer comes first: the turn's next move might make the offer lapse."""
    if not match.in_play:
        return None
    common = match.common
    for seat in (*match.game.consulted(match.state), *match.waiting_for()):
        if common.drivers[seat] is not Driver.PERSON:
            return seat, Style(common.drivers[seat])
        if common.turn_forfeited and seat == common.turn:
            return seat, Style.CAUTIOUS
    return None


def time_next_bot(match: Match, entry: Entry[Any], reading_ms: int, delay_ms: int) -> None:
    """Times the next bot's move. A person's move puts it off only to leave time to read."""
    timing, drivers = match.timing, match.common.drivers
    bot = next_bot(match)
    if bot is None:
        timing.due_at, timing.consulted = None, []
        return
    consulted = match.game.consulted(match.state)
    people = [seat for seat in consulted if drivers[seat] is Driver.PERSON]
    if bot[0] in timing.overruled:
        # Move at once. No countdown runs during a bot's pause, so a person could stall by calling
        # the stand-in again and again.
        timing.due_at = entry.at
    elif (undo_until := _wait_for_undo(match, entry, delay_ms)) is not None:
        timing.due_at = undo_until
    elif entry.bot and bot[0] not in consulted and set(people) - set(timing.consulted):
        timing.due_at = entry.at + PATIENCE * delay_ms
    elif entry.bot or timing.due_at is None:
        timing.due_at = entry.at + delay_ms
    elif not people:
        timing.due_at = min(timing.due_at, entry.at + delay_ms)
    if reading_ms:
        timing.due_at = max(timing.due_at, entry.at + reading_ms)
    timing.consulted = people


def _wait_for_undo(match: Match, entry: Entry[Any], delay_ms: int) -> int | None:
    """Until when the next bot leaves a person time to take back the move that set it going."""
    undoable, due_at = match.common.undoable, match.timing.due_at
    moves = undoable.checkpoints if undoable and match.undoes_turn_ends else ()
    asking = [move.version for move in moves if move.has_asked]
    if not asking:
        return None
    starts_now = due_at is None or entry.version in asking
    return entry.at + PAUSES_TO_UNDO * delay_ms if starts_now else due_at


def wake_at(match: Match, now: int) -> int | None:
    common = match.common
    if common.ending is not None:
        return None if common.result else now
    if common.awaits_news and not common.paused:
        return now
    times = match.timing.due_at, common.turn_countdown.ends_at, common.answer_countdown.ends_at
    return min([time for time in times if time is not None], default=None)


def due_signal(match: Match, version: int, now: int, news: bytes) -> Entry[Any] | None:
    if match.common.ending is not None:
        return Entry(version, now, signal=Signal.SCORE)
    if match.common.awaits_news and news and match.in_play:
        return Entry(version, now, signal=Signal.NEWS, news=msgspec.json.decode(news, type=News))
    if match.common.answer_countdown.is_up(now):
        seat = match.owing_answers()[0]
        answer = match.game.silent_answer(match.state, seat)
        if answer is None:
            answer = bot_entry(match, seat, Style.CAUTIOUS, Prices(), version, now).command
        return Entry(version, now, seat, command=answer, signal=Signal.SILENCE)
    return None


def due_bot(match: Match, now: int) -> tuple[Seat, Style] | None:
    common, due_at = match.common, match.timing.due_at
    if common.turn is not None and common.turn_countdown.is_up(now):
        return common.turn, Style.CAUTIOUS
    return next_bot(match) if due_at is not None and due_at <= now else None


def bot_entry(
    match: Match, seat: Seat, style: Style, prices: Prices, version: int, now: int
) -> Entry[Any]:
    seed = match.common.draws.secret(f"bot:{match.common.log_length}")
    command = match.game.bot(sight_of(match, seat, prices, seed), style)
    return Entry(version, now, seat, bot=style, command=command)


def sight_of(match: Match, seat: Seat, prices: Prices, seed: bytes | int) -> Sight[Any, Any]:
    game, state = match.game, match.state
    return Sight(
        seat,
        view=game.view(state),
        box=match.packer.box,
        private=game.private(state, seat),
        actions=match.actions(seat),
        prices=prices.quoted(),
        seed=seed,
    )
