"""This replica's copy of one table, and the only way to change it: store first, then show."""

from collections.abc import Awaitable, Callable

from tablee_proto.refusal import Code, Refused
from tablee_proto.v1.rules_pb2 import Showing
from tablee_runtime.errors import Outage
from tablee_runtime.logs import log
from tablee_session.audience import Audience
from tablee_session.context import Context
from tablee_session.draft import Draft
from tablee_session.limits import COMMIT_ATTEMPTS
from tablee_session.metrics import CONFLICTS, RESYNCS
from tablee_session.records import Revision
from tablee_session.ticker import Ticker

# Changes a draft and returns True, or finds that there is nothing to do.
Edit = Callable[[Draft], Awaitable[bool]]


class Ledger:
    """Its room lets one caller in at a time."""

    def __init__(self, code: str, context: Context, audience: Audience) -> None:
        self.revision: Revision | None = None
        # The store may be ahead of us: someone said so, or a commit's outcome is unknown.
        self.in_doubt = True
        self._code = code
        self._context = context
        self._audience = audience
        self._ticker = Ticker(context.market, audience)

    async def change(self, edit: Edit, deadline_ms: int) -> bool:
        """Make `edit` on the latest version, again if another replica commits first."""
        for _ in range(COMMIT_ATTEMPTS):
            parent = await self.current()
            draft = Draft(parent.table, self._context, self._ticker)
            try:
                if not await edit(draft):
                    return False
            except Refused as refusal:
                # A "no" counts only if it was given on the latest version.
                if refusal.code is Code.UNAVAILABLE or await self.reload() is parent:
                    raise
                continue
            if await self._commit(parent, draft, deadline_ms):
                return True
            CONFLICTS.inc()
            self.in_doubt = True
        raise Outage("the table is changing too fast")

    async def current(self) -> Revision:
        if self.revision is None or self.in_doubt or self._audience.newcomers:
            return await self.reload()
        return self.revision

    async def reload(self) -> Revision:
        """Read the store, and send a snapshot to every socket that lacks what it holds."""
        audience = self._audience
        # One that arrives during the read may already have seen a later version elsewhere.
        arrivals = list(audience.newcomers)
        self.in_doubt = False
        try:
            latest = await self._context.records.load(self._code)
            if self.revision and self.revision.commit_id == latest.commit_id:
                latest = self.revision
            behind = latest is not self.revision and bool(audience.watchers)
            showing = await self._context.rules.show(latest.table) if behind or arrivals else None
        except Exception:
            self.in_doubt = True
            raise
        self.revision = latest
        self._follow_exchange(latest)
        if showing:
            admitted = audience.admit(arrivals, latest.table)
            watchers = audience.watchers if behind else admitted
            audience.show_snapshot(watchers, latest.table, showing)
            self._ticker.greet(watchers)
        RESYNCS.inc(behind)
        return latest

    def close(self) -> None:
        self._ticker.follow(b"")

    async def _commit(self, parent: Revision, draft: Draft, deadline_ms: int) -> bool:
        table, outcome = draft.table, draft.outcome
        log_entry = (outcome and outcome.log_entry) or None
        try:
            revision = await self._context.records.commit(parent, table, log_entry, deadline_ms)
        except Exception:
            self.in_doubt = True
            raise
        if revision is None:
            return False
        self.revision = revision
        if outcome and 0 < parent.table.games < table.games:
            # A rematch's view is no patch on the last game's.
            showing = Showing(view=outcome.patch, private_views=outcome.private_views)
            self._audience.show_snapshot(self._audience.watchers, table, showing)
        else:
            self._audience.show_update(parent.table, table, outcome)
        self._follow_exchange(revision)
        if table.status is not parent.table.status:
            log.info(f"table_{table.status}", table=table.code, game=table.setup.game)
        return True

    def _follow_exchange(self, revision: Revision) -> None:
        play = revision.table.play
        self._ticker.follow(play.exchange if play else b"")
