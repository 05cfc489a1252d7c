"""The operator's requests. Each is safe to repeat."""

import asyncio
from contextlib import suppress
from functools import partial

from msgspec import json
from msgspec.structs import replace

from tablee_proto.refusal import Code, Refused
from tablee_proto.v1.session_pb2 import HttpRequest
from tablee_proto.wire.answers import ClosedTable, HostTicket, Row, RowPage
from tablee_proto.wire.requests import KEEP
from tablee_proto.wire.table import Status
from tablee_runtime.clock import steady_ms
from tablee_runtime.errors import Outage, parse
from tablee_runtime.logs import log
from tablee_session.limits import CLOSED_MS, COMMIT_ATTEMPTS, TABLES_PAGE
from tablee_session.live import operator_edits, revisions, tour
from tablee_session.live.context import require_time
from tablee_session.live.draft import Draft
from tablee_session.live.ledger import Ledger
from tablee_session.live.open_table import OpenTables
from tablee_session.output import listing
from tablee_session.store.interface import Commit, Peeked
from tablee_session.table.formats import CLOSED, decode_table
from tablee_session.table.model import TableClosed, no_such_table
from tablee_session.table.tokens import derive_token, holder_of

DAY_MS = 86_400_000


class AdminRequests:
    def __init__(self, tables: OpenTables) -> None:
        self._context = tables.context
        self._tables = tables
        # Pages are built one at a time, so a move never waits behind more than one of their calls.
        self._pages = asyncio.Lock()

    async def answer(self, request: HttpRequest, deadline_ms: int) -> bytes:
        asked, code = request.admin, request.code
        token = derive_token(request.idempotency_key, code, "add_host")
        host = holder_of(token)
        match asked.WhichOneof("action"):
            case "list_from":
                async with self._pages:
                    return await self._page(int(asked.list_from), deadline_ms)
            case "add_host":
                await self._tables.change(code, partial(operator_edits.add_host, host), deadline_ms)
                log.info("operator_became_host", table=code)
                return json.encode(HostTicket(code, token))
            case "take_seat":
                take = partial(operator_edits.take_seat, host, asked.take_seat)
                return json.encode(await self._tables.change(code, take, deadline_ms))
            case "offer_seat":
                offer = partial(operator_edits.offer_seat, host, asked.offer_seat)
                await self._tables.change(code, offer, deadline_ms)
            case "pause":
                # In two changes, because a tour cannot be paused and each asks the rules once.
                await self._tables.change(code, tour.end, deadline_ms)
                if await self._tables.change(code, operator_edits.pause, deadline_ms):
                    log.info("operator_paused_game", table=code)
            case "keep":
                await self._keep(code, parse(KEEP, asked.keep).days, deadline_ms)
            case "close":
                with suppress(TableClosed), self._tables.opened(code) as table:
                    async with table.turn():
                        await self._close(code, table.ledger, deadline_ms)
                return json.encode(ClosedTable(code))
        return json.encode(await self._describe(code))

    async def _page(self, cursor: int, deadline_ms: int) -> bytes:
        """It opens no table and takes no turn at any."""
        require_time(deadline_ms)
        page = await self._context.store.list_codes(cursor, TABLES_PAGE)
        installed, rows = await self._context.rules.names(), []
        for peeked in await self._context.store.peek(page.codes):
            require_time(deadline_ms)
            if peeked.data != CLOSED:
                rows.append(await self._row(peeked, installed))
        return json.encode(RowPage(rows, str(page.next_cursor) if page.next_cursor else None))

    async def _describe(self, code: str) -> Row:
        found = await self._context.store.peek([code])
        if not found:
            raise no_such_table()
        if found[0].data == CLOSED:
            raise TableClosed
        return await self._row(found[0], await self._context.rules.names())

    async def _row(self, peeked: Peeked, installed: set[str]) -> Row:
        open_here = self._tables.by_code.get(peeked.code)
        present = peeked.elsewhere | (open_here.audience.present() if open_here else frozenset())
        try:
            table = decode_table(peeked.data)
            if table.setup.game not in installed:
                return listing.not_installed_row(table, peeked.lifetime_ms, present)
            is_playing = table.status is Status.PLAYING
            showing = await revisions.show(self._context, table) if is_playing else None
        except Refused as refusal:
            if refusal.code is not Code.UNREADABLE:
                raise
            return listing.unreadable_row(peeked)
        return listing.row(table, peeked.lifetime_ms, present, showing)

    async def _keep(self, code: str, days: int, deadline_ms: int) -> None:
        async def keep(draft: Draft) -> None:
            # The commit restarts the table's lifetime, and must not leave it less than it had.
            loaded = await self._context.store.load(code)
            left_ms = loaded.lifetime_ms if loaded else 0
            draft.table.min_lifetime_ms = max(draft.table.min_lifetime_ms, days * DAY_MS, left_ms)
            draft.by_person = True

        try:
            await self._tables.change(code, keep, deadline_ms)
        except Refused as refusal:
            if refusal.code is not Code.UNREADABLE:
                raise
            await self._keep_unshown(code, days)
        log.info("operator_kept_table", table=code, days=days)

    async def _keep_unshown(self, code: str, days: int) -> None:
        """Writes straight to the store, since the ledger refuses a table that it cannot show."""
        latest = await revisions.load(self._context, code)
        left_ms = latest.expires_at_ms - steady_ms()
        lifetime_ms = max(latest.table.min_lifetime_ms, days * DAY_MS, left_ms)
        table = replace(latest.table, min_lifetime_ms=lifetime_ms)
        if not await revisions.save(self._context, latest, table, lifetime_ms):
            raise Outage("the table is changing too fast")

    async def _close(self, code: str, ledger: Ledger, deadline_ms: int) -> None:
        """Ends with `TableClosed`, which sends the table's screens away, here as on any replica.

        It does not decode the table, so one that is unreadable can be closed too.
        """
        for _ in range(COMMIT_ATTEMPTS):
            loaded = await self._context.store.load(code)
            if loaded is None or loaded.data == CLOSED:
                await revisions.release_pause(self._context, code)
                await ledger.catch_up()
            else:
                require_time(deadline_ms)
                commit_id = self._context.new_commit_id()
                commit = Commit(code, loaded.commit_id, commit_id, 0, CLOSED, CLOSED_MS)
                if await self._context.store.commit(commit):
                    log.info("operator_closed_table", table=code)
        raise Outage("the table is changing too fast")
