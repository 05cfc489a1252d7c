"""The requests of the HTTP API. Each gives the same answer when it is asked again."""

from collections.abc import Callable

from msgspec.json import encode

from tablee_proto import market_clock
from tablee_proto.refusal import Code, Refused
from tablee_proto.v1 import session_pb2
from tablee_proto.v1.market_pb2 import Exchange
from tablee_proto.v1.session_pb2 import Question
from tablee_runtime.clock import now_ms
from tablee_runtime.errors import Outage, parse
from tablee_runtime.logs import log
from tablee_session import frames, requests, seating
from tablee_session.context import Context
from tablee_session.draft import Draft
from tablee_session.limits import CODE_ATTEMPTS
from tablee_session.names import clean_name
from tablee_session.rooms import Rooms
from tablee_session.table import FORMAT, Holder, HolderId, Table
from tablee_session.tokens import derive_code, derive_token, holder_id


class Questions:
    def __init__(self, context: Context, rooms: Rooms) -> None:
        self._context = context
        self._records = context.records
        self._rooms = rooms

    async def answer(self, question: Question) -> bytes:
        match question.WhichOneof("topic"):
            case "create":
                return await self._create(question)
            case "join":
                name = clean_name(parse(requests.NEW_SEAT, question.join).name)
                return await self._give_seat(
                    question, lambda table, holder: seating.join(table, name, holder)
                )
            case "claim_seat":
                code = parse(requests.CLAIM, question.claim_seat).move_code
                return await self._give_seat(
                    question, lambda table, holder: seating.claim(table, code, holder, now_ms())
                )
            case _:
                return await self._read(question.code, question.read)

    async def _create(self, question: Question) -> bytes:
        wanted = parse(requests.NEW_TABLE, question.create)
        setup = await self._context.rules.configure(wanted.game, wanted.options or {})
        for attempt in range(CODE_ATTEMPTS):
            code = derive_code(question.idempotency_key, attempt)
            token = derive_token(question.idempotency_key, code, "create")
            host, now = holder_id(token), now_ms()
            holders = {host: Holder(host=True)}
            table = Table(FORMAT, code, setup, wanted.shared_screen, holders, now, now, version=1)
            if await self._records.commit(None, table, None, question.deadline_ms):
                log.info("table_created", table=code, game=setup.game)
            elif host not in (await self._records.load(code)).table.holders:
                continue
            return encode({"code": code, "token": token})
        raise Outage("no free code was found")

    async def _give_seat(
        self, question: Question, give: Callable[[Table, HolderId], None]
    ) -> bytes:
        purpose = str(question.WhichOneof("topic"))
        token = derive_token(question.idempotency_key, question.code, purpose)
        holder = holder_id(token)
        # A rehearsal, so that strangers' refused requests never join the table's queue.
        rehearsal = (await self._records.load(question.code)).table
        if holder not in rehearsal.holders:
            give(rehearsal, holder)
        seat = None

        async def edit(draft: Draft) -> bool:
            nonlocal seat
            is_new = holder not in draft.table.holders
            if is_new:
                give(draft.table, holder)
                draft.touch()
            seat = draft.table.holders[holder].seat
            return is_new

        room = self._rooms.open(question.code)
        await room.change(edit, question.deadline_ms)
        if room.audience:
            room.tend_soon()
        return encode({"seat": seat, "token": token})

    async def _read(self, code: str, document: session_pb2.Document.ValueType) -> bytes:
        match document:
            case session_pb2.DOCUMENT_RECORD:
                return await self._records.game_record(code)
            case session_pb2.DOCUMENT_REPLAY_UPDATES:
                return await self._context.rules.replay(await self._records.game_record(code))
            case session_pb2.DOCUMENT_MARKET:
                return await self._market_history((await self._records.load(code)).table)
            case _:
                return frames.public_table((await self._records.load(code)).table)

    async def _market_history(self, table: Table) -> bytes:
        if not (table.play and table.play.exchange):
            raise Refused(Code.ILLEGAL, "no game with a market is on at this table")
        exchange = Exchange.FromString(table.play.exchange)
        tick = market_clock.tick_at(exchange.clock, now_ms())
        return await self._context.market.history(exchange.listings, tick)
