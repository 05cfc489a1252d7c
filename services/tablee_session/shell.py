"""The loop around the core. It hands over a batch of inputs, and does what comes back."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable, Iterable
from typing import Any

from tablee_proto.v1.session_pb2 import Downstream, HttpRequest, HttpResponse
from tablee_runtime.clock import steady_ms
from tablee_runtime.errors import Outage
from tablee_runtime.logs import log, report_fault
from tablee_runtime.replicas import Dialer
from tablee_runtime.tasks import spawn
from tablee_session.clients.market import Market
from tablee_session.clients.rules import Rules
from tablee_session.limits import READY_FOR_MS
from tablee_session.live import calls
from tablee_session.live.calls import Call, Job
from tablee_session.live.core import CallsEnded, ChangedElsewhere, Core, HttpAsked, Input, Relayed
from tablee_session.live.scheduler import Instant
from tablee_session.metrics import STORE_ERRORS
from tablee_session.store.interface import Commit, Store, StoreError, TooManyTables


class Shell:
    def __init__(
        self,
        core: Core,
        store: Store,
        dialer: Dialer,
        rules: str,
        market: str,
        wall_ms: Callable[[], int],
    ) -> None:
        self.core = core
        self.rules = Rules(rules, dialer, self._hand_back)
        self.market = Market(market, dialer, self._hand_back)
        # How to write to each open stream, by its number.
        self.writers: dict[int, Callable[[Downstream], None]] = {}
        self._store = store
        self._store_trouble = ""
        self._ready_until_ms = 0
        self._is_full = False
        self._room_known_until_ms = 0
        self._wall_ms = wall_ms
        self._loop = asyncio.get_running_loop()
        self._inputs: list[Input] = []
        self._step_is_due = False
        self._timer: asyncio.TimerHandle | None = None
        self._timer_ms: int | None = None
        self.rules.replicas.on_outage = self._doubt_readiness
        store.on_change(lambda code: self.feed(ChangedElsewhere(code)))
        store.on_relay(lambda code, frame: self.feed(Relayed(code, frame)))

    def feed(self, one: Input, within_ms: int = 0) -> None:
        """All the inputs of one turn of the event loop reach the core together."""
        self._inputs.append(one)
        if within_ms:
            self._wake_at(steady_ms() + within_ms)
        elif not self._step_is_due:
            self._step_is_due = True
            self._loop.call_soon(self._step)

    def respond(self, request: HttpRequest) -> Awaitable[HttpResponse]:
        response: asyncio.Future[HttpResponse] = self._loop.create_future()
        self.feed(HttpAsked(response, request))
        return response

    async def is_ready(self) -> bool:
        """Whether tables can be shown. The market is not asked: only trading needs it."""
        if steady_ms() < self._ready_until_ms:
            return True
        try:
            await self._store.ping()
        except StoreError as error:
            self._as_outage(error)
            return False
        if not self._is_full:
            self._store_trouble = ""
        if is_ready := await self.rules.replicas.any_ready():
            self._ready_until_ms = steady_ms() + READY_FOR_MS
        return is_ready

    async def has_room(self) -> bool:
        """Ready, and able to store a move too."""
        if not await self.is_ready():
            return False
        if steady_ms() >= self._room_known_until_ms:
            try:
                await self._store.check_room()
                self._is_full = False
            except StoreError as error:
                self._as_outage(error)
                self._is_full = True
            self._room_known_until_ms = steady_ms() + READY_FOR_MS
        return not self._is_full

    def _doubt_readiness(self) -> None:
        self._ready_until_ms = self._room_known_until_ms = 0

    def _step(self) -> None:
        inputs, self._inputs, self._step_is_due = self._inputs, [], False
        effects = self.core.handle(inputs, Instant(steady_ms(), self._wall_ms()))
        for stream, message in effects.messages.items():
            if write := self.writers.get(stream):
                write(message)
        for waiting, response in effects.responses:
            if not waiting.cancelled():
                waiting.set_result(response)
        self._make_calls(effects.calls)
        for severity, event, fields in effects.log_lines:
            getattr(log, severity)(event, **fields)
        for error, fields in effects.faults:
            report_fault(error, **fields)
        self._wake_at(effects.wake_at_ms)

    def _make_calls(self, asked: list[tuple[Job, Call[Any]]]) -> None:
        """The frequent calls go in batches, and the rare ones alone."""
        steps, shows, quotes = [], [], []
        commits: dict[Hashable, dict[Job, Commit]] = {}
        for job, call in asked:
            match call:
                case calls.Apply(step):
                    steps.append((job, step))
                case calls.Save(commit):
                    commits.setdefault(self._store.shard_of(commit.code), {})[job] = commit
                case calls.Show(item):
                    shows.append((job, item))
                case calls.Quote(item):
                    quotes.append((job, item))
                case _:
                    spawn(self._call_alone(job, call))
        for of_one_shard in commits.values():
            spawn(self._commit(of_one_shard))
        self.rules.apply(steps)
        self.rules.show(shows)
        self.market.quote(quotes)

    async def _commit(self, commits: dict[Job, Commit]) -> None:
        try:
            results = await self._store.commit_all(list(commits.values()))
        except Exception as error:
            results = [error] * len(commits)
        results = [self._as_outage(it) if isinstance(it, Exception) else it for it in results]
        self._hand_back(zip(commits, results, strict=True))

    async def _call_alone(self, job: Job, call: Call[Any]) -> None:
        try:
            result = await self._perform(call)
        except Exception as error:
            result = self._as_outage(error)
        self._hand_back([(job, result)])

    def _perform(self, call: Call[Any]) -> Awaitable[object]:
        match call:
            case calls.UseStore(use):
                return use(self._store)
            case calls.Describe(schemas):
                return self.rules.describe(schemas)
            case calls.Configure(request):
                return self.rules.configure(request)
            case calls.Preview(request):
                return self.rules.preview(request)
            case calls.Replay(request):
                return self.rules.replay(request)
            case calls.History(request):
                return self.market.history(request)
        raise TypeError(f"no way to make the call {type(call).__name__}")

    def _as_outage(self, error: Exception) -> Exception:
        """A store's failure, as the core knows it. Any other exception stays as it is."""
        if isinstance(error, TooManyTables):
            log.warning("store_full", remedy="raise --max-tables")
            return Outage("the server has no room for another table")
        if not isinstance(error, StoreError):
            return error
        STORE_ERRORS.inc()
        self._doubt_readiness()
        if str(error) != self._store_trouble:
            self._store_trouble = str(error)
            log.warning("store_failed", cause=self._store_trouble)
        outage = Outage("the store does not answer, or cannot write")
        outage.__cause__ = error
        return outage

    def _hand_back(self, results: Iterable[tuple[Job, object]]) -> None:
        self.feed(CallsEnded(results))

    def _wake_at(self, due_ms: int | None) -> None:
        if due_ms is not None and (self._timer_ms is None or due_ms < self._timer_ms):
            if self._timer:
                self._timer.cancel()
            self._timer, self._timer_ms = self._loop.call_at(due_ms / 1000, self._wake), due_ms

    def _wake(self) -> None:
        self._timer = self._timer_ms = None
        self._step()
