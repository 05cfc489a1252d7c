"""`/api/…`, and the probes."""

import asyncio
import io
import secrets

import msgspec
import segno
from aiohttp import web

from tablee_gateway import limits
from tablee_gateway.addresses import Addresses
from tablee_gateway.switchboard import Switchboard
from tablee_gateway.throttle import Throttle
from tablee_proto.refusal import Code, Refused
from tablee_proto.table_code import require_code
from tablee_proto.v1 import session_pb2
from tablee_proto.v1.session_pb2 import Question
from tablee_runtime.clock import now_ms

KEY_HEADER = "Idempotency-Key"
_GUESSES = (Code.NO_SUCH_TABLE, Code.FORBIDDEN)


class Api:
    def __init__(
        self, switchboard: Switchboard, throttle: Throttle, addresses: Addresses, build: str
    ) -> None:
        self._switchboard = switchboard
        self._throttle = throttle
        self._addresses = addresses
        self._build = build

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/healthz", self._alive),
            web.get("/readyz", self._ready),
            web.get("/api/info", self._info),
            web.post("/api/tables", self._create),
            web.get("/api/tables/{code}", self._table),
            web.get("/api/tables/{code}/qr.svg", self._qr_code),
            web.post("/api/tables/{code}/seats", self._join),
            web.post("/api/tables/{code}/claims", self._claim),
            web.get("/api/tables/{code}/market", self._market),
            web.get("/api/tables/{code}/replay", self._record),
            web.get("/api/tables/{code}/replay/updates", self._replay_updates),
        ]

    async def _alive(self, _request: web.Request) -> web.Response:
        return _json(b'{"status":"alive"}')

    async def _ready(self, _request: web.Request) -> web.Response:
        if self._switchboard.is_connected() and await self._switchboard.replicas.any_ready():
            return _json(b'{"status":"ready"}')
        # Not raised, so that a probe is not counted among players' refusals.
        message = "the session service, its store or the rules service is not ready"
        return web.json_response({"code": Code.UNAVAILABLE, "message": message}, status=503)

    async def _info(self, request: web.Request) -> web.Response:
        info = {"build": self._build, "public_url": self._addresses.public_url(request)}
        return _json(msgspec.json.encode({key: value for key, value in info.items() if value}))

    async def _create(self, request: web.Request) -> web.Response:
        self._throttle.new_tables.take(self._addresses.client(request))
        question = Question(create=await _body(request), idempotency_key=_key(request))
        created = msgspec.json.decode(await self._ask(question))
        created["join_url"] = self._addresses.join_url(request, created["code"])
        return _json(msgspec.json.encode(created), status=201)

    async def _join(self, request: web.Request) -> web.Response:
        question = Question(join=await _body(request), idempotency_key=_key(request))
        return _json(await self._ask_table(request, question), status=201)

    async def _claim(self, request: web.Request) -> web.Response:
        if KEY_HEADER not in request.headers:
            raise Refused(Code.BAD_REQUEST, f"without an {KEY_HEADER}, a lost reply loses the seat")
        question = Question(claim_seat=await _body(request), idempotency_key=_key(request))
        return _json(await self._ask_table(request, question), status=201)

    async def _table(self, request: web.Request) -> web.Response:
        return _json(await self._ask_table(request, Question(read=session_pb2.DOCUMENT_TABLE)))

    async def _qr_code(self, request: web.Request) -> web.Response:
        self._throttle.documents.take(self._addresses.client(request))
        url = self._addresses.join_url(request, require_code(request.match_info["code"]))
        picture = io.BytesIO()
        segno.make_qr(url, error="m").save(picture, kind="svg", light="#fff", omitsize=True)
        return web.Response(body=picture.getvalue(), content_type="image/svg+xml")

    async def _market(self, request: web.Request) -> web.Response:
        return await self._document(request, session_pb2.DOCUMENT_MARKET, limits.ANSWER_MS)

    async def _record(self, request: web.Request) -> web.Response:
        return await self._document(request, session_pb2.DOCUMENT_RECORD, limits.REPLAY_MS)

    async def _replay_updates(self, request: web.Request) -> web.Response:
        self._throttle.replays.take(self._addresses.client(request))
        return await self._document(request, session_pb2.DOCUMENT_REPLAY_UPDATES, limits.REPLAY_MS)

    async def _document(
        self, request: web.Request, document: session_pb2.Document.ValueType, within_ms: int
    ) -> web.Response:
        self._throttle.documents.take(self._addresses.client(request))
        response = _json(await self._ask_table(request, Question(read=document), within_ms))
        response.enable_compression()
        return response

    async def _ask_table(
        self, request: web.Request, question: Question, within_ms: int = limits.ANSWER_MS
    ) -> bytes:
        address = self._addresses.client(request)
        # Right codes wait too: otherwise the refusal itself would tell which are right.
        self._throttle.wrong_codes.check(address)
        try:
            question.code = require_code(request.match_info["code"])
            return await self._ask(question, within_ms)
        except Refused as refusal:
            if refusal.code in _GUESSES:
                self._throttle.wrong_codes.spend(address)
            raise

    async def _ask(self, question: Question, within_ms: int = limits.ANSWER_MS) -> bytes:
        question.deadline_ms = now_ms() + within_ms
        answer = await self._switchboard.replicas.call(
            lambda stub: stub.Ask, question, within_ms / 1000, key=question.code
        )
        if answer.HasField("refusal"):
            raise Refused.from_proto(answer.refusal)
        return answer.body


def _json(body: bytes, status: int = 200) -> web.Response:
    return web.Response(body=body, status=status, content_type="application/json")


def _key(request: web.Request) -> str:
    """Without the client's key we make one, so that our own retries are still harmless."""
    key = request.headers.get(KEY_HEADER, secrets.token_urlsafe())
    if len(key) < limits.MIN_KEY_LENGTH or not key.isascii():
        message = f"an {KEY_HEADER} is {limits.MIN_KEY_LENGTH} or more random ASCII characters"
        raise Refused(Code.BAD_REQUEST, message)
    return key


async def _body(request: web.Request) -> bytes:
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            return await request.read()
    except (TimeoutError, ConnectionError, web.RequestPayloadError):
        raise Refused(Code.BAD_REQUEST, "the body did not arrive whole") from None
