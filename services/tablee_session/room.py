"""One table on this replica: it takes requests one at a time, and does the table's upkeep."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from tablee_proto.refusal import Code, Refused
from tablee_runtime.clock import now_ms
from tablee_runtime.errors import Outage
from tablee_runtime.logs import log, report_fault
from tablee_runtime.tasks import spawn
from tablee_session import chores
from tablee_session.alarm import Alarm
from tablee_session.audience import Audience, Watcher
from tablee_session.context import Context
from tablee_session.ledger import Edit, Ledger
from tablee_session.limits import (
    CHORE_MS,
    LEASE_GRID_MS,
    LEASE_RENEWAL_MS,
    MAX_REQUESTS_PER_TABLE,
    RETRY_MS,
    STALL_MS,
)
from tablee_session.presence import Presence


class Room:
    def __init__(self, code: str, context: Context, on_empty: Callable[[], object]) -> None:
        self.audience = Audience()
        self.presence = Presence(context.away_ms)
        self.ledger = Ledger(code, context, self.audience)
        self._code = code
        self._context = context
        self._on_empty = on_empty
        self._lock = asyncio.Lock()
        self._callers = 0
        self._alarm = Alarm(self._ring)
        self._tending = False
        self._tend_again = False
        # Nobody could play for a while, which must not count against them.
        self._interrupted = False
        # When the newest gateway stream here opened: before that, the server may have been down.
        self._reachable_since_ms = 0
        self._leased: frozenset[str] | None = None
        self._renew_at_ms = 0
        self._elsewhere: frozenset[str] = frozenset()

    def enter(self, watcher: Watcher, stream_opened_ms: int) -> None:
        self._reachable_since_ms = max(self._reachable_since_ms, stream_opened_ms)
        self.audience.newcomers.append(watcher)
        self.tend_soon()

    def exit(self, watcher: Watcher) -> None:
        self.audience.remove(watcher)
        self.tend_soon()

    def hear_of_change(self) -> None:
        # Renewing the lease tells both the latest commit and who is connected elsewhere.
        self._renew_at_ms = 0
        self.tend_soon()

    async def change(self, edit: Edit, deadline_ms: int) -> None:
        if self._callers >= MAX_REQUESTS_PER_TABLE:
            raise Outage("too many requests are waiting at this table")
        self._callers += 1
        try:
            async with self._lock:
                if now_ms() > deadline_ms:
                    raise Outage("the request waited too long")
                await self.ledger.change(edit, deadline_ms)
                self._arm()
        except Refused as refusal:
            self._note(refusal)
            # A refusal reloads the table, whose timers may have changed.
            self._alarm.ring_by(now_ms() + RETRY_MS)
            raise
        finally:
            self._callers -= 1
            if not self.audience:
                self.tend_soon()

    def tend_soon(self) -> None:
        self._tend_again = True
        if not self._tending:
            self._tending = True
            spawn(self._keep_tending())

    def _ring(self, late_ms: int) -> None:
        self._interrupted |= late_ms > STALL_MS
        self.tend_soon()

    async def _keep_tending(self) -> None:
        while self._tend_again:
            async with self._lock:
                self._tend_again = False
                try:
                    await (self._tend() if self.audience else self._vacate())
                except Refused as refusal:
                    self._note(refusal)
                    self.audience.ask_newcomers_to_wait(refusal)
                    self._alarm.ring_by(now_ms() + RETRY_MS)
                except Exception as error:
                    report_fault(error, table=self._code)
                    self._alarm.ring_by(now_ms() + LEASE_RENEWAL_MS)
        self._tending = False
        if not self.audience and not self._callers and self._leased is None:
            self._alarm.cancel()
            self.ledger.close()
            self._on_empty()

    async def _tend(self) -> None:
        """Do whatever is due. It looks at how things stand, so it can run at any time."""
        revision = await self.ledger.current()
        if now_ms() >= self._context.records.expiry_ms(revision.table):
            await self.ledger.reload()
        self._interrupted |= chores.was_unattended(revision.table, self._reachable_since_ms)
        await self._renew_lease()
        await self._observe_presence()
        while await self._do(partial(chores.follow_presence, presence=self.presence)):
            pass
        if self._interrupted:
            await self._do(chores.restart_countdowns)
            self._interrupted = False
        await self._do(chores.wake)
        self._arm()

    async def _do(self, chore: Edit) -> bool:
        return await self.ledger.change(chore, now_ms() + CHORE_MS)

    async def _renew_lease(self) -> None:
        here = self.audience.present()
        if here == self._leased and now_ms() < self._renew_at_ms:
            return
        self._leased = here
        self._renew_at_ms = (now_ms() + LEASE_RENEWAL_MS) // LEASE_GRID_MS * LEASE_GRID_MS
        try:
            attendance = await self._context.records.attend(self._code, here)
        except Refused:
            self._renew_at_ms = 0
            raise
        self._elsewhere = attendance.elsewhere
        if attendance.commit_id != (await self.ledger.current()).commit_id:
            await self.ledger.reload()

    async def _observe_presence(self) -> None:
        table = (await self.ledger.current()).table
        self.presence.observe(table, self.audience.present() | self._elsewhere, now_ms())
        self.audience.show_presence(self.presence.frame(table))

    async def _vacate(self) -> None:
        if self._leased is not None:
            self._leased = None
            # A lease that cannot be given up runs out by itself.
            with suppress(Outage):
                await self._context.records.leave(self._code)

    def _arm(self) -> None:
        if not (self.audience and self.ledger.revision):
            return
        table = self.ledger.revision.table
        # If the store's clock is behind ours, ask it again at leisure.
        expiry_ms = max(self._context.records.expiry_ms(table), now_ms() + RETRY_MS)
        due_ms = min(self._renew_at_ms, expiry_ms, self.presence.next_change_ms() or expiry_ms)
        if table.play and table.play.wake_at_ms:
            due_ms = min(due_ms, table.play.wake_at_ms)
        self._alarm.ring_by(due_ms)

    def _note(self, refusal: Refused) -> None:
        if refusal.code is Code.NO_SUCH_TABLE:
            self.audience.dismiss()
            self.tend_soon()
        elif isinstance(refusal, Outage) and not self._interrupted:
            self._interrupted = True
            cause = str(refusal.__cause__ or refusal.message)
            log.warning("table_interrupted", table=self._code, cause=cause)
