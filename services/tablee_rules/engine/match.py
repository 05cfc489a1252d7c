"""One game at one table, moved on by log entries: the same way live and in a replay."""

from dataclasses import dataclass
from typing import Any, Self

from msgspec import Struct

from tablee_proto.refusal import Code, Refused
from tablee_rules.engine import actions, events, limits, reading, undo
from tablee_rules.engine.actions import Action, Undo
from tablee_rules.engine.bots import Style
from tablee_rules.engine.clocks import Countdown
from tablee_rules.engine.codec import codec_of, read_options
from tablee_rules.engine.common import FORTUNE, Common, Driver, Timing
from tablee_rules.engine.draws import SEED_BYTES, Draws
from tablee_rules.engine.editions import ENGINE_EDITION, FIRST_EDITION
from tablee_rules.engine.effects import Effects
from tablee_rules.engine.events import Event, Seat
from tablee_rules.engine.game import AnyGame
from tablee_rules.engine.log import Entry, Seating, Signal, first_check
from tablee_rules.engine.packing import Packer, packer_for, unpack
from tablee_rules.engine.play import Play
from tablee_rules.engine.prices import Prices
from tablee_rules.engine.result import rank

_WHILE_SCORING = (Signal.SCORE, Signal.HAND_OVER)


class Played(Struct):
    events: list[Event]
    log_entry: bytes
    # The time to read a secret that the step has opened, at the usual pace.
    reading_ms: int = 0
    # The time that the game itself has asked for, in a bot's pauses.
    pauses_to_read: int = 0


