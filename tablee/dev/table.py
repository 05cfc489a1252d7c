"""The workbench's table in the real session service, which it can put at any step."""

import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from msgspec import json
from msgspec.structs import replace

from tablee.dev.messages import Input
from tablee.dev.store import OneTableStore
from tablee.dev.timeline import Choice, Move, Timeline
from tablee.in_process import seed_of
from tablee_proto.v1 import rules_pb2 as pb
from tablee_proto.wire.table import Status
from tablee_runtime.clock import steady_ms
from tablee_session.limits import UPKEEP_MS
from tablee_session.live.clock import TableClock
from tablee_session.live.draft import NO_EVENTS, Draft
from tablee_session.live.ledger import Edit
from tablee_session.live.open_table import OpenTable, OpenTables
from tablee_session.live.quotes import Quoter
from tablee_session.output import frames
from tablee_session.table import hosting, seating
from tablee_session.table.formats import FORMAT
from tablee_session.table.model import Match, Role, Setup, Table
from tablee_session.table.tokens import holder_of

CODE = "WRKBNC"
# One for each seat, in alphabetical order, so that a name tells its seat's number.
NAMES = ("Ada", "Ben", "Cleo", "Dan", "Eva", "Finn", "Gus", "Hana")


class BenchTable:
    def __init__(self, tables: OpenTables, store: OneTableStore) -> None:
        self.tv_token = secrets.token_urlsafe()
        self.seat_tokens = [secrets.token_urlsafe() for _ in NAMES]
        self._tables = tables
        self._store = store

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[OpenTable]:
        """No screen's move is played meanwhile."""
        with self._tables.opened(CODE) as table:
            async with table.turn():
                yield table

    def first_move(self, choice: Choice, setup: Setup, seats: int, now_ms: int) -> Move:
        """The start of a game, with everybody seated."""
        table = Table(FORMAT, CODE, replace(setup, max_seats=len(NAMES)), now_ms)
        hosting.appoint(table, holder_of(self.tv_token), Role.SCREEN, hosting.FROM_THE_START)
        for name, token in zip(NAMES[:seats], self.seat_tokens, strict=False):
            seating.join(table, name, holder_of(token))
        table.status, table.games = Status.PLAYING, 1
        start = pb.Start(
            options=json.encode(choice.options),
            seed=seed_of(choice.seed),
            seats=[pb.Seating(seat=player.seat) for player in table.players],
        )
        step = pb.Step(game=setup.game, now_ms=now_ms, version=table.version + 1, start=start)
        step.bot_delay_ms = self._tables.context.policy.bot_delay_ms
        return Move(Input(step), table)

    async def show(
        self, table: OpenTable, timeline: Timeline, setup: Setup, plays_out: bool = False
    ) -> None:
        """Puts the table at the step on show. With `plays_out`, the screens play its events out."""
        step = timeline.shown
        move = timeline.moves[step].input.step
        stored_step = step - 1 if plays_out else step
        outcomes = [timeline.outcome(each) for each in range(stored_step + 1)]
        story = [
            frames.story_entry(each.input.step.version, next(iter(one.actors), None), one.events)
            for each, one in zip(timeline.moves, outcomes, strict=False)
            if one.events != NO_EVENTS
        ]
        context, ledger = self._tables.context, table.ledger

        def take(draft: Draft, step: int, story_length: int) -> None:
            draft.table = replace(
                timeline.moves[step].table, setup=setup, version=draft.table.version
            )
            began_at = timeline.moves[0].input.step.version
            before = Match(began_at, draft.table.next_seat, story_length=story_length)
            draft.take(before, timeline.outcome(step))
            if step < len(timeline.moves) - 1 and draft.table.match:
                # No bot or countdown may play over the moves that follow.
                draft.table.match = replace(draft.table.match, wake_at_ms=0, counting_down=False)

        version = move.version - plays_out
        if not plays_out and ledger.revision and ledger.revision.table.version == version:
            # A screen keeps its story if a snapshot has the version that it knows.
            version += 1
        parent = replace(timeline.moves[step].table, version=version - 1)
        quoter = Quoter(context.market, TableClock(context, parent), table.audience)
        draft = Draft(parent, move.now_ms, context, quoter)
        take(draft, stored_step, len(story) - (outcomes[-1].events != NO_EVENTS))
        # The table's time goes back too, and with it the countdowns and the market.
        draft.table.changed_ms, draft.table.skew_ms = move.now_ms, move.now_ms - context.wall_ms()
        self._store.put(draft.table, [outcome.log_entry for outcome in outcomes], story)
        # A ledger that knows no revision sets its clock by the next one that it reads.
        ledger.close()
        ledger.revision = None
        await ledger.catch_up()

        async def play_out(draft: Draft) -> None:
            take(draft, step, len(story))

        if plays_out:
            await change(table, play_out)
        table.tend_soon()


async def change(table: OpenTable, edit: Edit[None]) -> None:
    await table.ledger.change(edit, steady_ms() + UPKEEP_MS)
