"""The next version of a table, while it is being made. Dropping it changes nothing."""

import secrets

from msgspec.json import encode

from tablee_proto.refusal import Code, Refused
from tablee_proto.v1 import rules_pb2
from tablee_proto.v1.rules_pb2 import Outcome, Step
from tablee_runtime.clock import now_ms
from tablee_session import frames
from tablee_session.context import Context
from tablee_session.table import Finished, Play, Seat, Status, Table
from tablee_session.ticker import Ticker

SEED_BYTES = 32


class Draft:
    def __init__(self, parent: Table, context: Context, ticker: Ticker) -> None:
        self.table = parent.copy()
        self.table.version += 1
        self.now_ms = self.table.changed_ms = max(now_ms(), self.table.changed_ms)
        # What the rules answered. A draft asks them once at most.
        self.outcome: Outcome | None = None
        self.context = context
        self._ticker = ticker

    def touch(self) -> None:
        """A person made this change, which puts off the table's expiry."""
        self.table.touched_ms = self.now_ms

    async def start_game(self) -> None:
        table, setup = self.table, self.table.setup
        if not setup.min_seats <= len(table.seats) <= setup.max_seats:
            raise Refused(
                Code.ILLEGAL, f"this game is for {setup.min_seats} to {setup.max_seats} players"
            )
        table.status = Status.PLAYING
        table.games += 1
        table.play = Play(began_at=table.version)
        seed = secrets.token_bytes(SEED_BYTES)
        seats = map(_seating, table.seats)
        await self.apply(Step(start=rules_pb2.Start(options=setup.options, seed=seed, seats=seats)))

    async def signal(self, signal: rules_pb2.Signal.ValueType) -> None:
        await self.apply(Step(signal=signal))

    async def hand_over(self, seat: Seat) -> None:
        """Tell a running game who now chooses this seat's moves."""
        if self.table.status is Status.PLAYING:
            await self.apply(Step(hand_over=_seating(seat)))

    async def apply(self, step: Step) -> None:
        """Play the input that `step` holds."""
        table, play = self.table, self.table.play
        table.require(Status.PLAYING)
        assert play
        step.table = table.code
        step.game = table.setup.game
        step.state = play.state
        step.now_ms = self.now_ms
        step.version = table.version
        step.bot_delay_ms = self.context.bot_delay_ms
        outcome = self.outcome = await self._ask_rules(step)
        play.state = outcome.state
        play.wake_at_ms = outcome.wake_at_ms
        play.counting_down = outcome.counting_down
        play.exchange = outcome.exchange.SerializeToString()
        for actor in outcome.actors:
            play.acted_at[actor] = table.version
        if outcome.summary:
            self._finish(outcome.summary)

    async def _ask_rules(self, step: Step) -> Outcome:
        # Most inputs need no price, so none waits for the market until the rules say so.
        if quotes := self._ticker.quotes_at(self.now_ms):
            step.quotes.CopyFrom(quotes)
        try:
            return await self.context.rules.apply(step)
        except Refused as refusal:
            if refusal.code is not Code.NEEDS_QUOTES:
                raise
        step.quotes.CopyFrom(await self._ticker.fetch(self.now_ms))
        return await self.context.rules.apply(step)

    def _finish(self, summary: bytes) -> None:
        table = self.table
        players = {
            seat.number: {"name": seat.name, "colour": seat.colour, "bot": bool(seat.level)}
            for seat in table.seats
        }
        table.status = Status.FINISHED
        table.finished = Finished(
            table.games, frames.with_member(summary, b"players", encode(players))
        )


def _seating(seat: Seat) -> rules_pb2.Seating:
    match seat.level:
        case "easy":
            driver = rules_pb2.DRIVER_EASY
        case "hard":
            driver = rules_pb2.DRIVER_HARD
        case None:
            driver = rules_pb2.DRIVER_STAND_IN if seat.stand_in else rules_pb2.DRIVER_PERSON
    return rules_pb2.Seating(seat=seat.number, driver=driver)
