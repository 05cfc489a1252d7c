"""The workbench reloads the game, keeps its moves, and goes back and forth in them."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from msgspec import Struct, json
from msgspec.structs import replace

from tablee.dev.faults import Fault
from tablee.dev.messages import Bot, Input, Inspect, Load, Loaded, Play, Reply, Request
from tablee.dev.rules import WorkersRules
from tablee.dev.source import Source
from tablee.dev.store import OneTableStore
from tablee.dev.table import CODE, BenchTable, change
from tablee.dev.timeline import Choice, Move, Timeline
from tablee.dev.watching import Watcher
from tablee.dev.workers import Worker, Workers
from tablee_proto.refusal import Code, Refused
from tablee_proto.v1 import rules_pb2 as pb
from tablee_proto.wire.table import Status
from tablee_runtime.clock import wall_ms
from tablee_runtime.errors import Outage
from tablee_runtime.settings import StartupError
from tablee_runtime.tasks import spawn
from tablee_session.clients.market import Market
from tablee_session.live.context import Context, Policy
from tablee_session.live.draft import Draft, configure
from tablee_session.live.open_table import OpenTable, OpenTables
from tablee_session.store.interface import Commit
from tablee_session.table.formats import decode_table
from tablee_session.table.model import Setup

USUAL_SEATS = 2
MAX_BRANCHES = 20
MAX_TROUBLES = 20
# Half-written words must leave room for the faults that stop play.
MAX_WARNINGS = 5
WARNED = "The game loads, with a warning."


class Trouble(Struct):
    fault: Fault
    # Where it was met, each as a sentence.
    places: list[str] = []

    def is_warning(self) -> bool:
        return self.places == [WARNED]


class Workbench:
    def __init__(
        self, locate: Callable[[], Source], choice: Choice, policy: Policy, market: Market
    ) -> None:
        self.source = locate()
        self.timeline = Timeline(choice)
        # The timelines that were left for another, the latest first.
        self.branches: list[Timeline] = []
        # The game's entry in `GET /api/games`, once it has loaded.
        self.rulebook: dict[str, Any] | None = None
        # Why the latest save did not load. The game goes on with the code from before it.
        self.load_fault: Fault | None = None
        # The faults that belong to no move, such as a screen's, since the latest save.
        self.troubles: dict[str, Trouble] = {}
        # The files of the latest save, and the milliseconds that it took, once it has been played.
        self.saved: tuple[list[Path], int | None] = [], None
        # It changes whenever the screens must be loaded again.
        self.screens = ""
        # How many saves have loaded.
        self.loads = 0
        self.bots: asyncio.Task[None] | None = None
        # It is set, and replaced, at each change of the above.
        self.changed = asyncio.Event()

        store = OneTableStore(CODE, self._note_commit)
        rules = WorkersRules(self._call, self._apply)
        self.tables = OpenTables(
            Context(policy, store, rules, market, secrets.token_bytes, wall_ms)
        )
        self.table = BenchTable(self.tables, store)
        self._locate = locate
        self._watcher = Watcher(self.source)
        self._workers = Workers()
        self._worker: Worker | None = None
        self._reviving = asyncio.Lock()
        self._setup: Setup | None = None
        self._rules_have_changed = True
        self._bot: Bot | None = None
        # What the rules last played. It becomes a move if the session service commits it.
        self._played: tuple[Input, Reply] | None = None

    @asynccontextmanager
    async def open(self) -> AsyncIterator[None]:
        watching = None
        try:
            await self._reload()
            if self.rulebook:
                await self._check(self.timeline.choice)
            watching = spawn(self._follow_saves())
            yield
        finally:
            if watching:
                watching.cancel()
            self.stop_bots()
            await self._workers.close()

    # What the author asks for.

    async def begin(self, choice: Choice) -> None:
        await self._check(choice)
        await self._switch_to(Timeline(choice))

    async def return_to(self, branch: int) -> None:
        if not 0 <= branch < len(self.branches):
            raise Refused(Code.BAD_REQUEST, "There is no such branch.")
        await self._switch_to(self.branches.pop(branch))

    async def go_to(self, step: int) -> None:
        self.stop_bots()
        async with self.table.turn() as table:
            timeline, before = self.timeline, self.timeline.shown
            timeline.go_to(step)
            if timeline.shown != before:
                await self._show(table, plays_out=timeline.shown == before + 1)
        self._announce()

    async def play_bot(self, bot: Bot, may_branch: bool = True) -> None:
        async def play(draft: Draft) -> None:
            if draft.table.match and draft.table.match.exchange:
                quoter = table.ledger.quoter
                _ = quoter.quotes_at(draft.now_ms) or await quoter.fetch(draft.now_ms)
            self._bot = bot
            await draft.play(pb.Step())

        async with self.table.turn() as table:
            timeline = self.timeline
            if timeline.last < 0 or not (may_branch or timeline.is_at_end):
                raise Refused(Code.ILLEGAL, "A move must be mended first.")
            if timeline.outcome(timeline.shown).summary:
                raise Refused(Code.ILLEGAL, "The game is over.")
            await change(table, play)

    def start_bots(self, bot: Bot, pause_ms: int) -> None:
        self.stop_bots()
        self.bots = spawn(self._keep_playing(bot, pause_ms))
        self._announce()

    def stop_bots(self) -> None:
        self.bots = None
        self._announce()

    async def inspect(self, step: int) -> bytes:
        """JSON: all that is in the state at that step, and then at the step before."""
        timeline = self.timeline
        if not 0 <= step <= timeline.last:
            raise Refused(Code.BAD_REQUEST, "There is no such step.")
        outcome = timeline.outcome(step)
        states = [outcome.state, timeline.outcome(max(0, step - 1)).state]
        return b'{"events":%b,"states":%b}' % (outcome.events, await self._call(Inspect(states)))

    def note_trouble(self, where: str, fault: Fault) -> None:
        """Many screens may meet one fault, and a later report may know more of its place."""
        if fault.message in self.troubles or len(self.troubles) < MAX_TROUBLES:
            known = self.troubles.setdefault(fault.message, Trouble(fault))
            known.fault = known.fault if known.fault.authors_frames else fault
            known.places = sorted({*known.places, where})
            self._announce()

    # Saves.

    async def _follow_saves(self) -> None:
        saved = await self._watcher.next_save()
        while True:
            self.saved, started = (saved, None), time.monotonic()
            self._rules_have_changed |= not all(map(self.source.is_for_screens, saved))
            self._announce()
            next_save = spawn(self._watcher.next_save())
            try:
                if await self._reload(next_save):
                    self.saved = saved, round(1000 * (time.monotonic() - started))
                    self._announce()
                saved = await next_save
            finally:
                next_save.cancel()

    async def _reload(self, next_save: asyncio.Future[Any] | None = None) -> bool:
        """False if the next save came first, which may mend an import that never ends."""
        worker = await self._workers.take()
        loading = spawn(self._load(worker))
        await asyncio.wait([loading, next_save or loading], return_when=asyncio.FIRST_COMPLETED)
        if not loading.done():
            loading.cancel()
            worker.kill()
            return False
        if loaded := loading.result():
            async with self.table.turn() as table:
                self._adopt(worker)
                await self._take_up(table, *loaded)
        self._announce()
        await self._workers.prepare_spare()
        return True

    async def _take_up(
        self, table: OpenTable, rulebook: dict[str, Any], warnings: list[Fault]
    ) -> None:
        """Replaying the moves and loading the screens are both slow, and few saves need both."""
        has_failed = any(not trouble.is_warning() for trouble in self.troubles.values())
        are_screens_stale = rulebook != self.rulebook or has_failed
        self.rulebook = rulebook
        if self._rules_have_changed or self.timeline.last < len(self.timeline.moves) - 1:
            self._rules_have_changed = False
            await self._replay(table, self.timeline)
        if are_screens_stale:
            self._load_screens_again()
        self.troubles = {}
        for fault in warnings[:MAX_WARNINGS]:
            self.note_trouble(WARNED, fault)
        self.loads += 1

    async def _load(self, worker: Worker) -> tuple[dict[str, Any], list[Fault]] | None:
        try:
            self.source = self._watcher.source = self._locate()
        except (StartupError, OSError) as error:
            reply = Reply(faults=[Fault(str(error))])
        else:
            reply = await worker.ask(Load(self.source))
        if reply.answer is None:
            worker.kill()
            # There is none if the workbench itself has ended the worker.
            for fault in reply.faults[-1:]:
                self.load_fault = fault
                self._watcher.add([self.source.folder / at.file for at in fault.authors_frames])
            return None
        self.load_fault = None
        loaded: Loaded = reply.answer
        self._watcher.add(loaded.modules)
        return json.decode(loaded.rulebook), reply.faults

    def _adopt(self, worker: Worker) -> None:
        if self._worker:
            self._worker.kill()
        self._worker = worker

    async def _replay(self, table: OpenTable, timeline: Timeline) -> None:
        rulebook = self.rulebook
        assert rulebook
        least, most, choice = rulebook["min_seats"], rulebook["max_seats"], timeline.choice
        self._setup = Setup(rulebook["game"], b"{}", least, most)
        # If the options no longer fit the game, its start fails too, and says why.
        with suppress(Refused):
            self._setup = await configure(self.tables.context, rulebook["game"], choice.options)
        if len(timeline.moves) <= 1:
            seats = choice.seats or min(max(USUAL_SEATS, least), most)
            timeline.moves = [self.table.first_move(choice, self._setup, seats, wall_ms())]
        with suppress(Refused):
            worker = await self._living_worker()
            timeline.replies = await worker.ask_for_all(
                Play(b"", [move.input for move in timeline.moves])
            )
        for step, reply in enumerate(timeline.replies):
            timeline.moves[step] = _with_choice_kept(timeline.moves[step], reply)
        self.timeline = timeline
        await self._show(table)

    async def _switch_to(self, timeline: Timeline) -> None:
        self.stop_bots()
        async with self.table.turn() as table:
            if len(self.timeline.moves) > 1:
                self._keep_branch(Timeline(self.timeline.choice, self.timeline.moves))
            await self._replay(table, timeline)
            self._load_screens_again()
        self._announce()

    async def _check(self, choice: Choice) -> None:
        if self.rulebook is None:
            raise Refused(Code.ILLEGAL, "The game must load first.")
        setup = await configure(self.tables.context, self.rulebook["game"], choice.options)
        least, most = setup.min_seats, setup.max_seats
        if choice.seats is not None and not least <= choice.seats <= most:
            raise Refused(Code.BAD_REQUEST, f"This game is for {least} to {most} players.")

    # The session service's calls.

    async def _call(self, request: Request) -> Any:
        reply = await (await self._living_worker()).ask(request)
        for fault in reply.faults if reply.refusal is None else ():
            self.note_trouble("The rules fail outside a move.", fault)
        if reply.answer is None:
            raise Outage("the rules did not answer")
        return reply.answer

    async def _apply(self, step: pb.Step) -> pb.Outcome:
        if step.HasField("start"):
            # A rematch, asked for on a screen.
            spawn(self.begin(self._rematch(step.start)))
            raise Refused(Code.STALE, "The workbench begins the next game itself.")
        state, step.state = step.state, b""
        given = Input(step, bot=None if step.WhichOneof("input") else self._bot)
        reply = await (await self._living_worker()).ask(Play(state, [given]))
        if reply.answer is not None:
            self._played = given, reply
            outcome: pb.Outcome = reply.answer
            return outcome
        if not reply.faults:
            raise Outage("the rules did not answer")
        # A bot whose move is refused has a bug, unlike a person.
        is_bots_bug = given.bot and reply.refusal not in (Code.NOT_YOUR_TURN, Code.NEEDS_QUOTES)
        if reply.refusal and not is_bots_bug:
            raise Refused(reply.refusal, reply.faults[-1].message)
        self._add(Move(given, self.timeline.moves[self.timeline.shown].table), reply)
        self.stop_bots()
        spawn(self._hold())
        raise Refused(Code.NOT_APPLIED, "The rules met a fault, and nothing changed.")

    def _rematch(self, start: pb.Start) -> Choice:
        assert self.rulebook
        defaults = {option["name"]: option["default"] for option in self.rulebook["options"]}
        chosen = json.decode(start.options)
        changed = {name: value for name, value in chosen.items() if value != defaults.get(name)}
        return Choice(self.timeline.choice.seed + 1, len(start.seats), changed)

    def _note_commit(self, commit: Commit) -> None:
        played, self._played = self._played, None
        if played and played[1].answer.log_entry == commit.log_entry:
            table = decode_table(commit.data)
            if table.status is not Status.PLAYING:
                # The end of a game has moved the players round.
                table = self.timeline.moves[self.timeline.shown].table
            move = Move(played[0], replace(table, match=None, verdicts={}, histories={}))
            self._add(_with_choice_kept(move, played[1]), played[1])

    # What they share.

    async def _living_worker(self) -> Worker:
        """A worker that hung or crashed is replaced when the rules are next needed."""
        async with self._reviving:
            if self._worker and self._worker.has_ended and not self.load_fault:
                ended, worker = self._worker, await self._workers.take()
                if await self._load(worker) and self._worker is ended:
                    self._adopt(worker)
                else:
                    worker.kill()
                    self._announce()
                await self._workers.prepare_spare()
        if self._worker is None or self._worker.has_ended:
            raise Outage("the game does not load")
        return self._worker

    async def _keep_playing(self, bot: Bot, pause_ms: int) -> None:
        may_branch = True
        while self.bots is asyncio.current_task():
            changed = self.changed
            try:
                await self.play_bot(bot, may_branch)
                may_branch = False
            except Refused as refusal:
                if refusal.code is Code.NOT_YOUR_TURN:
                    await changed.wait()
                elif self.bots is asyncio.current_task():
                    self.stop_bots()
            await asyncio.sleep(pause_ms / 1000)

    async def _hold(self) -> None:
        """Stops the table's timers before a move that has failed."""
        async with self.table.turn() as table:
            await self._show(table)

    async def _show(self, table: OpenTable, plays_out: bool = False) -> None:
        if self._setup and self.timeline.last >= 0:
            before, timeline = table.ledger.revision, self.timeline
            holders = [player.holder for player in timeline.moves[timeline.shown].table.players]
            if before and not all(map(before.table.knows, filter(None, holders))):
                # A phone that has lost its seat does not ask for it again.
                self._load_screens_again()
            # The page says why the rules cannot show it, and the screens ask again by themselves.
            with suppress(Refused):
                await self.table.show(table, self.timeline, self._setup, plays_out)

    def _add(self, move: Move, reply: Reply) -> None:
        if left := self.timeline.add(move, reply):
            self._keep_branch(left)
        self._announce()

    def _keep_branch(self, timeline: Timeline) -> None:
        self.branches = [timeline, *self.branches][:MAX_BRANCHES]

    def _load_screens_again(self) -> None:
        self.screens = secrets.token_hex(4)

    def _announce(self) -> None:
        changed, self.changed = self.changed, asyncio.Event()
        changed.set()


def _with_choice_kept(move: Move, reply: Reply) -> Move:
    """A bot or a timer might choose otherwise under other rules, and no later move would fit."""
    given = move.input
    has_chosen = given.bot or given.step.signal == pb.SIGNAL_WAKE
    if reply.answer is None or given.entry or not has_chosen:
        return move
    return replace(move, input=replace(given, entry=reply.answer.log_entry))