@dataclass(slots=True)
class Match:
    game: AnyGame
    packer: Packer
    common: Common
    timing: Timing
    state: Any
    is_replay: bool = False

    @classmethod
    def set_up(
        cls,
        game: AnyGame,
        options_json: bytes,
        seed: bytes,
        seats: list[Seat],
        edition: int | None = None,
        engine_edition: int = ENGINE_EDITION,
    ) -> Self:
        """A match that waits for its `start` entry, by default under the latest editions."""
        every_option = read_options(game, options_json)
        options = codec_of(game).options.decode(every_option)
        if not game.min_seats <= len(seats) <= game.max_seats:
            raise _illegal(f"This game is for {game.min_seats} to {game.max_seats} players.")
        if len(set(seats)) < len(seats) or len(seed) != SEED_BYTES:
            raise Refused(
                Code.BAD_REQUEST, f"A game needs distinct seats and a {SEED_BYTES}-byte seed."
            )
        common = Common(
            Draws(seed),
            drivers=dict.fromkeys(seats, Driver.PERSON),
            options=every_option,
            turn_countdown=Countdown(1000 * options.turn_seconds),
            answer_countdown=Countdown(1000 * options.seconds_to_answer()),
            edition=edition or max(game.editions),
            allows_undo=options.undo,
            engine_edition=engine_edition,
        )
        packer = packer_for(game, common.edition, common.options)
        common.log_check = first_check(common, common.options)
        state = game.set_up(packer.box, options, seats, common.draws)
        return cls(game, packer, common, Timing(), state)

    @classmethod
    def load(cls, game: AnyGame, data: bytes) -> Self:
        return cls(game, *unpack(game, data))

    def dump(self) -> bytes:
        return self.packer.pack(self.common, self.timing, self.state)

    @property
    def in_play(self) -> bool:
        return not self.common.paused and self.common.ending is None

    @property
    def undoes_turn_ends(self) -> bool:
        return self.game.undoes_turn_ends and self.common.engine_edition > FIRST_EDITION

    @property
    def _is_lenient(self) -> bool:
        """A log of the engine's first edition may hold inputs that live play now refuses."""
        return self.is_replay and self.common.engine_edition == FIRST_EDITION

    def actions(self, seat: Seat) -> list[Action]:
        return self.open_and_blocked(seat)[0]

    def open_and_blocked(self, seat: Seat) -> tuple[list[Action], list[Action]]:
        return actions.sort_out(self.game.actions(self.state, seat) if self.in_play else [])

    def waiting_for(self) -> list[Seat]:
        return self.game.waiting_for(self.state) if self.common.ending is None else []

    def awaited_people(self) -> list[Seat]:
        drivers = self.common.drivers
        awaited = self.waiting_for() if self.in_play else []
        return [seat for seat in awaited if drivers[seat] is Driver.PERSON]

    def owing_answers(self) -> list[Seat]:
        """The people whose decision is timed as an answer, rather than as their turn."""
        common = self.common
        return [
            seat
            for seat in self.waiting_for()
            if common.drivers[seat] is Driver.PERSON
            and (seat != common.turn or self.game.answers_in_turn(self.state, seat))
        ]

    def play(
        self, entry: Entry[Any], prices: Prices, pace: int | None = None, state_copy: object = None
    ) -> Played:
        """Plays an entry and completes it for the log. After a refusal, drop the match.

        With the table's `pace`, countdowns wait for a reveal to be read.
        With a `state_copy` that play leaves alone, a final move is spared a checkpoint's cost.
        """
        common, packer, effects = self.common, self.packer, Effects()
        play = Play(self.state, common, entry.at, prices, effects)
        before = undo.Before.of(common, entry.at) if undo.is_candidate(common, entry) else None
        found = packer.pack_state(self.state) if before and state_copy is None else None
        ends = common.turn_countdown.ends_at, common.answer_countdown.ends_at
        self.advance(play, entry, prices)
        reading_ms = reading.ms_to_read(effects.events) if effects.has_opened_secret else 0
        if pace and reading_ms:
            reading.put_countdowns_off(common, ends, entry, reading_ms, pace)
        if before and undo.stayed_open(common, effects, before, self.undoes_turn_ends):
            found = found or packer.pack_state(state_copy)
            undo.keep(common, entry, effects, before, found, packer.state_version)
        else:
            undo.close_unless_spared(common, entry)
        entry.quotes = prices.used or None
        self.common.log_check, log_entry = entry.seal(self.common.log_check)
        return Played(effects.events, log_entry, reading_ms, effects.pauses_to_read)

    def advance(self, play: Play[Any], entry: Entry[Any], prices: Prices) -> None:
        """All that an entry does to the game, whether for real or in a preview."""
        common = self.common
        if common.ending is not None and (common.result or entry.signal not in _WHILE_SCORING):
            raise _illegal("The game is over.")
        if (entry.signal is Signal.START) != (common.log_length == 0):
            raise _illegal("A game starts once, before all else.")
        if entry.signal in (None, Signal.SILENCE):
            self._move(play, entry)
        else:
            self._signal(play, entry)
        common.log_length += 1
        # Leave room for one more entry, in case the final count has to wait for prices.
        if common.ending is None and common.log_length >= limits.MAX_LOG_ENTRIES - 1:
            play.end("log_limit")
        if common.ending is not None:
            self._stop(play, entry, prices, common.ending)
        self._run_countdowns(entry.at)

    def _move(self, play: Play[Any], entry: Entry[Any]) -> None:
        common, seat = self.common, entry.seat
        if seat is None or seat not in common.drivers:
            raise Refused(Code.FORBIDDEN, "That seat is not in this game.")
        if entry.command is None:
            raise Refused(Code.BAD_REQUEST, "A move needs a command.")
        if common.paused:
            raise _illegal("The game is paused.")
        if isinstance(entry.command, Undo):
            restored = undo.go_back(common, self.packer, play, entry)
            self.game.carry_over(self.state, restored)
            self.state = play.state = restored
            return
        offered = self.game.actions_like(self.state, seat, entry.command)
        # The game's own bots and silent answers may fill in any field.
        is_trusted = bool(entry.bot or entry.signal) or self._is_lenient
        actions.check(
            entry.command, offered, awaited=seat in self.waiting_for(), trusted=is_trusted
        )
        if entry.signal is Signal.SILENCE:
            play.emit(events.TimedOut(seat))
        elif (
            entry.bot is Style.CAUTIOUS
            and seat == common.turn
            and common.turn_countdown.is_up(entry.at)
        ):
            common.turn_forfeited = True
            play.emit(events.TimedOut(seat))
        self.game.apply(play, seat, entry.command)

    def _signal(self, play: Play[Any], entry: Entry[Any]) -> None:
        common = self.common
        match entry.signal:
            case Signal.START:
                self._change_drivers(entry.drivers or [])
                self.game.begin(play)
                self._hide_secrets(entry.drivers or [])
            case Signal.HAND_OVER:
                self._change_drivers(entry.drivers or [])
                self._hide_secrets(entry.drivers or [])
            case Signal.PAUSE if not common.paused:
                common.paused = True
                if common.market:
                    common.market.hold(entry.at)
                play.emit(events.Paused())
            case Signal.RESUME if common.paused:
                common.paused = False
                if common.market:
                    common.market.release(entry.at)
                play.emit(events.Resumed())
                if common.last_round_waits:
                    common.last_round_waits = False
                    self.game.make_last_round(play)
            case Signal.LAST_ROUND if not common.last_round:
                self._call_last_round(play)
            case Signal.RESTART_COUNTDOWNS:
                for countdown in common.turn_countdown, common.answer_countdown:
                    countdown.rewind()
                for countdown in undo.countdowns_running_on(common):
                    countdown.rewind()
            case Signal.NEWS if common.awaits_news and entry.news:
                common.awaits_news = False
                self.game.hear_news(play, entry.news)
            case Signal.SCORE if common.ending is not None:
                pass
            case _:
                raise _illegal(f"`{entry.signal}` would change nothing now.")

    def _call_last_round(self, play: Play[Any]) -> None:
        """Nothing moves in a pause, so the game hears of it only as play resumes."""
        common = self.common
        waits = common.paused and not self._is_lenient
        if waits and common.engine_edition == FIRST_EDITION:
            raise _illegal("Resume this game before you call its last round.")
        common.last_round, common.last_round_waits = True, waits
        play.emit(events.LastRound())
        if not waits:
            self.game.make_last_round(play)

    def _change_drivers(self, seatings: list[Seating]) -> None:
        for seating in seatings:
            if seating.seat not in self.common.drivers:
                raise _illegal("That seat is not in this game.")
            self.common.drivers[seating.seat] = seating.driver

    def _hide_secrets(self, seatings: list[Seating]) -> None:
        for seating in seatings:
            if seating.new_holder and not self.game.hand_goes_with_seat:
                self.game.hide_secrets(self.state, seating.seat)

    def _stop(self, play: Play[Any], entry: Entry[Any], prices: Prices, reason: str) -> None:
        common = self.common
        common.paused = False
        # Stop the market, so that the final count uses the prices of the last move.
        if common.market:
            common.market.hold(entry.at)
        symbols = self.game.symbols_to_score(self.state)
        if prices.cover(symbols):
            # All are logged, so that a replay finds them covered too.
            for symbol in symbols:
                prices.use(symbol)
            scores = self.game.score(play, reason)
            common.result = rank(scores, reason, list(FORTUNE.iter_unpack(common.fortunes)))
            play.emit(events.GameOver(common.result.winners, reason))
        elif entry.signal is Signal.SCORE or common.log_length >= limits.MAX_LOG_ENTRIES:
            raise Refused(Code.NEEDS_QUOTES, "The final count needs the market's prices.")

    def _run_countdowns(self, now: int) -> None:
        common = self.common
        if common.turn_countdown.length_ms:
            on_turn = (
                common.turn in self.waiting_for()
                and common.drivers[common.turn] is Driver.PERSON
                and not common.turn_forfeited
            )
            common.turn_countdown.run(self.in_play and on_turn, now)
        if common.answer_countdown.length_ms:
            common.answer_countdown.run(self.in_play and bool(self.owing_answers()), now)
        for countdown in undo.countdowns_running_on(common):
            countdown.run(self.in_play, now)


def _illegal(message: str) -> Refused:
    return Refused(Code.ILLEGAL, message)
