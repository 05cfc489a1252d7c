"""The next version of a table, while it is being made. Dropping it changes nothing."""

from collections.abc import Collection, Mapping
from typing import Any

from msgspec import json
from msgspec.structs import replace

from tablee_proto.refusal import Code, Refused
from tablee_proto.v1 import rules_pb2
from tablee_proto.v1.rules_pb2 import Outcome, Step
from tablee_proto.wire.table import USUAL_PACE, Status
from tablee_session.live.context import Context
from tablee_session.live.quotes import Quoter
from tablee_session.output import frames
from tablee_session.table import seating
from tablee_session.table.model import FinishedMatch, Match, Player, Setup, Table

SEED_BYTES = 32
NO_EVENTS = b"[]"

_BOT_DRIVERS = {"easy": rules_pb2.DRIVER_EASY, "hard": rules_pb2.DRIVER_HARD}


class Draft:
    def __init__(self, parent: Table, now_ms: int, context: Context, quoter: Quoter) -> None:
        self.table = replace(parent, version=parent.version + 1)
        self.now_ms = now_ms
        self.context = context
        # A person made this change, which gives the table a whole new lifetime.
        self.by_person = False
        # For any other change: how long from now the table is kept, or None to leave its expiry.
        self.lifetime_ms: int | None = None
        # What the rules answered. A draft asks them once at most.
        self.outcome: Outcome | None = None
        self.story_entry: bytes | None = None
        self._quoter = quoter

    async def start_game(self, seed: bytes, handed_over: Collection[int] = ()) -> None:
        table = self.table
        table.match = Match(began_at=table.version, newcomers_from=table.next_seat)
        start = rules_pb2.Start(
            options=table.setup.options,
            seed=seed,
            seats=[_seating(player, player.seat in handed_over) for player in table.players],
            for_show=table.tour is not None,
        )
        await self.play(Step(start=start))

    async def change_driver(self, player: Player, new_holder: bool = False) -> None:
        """Tell a running game who now chooses this seat's moves. After a tour, its start does."""
        table = self.table
        if table.tour and new_holder:
            handed_over = tuple(sorted({*table.tour.handed_over, player.seat}))
            table.tour = replace(table.tour, handed_over=handed_over)
            await self.start_game(table.tour.seed, handed_over)
        elif table.status is Status.PLAYING and not table.tour:
            await self.play(Step(hand_over=_seating(player, new_holder)))

    async def play(self, step: Step) -> None:
        """Have the rules play the input that `step` holds."""
        table, match = self.table, self.table.match
        table.require(Status.PLAYING)
        assert match
        if table.tour and not step.HasField("start"):
            raise Refused(Code.ILLEGAL, "the game waits for its tour to end")
        step.table = table.code
        step.game = table.setup.game
        step.state = match.state
        step.now_ms = self.now_ms
        step.version = table.version
        step.pace = table.pace
        step.bot_delay_ms = self.context.policy.bot_delay_ms * USUAL_PACE // table.pace
        # Most inputs need no price, so none waits for the market until the rules say so.
        if quotes := self._quoter.quotes_at(self.now_ms):
            step.quotes.CopyFrom(quotes)
        try:
            outcome = await self.context.rules.apply(step)
        except Refused as refusal:
            if refusal.code is not Code.NEEDS_QUOTES:
                raise
            step.quotes.CopyFrom(await self._quoter.fetch(self.now_ms))
            outcome = await self.context.rules.apply(step)
        self.take(match, outcome)

    def take(self, before: Match, outcome: Outcome) -> None:
        """Moves the table on to what the rules have answered."""
        table, self.outcome = self.table, outcome
        actor = actors[0] if (actors := outcome.actors) else None
        if (events := outcome.events) != NO_EVENTS:
            self.story_entry = frames.story_entry(table.version, actor, events)
        table.match = Match(
            before.began_at,
            before.newcomers_from,
            state=outcome.state,
            acted_at=_noting(before.acted_at, actors, table.version),
            awaited_since={
                seat: self.now_ms if seat == actor else before.awaited_since.get(seat, self.now_ms)
                for seat in outcome.awaited
            },
            wake_at_ms=outcome.wake_at_ms,
            counting_down=outcome.counting_down,
            paused=outcome.paused,
            exchange=outcome.exchange.SerializeToString(),
            story_length=before.story_length + (self.story_entry is not None),
            story_is_partial=before.story_is_partial,
            withdrawn_at=_noting(before.withdrawn_at, outcome.withdrawn, table.version),
        )
        if outcome.summary:
            summary = frames.with_member(outcome.summary, b"players", frames.players(table))
            table.finished = FinishedMatch(table.games, summary)
            seating.end_game(table)


async def configure(context: Context, game: str, options: Mapping[str, Any]) -> Setup:
    request = rules_pb2.ConfigureRequest(game=game, options=json.encode(options))
    accepted = await context.rules.configure(request)
    return Setup(game, accepted.options, accepted.min_seats, accepted.max_seats)


def _noting(versions: Mapping[int, int], seats: Collection[int], version: int) -> Mapping[int, int]:
    return {**versions, **dict.fromkeys(seats, version)} if seats else versions


def _seating(player: Player, new_holder: bool = False) -> rules_pb2.Seating:
    if player.level:
        driver = _BOT_DRIVERS[player.level]
    else:
        driver = rules_pb2.DRIVER_STAND_IN if player.stand_in else rules_pb2.DRIVER_PERSON
    return rules_pb2.Seating(seat=player.seat, driver=driver, new_holder=new_holder)
