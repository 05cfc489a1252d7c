"""What anyone may read of a table. Reading takes no turn in its queue, and changes nothing.

A game's record and its replay come a page at a time, so no read costs more than a few moves.
"""

from msgspec import Struct, msgpack

from tablee_proto import market_clock
from tablee_proto.refusal import Code, Refused
from tablee_proto.v1 import session_pb2
from tablee_proto.v1.market_pb2 import Exchange, HistoryRequest
from tablee_proto.v1.rules_pb2 import ReplayRequest
from tablee_proto.v1.session_pb2 import HttpRequest, HttpResponse
from tablee_runtime.errors import Outage
from tablee_session.limits import LOG_PAGE, STORY_PAGE
from tablee_session.live import calls, revisions
from tablee_session.live.calls import Work, ask, ask_store
from tablee_session.live.clock import TableClock
from tablee_session.live.context import Context
from tablee_session.live.open_table import OpenTables
from tablee_session.output import frames
from tablee_session.table.model import Table

_RECORD_END = b"\n]}"


class _Bookmark(Struct, array_like=True):
    """Where a page starts. The gateway hands it back, so any replica can read on."""

    game_number: int
    position: int = 0
    # In a replay, the game's state at that position.
    state: bytes = b""


class _LogPage(Struct):
    summary: bytes
    start: _Bookmark
    entries: list[bytes]
    is_last: bool

    def respond(self, body: bytes, state: bytes = b"") -> HttpResponse:
        if self.is_last:
            return HttpResponse(body=body)
        end = _Bookmark(self.start.game_number, self.start.position + len(self.entries), state)
        return HttpResponse(body=body, bookmark=msgpack.encode(end))


def read(context: Context, tables: OpenTables, request: HttpRequest) -> Work[HttpResponse]:
    revision = yield from revisions.load(context, request.code)
    table = revision.table
    match request.read:
        case session_pb2.DOCUMENT_RECORD:
            return _record((yield from _log_page(table, request.bookmark)))
        case session_pb2.DOCUMENT_REPLAY_UPDATES:
            return (yield from _replay((yield from _log_page(table, request.bookmark))))
        case session_pb2.DOCUMENT_MARKET:
            body = yield from _market_history(table, _clock_of(context, tables, table))
        case session_pb2.DOCUMENT_STORY:
            body = yield from _story(table, request.before if request.HasField("before") else None)
        case _:
            body = revision.public(context)
    return HttpResponse(body=body)


def _log_page(table: Table, bookmark: bytes) -> Work[_LogPage]:
    finished = table.finished
    if finished is None:
        raise Refused(Code.NOT_FINISHED, "no game has finished at this table")
    start = (
        msgpack.decode(bookmark, type=_Bookmark) if bookmark else _Bookmark(finished.game_number)
    )
    # Read one extra entry, to learn whether another page follows.
    entries = yield from ask_store(
        lambda store: store.read_log(table.code, start.game_number, start.position, LOG_PAGE + 1)
    )
    if not entries or start.game_number != finished.game_number:
        raise Outage("a newer game has just replaced this one")
    return _LogPage(finished.summary, start, entries[:LOG_PAGE], len(entries) <= LOG_PAGE)


def _record(page: _LogPage) -> HttpResponse:
    opening = b",\n" if page.start.position else _record_opening(page.summary)
    ending = _RECORD_END if page.is_last else b""
    return page.respond(opening + b",\n".join(page.entries) + ending)


def _replay(page: _LogPage) -> Work[HttpResponse]:
    request = ReplayRequest(
        record=_record_opening(page.summary) + b",".join(page.entries) + _RECORD_END,
        state=page.start.state,
        goes_on=not page.is_last,
    )
    replayed = yield from ask(calls.Replay(request))
    opening = b"," if page.start.position else b"["
    ending = b"]" if page.is_last else b""
    return page.respond(opening + replayed.updates[1:-1] + ending, replayed.state)


def _record_opening(summary: bytes) -> bytes:
    return summary.removesuffix(b"}") + b',"log":[\n'


def _story(table: Table, before: int | None) -> Work[bytes]:
    length = table.match.story_length if table.match else 0
    end = length if before is None else min(before, length)
    first = max(0, end - STORY_PAGE)
    entries = yield from ask_store(
        lambda store: store.read_story(table.code, table.games, first, end - first)
    )
    is_partial = table.match is not None and table.match.story_is_partial
    return frames.story_page(table.games, first, entries, is_partial)


def _market_history(table: Table, clock: TableClock) -> Work[bytes]:
    if not (table.match and table.match.exchange):
        raise Refused(Code.ILLEGAL, "no game with a market is on at this table")
    exchange = Exchange.FromString(table.match.exchange)
    tick = market_clock.tick_at(exchange.clock, clock.now_ms())
    return (yield from ask(calls.History(HistoryRequest(listings=exchange.listings, tick=tick))))


def _clock_of(context: Context, tables: OpenTables, table: Table) -> TableClock:
    """An open table's own clock is right even if the wall clock has only just been set."""
    if (open_table := tables.get(table.code)) and open_table.ledger.revision:
        return open_table.ledger.clock
    return TableClock(context.scheduler, table)
