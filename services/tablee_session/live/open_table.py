"""A table that this replica has open, for as long as someone watches it or asks something of it."""

from collections.abc import Callable

from tablee_proto.refusal import Code, Refused
from tablee_runtime.errors import Outage
from tablee_session.limits import (
    LEASE_RENEWAL_MS,
    MAX_FRAMES_PER_SENDER,
    MAX_REQUESTS_PER_TABLE,
    RETRY_MS,
    STALL_MS,
)
from tablee_session.live.calls import Job, Result, Work
from tablee_session.live.context import Context
from tablee_session.live.ledger import Edit, Ledger
from tablee_session.live.quotes import MarketDown
from tablee_session.live.reactions import Reactions
from tablee_session.live.scheduler import Alarm, Queue
from tablee_session.live.upkeep import Upkeep
from tablee_session.output.audience import Audience
from tablee_session.output.watcher import Watcher
from tablee_session.table.model import Holder


class OpenTable:
    """Gives requests and upkeep their turns at the ledger."""

    def __init__(self, code: str, context: Context, on_close: Callable[[str], object]) -> None:
        self.code = code
        self.context = context
        self.audience = Audience()
        self.ledger = Ledger(code, context, self.audience)
        self.upkeep = Upkeep(code, context, self.ledger, self.audience)
        self.previews = Queue(context.scheduler)
        self.reactions = Reactions(code, context.scheduler, self.ledger, self.audience)
        self._on_close = on_close
        self._queue = Queue(context.scheduler)
        # Who sent each frame that had to wait. None stands for all whose tokens are yet unchecked.
        self._senders: list[Holder | None] = []
        self._alarm = Alarm(context.scheduler, self._ring)
        self._upkeep_is_queued = False
        self._newest_stream_ms: int | None = None

    def enter(self, watcher: Watcher, stream_opened_ms: int) -> None:
        if self._newest_stream_ms is None or stream_opened_ms > self._newest_stream_ms:
            self._newest_stream_ms = self.upkeep.reachable_since_ms = stream_opened_ms
        self.audience.newcomers.append(watcher)
        self.queue_upkeep()

    def exit(self, watcher: Watcher) -> None:
        self.audience.remove(watcher)
        self.queue_upkeep()

    def changed_elsewhere(self) -> None:
        # Renewing the lease tells both the latest commit and who is connected elsewhere.
        self.upkeep.lease.outdate()
        self.queue_upkeep()

    def serve(self, request: Work[Result]) -> Work[Result]:
        """Take a request's steps once those before it are done."""
        if len(self._queue) >= MAX_REQUESTS_PER_TABLE:
            raise Outage("too many requests are waiting at this table")
        try:
            result = yield from self._queue.in_turn(request)
        except Exception as error:
            self._handle_failure(error)
            # The request may have found the table changed, and its timers with it.
            self._alarm.ring_in(RETRY_MS)
            raise
        finally:
            if not self.audience or self.upkeep.presence.idle:
                self.queue_upkeep()
        self._alarm.ring_by(self.upkeep.next_due_ms())
        return result

    def change(self, edit: Edit[Result], deadline_ms: int) -> Work[Result]:
        """For an HTTP request. Its edit may change who is at the table, so upkeep follows."""
        result = yield from self.serve(self.ledger.change(edit, deadline_ms))
        self.queue_upkeep()
        return result

    def serve_frame(self, watcher: Watcher, request: Work[Result]) -> Work[Result]:
        """Like `serve`, but one token cannot fill the queue, however many sockets it opens."""
        return self._serve_counted(watcher, request) if self._queue else self.serve(request)

    def queue_upkeep(self) -> None:
        if not self._upkeep_is_queued:
            self._upkeep_is_queued = True
            self.context.scheduler.resume(self._upkeep_in_turn())

    def _serve_counted(self, watcher: Watcher, request: Work[Result]) -> Work[Result]:
        sender = None if watcher in self.audience.newcomers else min(watcher.holders)
        if self._senders.count(sender) >= MAX_FRAMES_PER_SENDER:
            raise Outage("too many of your frames are waiting at this table")
        self._senders.append(sender)
        try:
            return (yield from self.serve(request))
        finally:
            self._senders.remove(sender)

    def _ring(self, late_ms: int) -> None:
        self.upkeep.interrupted |= late_ms > STALL_MS
        self.queue_upkeep()

    def _upkeep_in_turn(self) -> Job:
        yield from self._queue.in_turn(self._run_upkeep())
        if not (
            self.audience
            or self._queue
            or self._upkeep_is_queued
            or self.upkeep.lease.here is not None
        ):
            self._alarm.cancel()
            self.ledger.close()
            self._on_close(self.code)

    def _run_upkeep(self) -> Job:
        self._upkeep_is_queued = False
        if not self.audience:
            yield from self.upkeep.lease.give_up()
            return
        try:
            yield from self.upkeep.run()
            self._alarm.ring_by(self.upkeep.next_due_ms())
        except Exception as error:
            self._handle_failure(error)
            if not isinstance(error, Refused):
                self.context.fault(error, table=self.code)
            self.audience.report_trouble(error if isinstance(error, Refused) else Outage.of_fault())
            passing = isinstance(error, Outage | MarketDown)
            self._alarm.ring_in(RETRY_MS if passing else LEASE_RENEWAL_MS)

    def _handle_failure(self, error: Exception) -> None:
        if isinstance(error, Refused) and error.code is Code.NO_SUCH_TABLE:
            self.audience.dismiss(error)
            self.queue_upkeep()
        elif isinstance(error, Outage) and not self.upkeep.interrupted:
            self.upkeep.interrupted = True
            cause = str(error.__cause__ or error.message)
            self.context.log("warning", "table_interrupted", table=self.code, cause=cause)


class OpenTables(dict[str, OpenTable]):
    """The open tables, by code. Looking one up opens it.

    Use the table before the next `yield`, or it is closed again.
    """

    def __init__(self, context: Context) -> None:
        self._context = context

    def __missing__(self, code: str) -> OpenTable:
        table = self[code] = OpenTable(code, self._context, self.pop)
        table.queue_upkeep()
        return table
