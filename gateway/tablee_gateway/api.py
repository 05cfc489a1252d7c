"""`/api/…`, and the probes."""

import re
from functools import partial

import msgspec
from aiohttp import web

from tablee_gateway import limits
from tablee_gateway.addresses import Addresses, qr_picture
from tablee_gateway.catalogue import Catalogue
from tablee_gateway.documents import Documents
from tablee_gateway.guesses import Guesses
from tablee_gateway.password import Password
from tablee_gateway.quotas import Quotas
from tablee_gateway.request_parts import KEY_HEADER, code_in, idempotency_key, whole_body
from tablee_gateway.responses import json_answer
from tablee_gateway.router import Router
from tablee_gateway.throttle import Throttle
from tablee_proto.refusal import Code, Refused
from tablee_proto.v1 import session_pb2
from tablee_proto.v1.session_pb2 import HttpRequest, Tokens
from tablee_proto.wire.answers import CreatedTable, Health, HostTicket, Info, OwnAddresses, Refusal
from tablee_proto.wire.requests import TOKENS
from tablee_runtime.errors import parse
from tablee_runtime.rpc import ROOM

_POSITION = re.compile("[0-9]{1,9}")


class Api:
    def __init__(
        self,
        router: Router,
        throttle: Throttle,
        addresses: Addresses,
        password: Password,
        quotas: Quotas,
        games: Catalogue,
        build: str,
    ) -> None:
        self._router = router
        self._throttle = throttle
        self._addresses = addresses
        self._password = password
        self._quotas = quotas
        self._build = build
        self._catalogue = games
        self._documents = Documents(throttle)
        self._guesses = Guesses(throttle, addresses, self._ask_table)

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/healthz", self._alive),
            web.get("/readyz", self._ready),
            web.get("/api/info", self._info),
            web.get("/api/games", self._games),
            web.post("/api/tables", self._create),
            web.get("/api/tables/{code}", self._table),
            web.get("/api/tables/{code}/qr.svg", self._qr_code),
            web.post("/api/tables/{code}/addresses", self._own_addresses),
            web.post("/api/tables/{code}/seats", self._join),
            web.post("/api/tables/{code}/claims", self._claim),
            web.post("/api/tables/{code}/hall-claims", self._claim_hall),
            web.get("/api/tables/{code}/market", self._market),
            web.get("/api/tables/{code}/story", self._story),
            web.get("/api/tables/{code}/replay", self._record),
            web.get("/api/tables/{code}/replay/updates", self._replay_updates),
        ]

    async def _alive(self, _request: web.Request) -> web.Response:
        return json_answer(Health("alive"))

    async def _ready(self, request: web.Request) -> web.Response:
        any_ready = self._router.replicas.any_ready
        if not (self._router.is_connected() and await any_ready()):
            message = "the session service, its store or the rules service is not ready"
        elif request.query.get("accept") != "full" and not await any_ready(ROOM):
            message = "the store is full, or takes no writes: tables open, but moves are refused"
        else:
            return json_answer(Health("ready"))
        # Not raised, so that a probe is not counted among players' refusals.
        return json_answer(Refusal(Code.UNAVAILABLE, message), status=503)

    async def _info(self, request: web.Request) -> web.Response:
        url, may_offer = self._addresses.public_url(request), self._addresses.may_offer(request)
        return json_answer(Info(self._build, url or None, may_offer))

    async def _games(self, _request: web.Request) -> web.Response:
        response = json_answer(await self._catalogue.read())
        response.enable_compression()
        return response

    async def _create(self, request: web.Request) -> web.Response:
        address = self._addresses.client(request)
        # First, so that someone without it cannot use up the address's new tables.
        self._password.require(request, address)
        self._throttle.new_tables.take(address)
        asked = HttpRequest(
            create=await whole_body(request), idempotency_key=idempotency_key(request)
        )
        async with self._quotas.in_turn(address) as quota:
            if quota is not None:
                asked.quota = quota
            host = msgspec.json.decode(await self._ask(asked), type=HostTicket)
        join_url = self._addresses.join_url(request, host.code)
        return json_answer(CreatedTable(host.code, host.token, join_url), status=201)

    async def _join(self, request: web.Request) -> web.Response:
        asked = HttpRequest(
            join=await whole_body(request), idempotency_key=idempotency_key(request)
        )
        return json_answer(await self._ask_for_token(request, asked), status=201)

    async def _claim(self, request: web.Request) -> web.Response:
        key = _claims_key(request)
        asked = HttpRequest(claim_seat=await whole_body(request), idempotency_key=key)
        return json_answer(await self._ask_for_token(request, asked), status=201)

    async def _claim_hall(self, request: web.Request) -> web.Response:
        key = _claims_key(request)
        asked = HttpRequest(claim_hall=await whole_body(request), idempotency_key=key)
        return json_answer(await self._ask_for_token(request, asked), status=201)

    async def _table(self, request: web.Request) -> web.Response:
        return json_answer(await self._read(request, HttpRequest(read=session_pb2.DOCUMENT_TABLE)))

    async def _qr_code(self, request: web.Request) -> web.Response:
        self._throttle.documents.take(self._addresses.client(request))
        url = self._addresses.join_url(request, code_in(request))
        return web.Response(body=qr_picture(url), content_type="image/svg+xml")

    async def _own_addresses(self, request: web.Request) -> web.Response:
        if not self._addresses.may_offer(request):
            raise Refused(Code.FORBIDDEN, "only `tablee serve` tells its addresses, at home")
        self._throttle.documents.take(self._addresses.client(request))
        shown = parse(TOKENS, await whole_body(request))
        asked = HttpRequest(require_host=Tokens(tokens=shown.tokens))
        await self._read(request, asked)
        return json_answer(OwnAddresses(self._addresses.offer(asked.code)))

    async def _market(self, request: web.Request) -> web.Response:
        return await self._document(request, HttpRequest(read=session_pb2.DOCUMENT_MARKET))

    async def _story(self, request: web.Request) -> web.Response:
        before = request.query.get("before")
        if before is not None and not _POSITION.fullmatch(before):
            raise Refused(Code.BAD_REQUEST, "`before` is a position in the story, from 0")
        asked = HttpRequest(read=session_pb2.DOCUMENT_STORY, before=int(before) if before else None)
        return await self._document(request, asked)

    async def _record(self, request: web.Request) -> web.StreamResponse:
        return await self._download(request, HttpRequest(read=session_pb2.DOCUMENT_RECORD))

    async def _replay_updates(self, request: web.Request) -> web.StreamResponse:
        self._throttle.replays.take(self._addresses.client(request))
        return await self._download(request, HttpRequest(read=session_pb2.DOCUMENT_REPLAY_UPDATES))

    async def _document(self, request: web.Request, asked: HttpRequest) -> web.Response:
        async with self._guesses.reading(request, cost=self._throttle.documents):
            asked.code = code_in(request)
            page = await self._documents.page(asked, self._router.ask)
        response = json_answer(page.body)
        response.enable_compression()
        return response

    async def _download(self, request: web.Request, asked: HttpRequest) -> web.StreamResponse:
        """Sends a record or a replay, which counts against the address even with a token.

        Such a download is costly, and nobody needs it to play.
        """
        address = self._addresses.client(request)
        self._throttle.documents.take(address)
        # Check the table's code first, because a download that has begun cannot be refused.
        await self._read(request, HttpRequest(read=session_pb2.DOCUMENT_TABLE))
        asked.code = code_in(request)
        ask = partial(self._router.ask, within_ms=limits.REPLAY_MS)
        return await self._documents.download(request, address, asked, ask)

    async def _read(self, request: web.Request, asked: HttpRequest) -> bytes:
        async with self._guesses.reading(request):
            return await self._ask_table(request, asked)

    async def _ask_for_token(self, request: web.Request, asked: HttpRequest) -> bytes:
        with self._guesses.seating(request):
            return await self._ask_table(request, asked)

    async def _ask_table(self, request: web.Request, asked: HttpRequest) -> bytes:
        asked.code = code_in(request)
        return await self._ask(asked)

    async def _ask(self, asked: HttpRequest) -> bytes:
        return (await self._router.ask(asked)).body


def _claims_key(request: web.Request) -> str:
    if KEY_HEADER not in request.headers:
        raise Refused(Code.BAD_REQUEST, f"without an {KEY_HEADER}, a lost reply loses the token")
    return idempotency_key(request)
