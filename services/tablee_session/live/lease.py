"""This replica's lease on a table. It says who is connected here, and learns who is elsewhere."""

from contextlib import suppress

from tablee_runtime.errors import Outage
from tablee_session.limits import LEASE_GRID_MS, LEASE_MS, LEASE_RENEWAL_MS
from tablee_session.live.calls import Work, ask_store
from tablee_session.live.scheduler import Scheduler
from tablee_session.store.interface import LeaseRenewal
from tablee_session.table.model import no_such_table


class Lease:
    def __init__(self, code: str, scheduler: Scheduler) -> None:
        # Who the lease says is connected here; None while there is no lease.
        self.here: frozenset[str] | None = None
        self.elsewhere: frozenset[str] = frozenset()
        self.renew_at_ms = 0
        self._code = code
        self._scheduler = scheduler

    def is_current(self, here: frozenset[str]) -> bool:
        return here == self.here and self._scheduler.now.steady_ms < self.renew_at_ms

    def outdate(self) -> None:
        self.renew_at_ms = 0

    def renew(self, here: frozenset[str]) -> Work[LeaseRenewal]:
        self.here = here
        due_ms = self._scheduler.now.steady_ms + LEASE_RENEWAL_MS
        # Set before the call, so that a change announced during the call can bring it forward.
        self.renew_at_ms = due_ms - due_ms % LEASE_GRID_MS
        try:
            renewal = yield from ask_store(
                lambda store: store.renew_lease(self._code, here, LEASE_MS)
            )
        except Outage:
            self.outdate()
            raise
        if renewal is None:
            raise no_such_table()
        self.elsewhere = renewal.elsewhere
        return renewal

    def give_up(self) -> Work[None]:
        if self.here is not None:
            self.here = None
            # A lease that cannot be given up runs out by itself.
            with suppress(Outage):
                yield from ask_store(lambda store: store.give_up_lease(self._code))
