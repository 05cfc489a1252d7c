"""The steps of rules.proto, as pure functions from message to message."""

from contextlib import suppress
from typing import Annotated, Any

import msgspec

from tablee_proto.refusal import Code, Refused
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import questions, reading, repetition, unanswered, views, waking
from tablee_rules.engine.bank import has_money
from tablee_rules.engine.bots import Style
from tablee_rules.engine.codec import codec_of, offered_options, read, read_options
from tablee_rules.engine.common import Driver
from tablee_rules.engine.events import Seat
from tablee_rules.engine.game import AnyGame
from tablee_rules.engine.hints import hint_for
from tablee_rules.engine.limits import MAX_PREVIEWS
from tablee_rules.engine.log import Entry, Seating, Signal
from tablee_rules.engine.match import Match, Played
from tablee_rules.engine.plain import describe_plain
from tablee_rules.engine.preview import Previewer
from tablee_rules.engine.prices import Prices
from tablee_rules.engine.rulebook import Rulebook
from tablee_rules.engine.views import encode
from tablee_runtime.logs import report_fault

_DRIVERS = {
    pb.DRIVER_PERSON: Driver.PERSON,
    pb.DRIVER_EASY: Driver.EASY,
    pb.DRIVER_HARD: Driver.HARD,
    pb.DRIVER_STAND_IN: Driver.STAND_IN,
}
_SIGNALS = {
    pb.SIGNAL_PAUSE: Signal.PAUSE,
    pb.SIGNAL_RESUME: Signal.RESUME,
    pb.SIGNAL_LAST_ROUND: Signal.LAST_ROUND,
    pb.SIGNAL_RESTART_COUNTDOWNS: Signal.RESTART_COUNTDOWNS,
}
_COMMANDS = msgspec.json.Decoder(
    Annotated[list[msgspec.Raw], msgspec.Meta(max_length=MAX_PREVIEWS)]
)


def describe(game: AnyGame) -> Rulebook:
    """The game's entry in `GET /api/games`."""
    rulebook: Rulebook = {
        "game": game.name,
        "min_seats": game.min_seats,
        "max_seats": game.max_seats,
        "has_money": has_money(game.state_type),
        "hand_goes_with_seat": game.hand_goes_with_seat,
        "options": list(offered_options(game).values()),
        "presets": {name: dict(changes) for name, changes in game.presets.items()},
    }
    if not game.has_own_screens:
        rulebook["plain"] = describe_plain(game)
    if (figures := game.manual_figures()) is not None:
        rulebook["figures"] = figures
    return rulebook


def configure(game: AnyGame, options: bytes) -> pb.Configuration:
    return pb.Configuration(
        options=read_options(game, options),
        min_seats=game.min_seats,
        max_seats=game.max_seats,
    )


def show(game: AnyGame, state: bytes) -> pb.Showing:
    match = Match.load(game, state)
    showing = pb.Showing(
        view=encode(views.whole_view(match)),
        awaited=match.awaited_people(),
        paused=match.common.paused,
    )
    views.describe_seats(match, showing.private_views)
    if progress := game.progress(match.state):
        showing.progress.CopyFrom(pb.Progress(**progress._asdict()))
    return showing


def preview(game: AnyGame, request: pb.PreviewRequest) -> bytes:
    commands = read(_COMMANDS, request.commands, "list of commands")
    seat, prices = Seat(request.seat), Prices(request.quotes.prices)
    previewer = Previewer(game, request.state, seat, request.now_ms, prices)
    return encode([previewer.preview(command) for command in commands])


def hint(game: AnyGame, request: pb.PreviewRequest) -> bytes:
    match = Match.load(game, request.state)
    return encode(hint_for(match, Seat(request.seat), Prices(request.quotes.prices)))


def apply(game: AnyGame, step: pb.Step) -> pb.Outcome:
    version, now = step.version, step.now_ms
    match step.WhichOneof("input"):
        case "start":
            return _start(game, step)
        case "move":
            move = step.move
            command = read(codec_of(game).command, move.command, "command")
            entry = Entry(version, now, Seat(move.seat), move.id, command=command)
        case "hand_over":
            drivers = [_seating(step.hand_over)]
            entry = Entry(version, now, signal=Signal.HAND_OVER, drivers=drivers)
        case "signal" if step.signal == pb.SIGNAL_WAKE:
            return _wake(Match.load(game, step.state), step)
        case "signal" if step.signal in _SIGNALS:
            entry = Entry(version, now, signal=_SIGNALS[step.signal])
        case _:
            raise Refused(Code.BAD_REQUEST, "The step has no input.")
    return play(Match.load(game, step.state), step, entry)


def _start(game: AnyGame, step: pb.Step) -> pb.Outcome:
    start = step.start
    seats = [Seat(seating.seat) for seating in start.seats]
    match = Match.set_up(game, start.options, start.seed, seats)
    drivers = [_seating(seating) for seating in start.seats]
    entry: Entry[Any] = Entry(step.version, step.now_ms, signal=Signal.START, drivers=drivers)
    played = match.play(entry, Prices())
    if start.for_show:
        match.play(Entry(step.version, step.now_ms, signal=Signal.PAUSE), Prices())
        played = Played(events=[], log_entry=b"")
    return _outcome(match, step, entry, played, views.whole_view(match))


def _seating(seating: pb.Seating) -> Seating:
    return Seating(Seat(seating.seat), _DRIVERS[seating.driver], seating.new_holder)


def _wake(match: Match, step: pb.Step) -> pb.Outcome:
    version, now = step.version, step.now_ms
    if entry := waking.due_signal(match, version, now, step.quotes.news):
        return _play_unasked(match, step, entry)
    bot = waking.due_bot(match, now)
    if bot is None and match.common.awaits_news:
        raise Refused(Code.NEEDS_QUOTES, "The round's news comes with the market's prices.")
    if bot is None:
        raise Refused(Code.ILLEGAL, "Nothing is due.")
    seat, style = bot
    prices = Prices(step.quotes.prices)
    try:
        entry = waking.bot_entry(match, seat, style, prices, version, now)
        return _play_unasked(match, step, entry)
    except Exception as error:
        # Fall back on the cautious bot, since asking again would fail in the same way for ever.
        if not (isinstance(error, Refused) and error.code is Code.NEEDS_QUOTES):
            report_fault(error, table=step.table, game=match.game.name, bot=style)
        entry = waking.bot_entry(match, seat, Style.CAUTIOUS, prices, version, now)
        return _play_unasked(match, step, entry)


def _play_unasked(match: Match, step: pb.Step, entry: Entry[Any]) -> pb.Outcome:
    for silent in unanswered.without_words(match, entry):
        # A game may refuse an empty answer, or trip over it. The table must go on all the same.
        with suppress(Exception):
            return play(match, step, silent)
    return play(match, step, entry)


def play(before: Match, step: pb.Step, entry: Entry[Any]) -> pb.Outcome:
    # Views share the state's structs, so the patch needs a copy that play leaves alone. Decoding
    # the state again is the quickest way to copy it.
    match = Match.load(before.game, step.state)
    played = match.play(entry, Prices(step.quotes.prices), reading.pace_of(step), before.state)
    repetition.count_entry(before, match, entry, played)
    outcome = _outcome(match, step, entry, played, views.patch_between(before, match))
    outcome.withdrawn.extend(questions.withdrawn(before, match, entry))
    return outcome


def _outcome(
    match: Match, step: pb.Step, entry: Entry[Any], played: Played, patch: dict[str, Any]
) -> pb.Outcome:
    common = match.common
    wait_ms = reading.bot_wait_ms(
        step, played.reading_ms, played.pauses_to_read, len(played.events)
    )
    waking.time_next_bot(match, entry, wait_ms, step.bot_delay_ms)
    outcome = pb.Outcome(
        state=match.dump(),
        events=encode(played.events),
        patch=encode(patch),
        log_entry=played.log_entry,
        actors=() if entry.seat is None else (entry.seat,),
        wake_at_ms=waking.wake_at(match, entry.at) or 0,
        counting_down=repetition.may_restart_countdowns(match),
        awaited=match.awaited_people(),
        paused=common.paused,
        reading_ms=played.reading_ms,
    )
    views.describe_seats(match, outcome.private_views)
    views.describe_market(match, outcome.exchange)
    if common.result is not None:
        outcome.summary = encode(views.summary(match))
    return outcome
