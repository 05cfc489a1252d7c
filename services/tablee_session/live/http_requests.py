"""The requests of the HTTP API. Each gives the same answer when it is made again."""

from collections.abc import Callable

from tablee_proto.refusal import Code, Refused
from tablee_proto.v1.session_pb2 import HttpRequest, HttpResponse
from tablee_runtime.clock import steady_ms
from tablee_session.live import creating, documents, joining, revisions
from tablee_session.live.admin_requests import AdminRequests
from tablee_session.live.open_table import OpenTables
from tablee_session.table.model import Holder, Table
from tablee_session.table.tokens import holder_of


class HttpRequests:
    def __init__(self, tables: OpenTables) -> None:
        self._context = tables.context
        self._tables = tables
        self._admin = AdminRequests(tables)

    async def answer(self, request: HttpRequest) -> HttpResponse:
        try:
            with self._context.answering():
                if request.HasField("read"):
                    return await documents.read(self._tables, request)
                if request.HasField("game_file"):
                    body = await self._context.rules.file(request.game_file)
                    return HttpResponse() if body is None else HttpResponse(body=body)
                return HttpResponse(body=await self._body_for(request))
        except Exception as error:
            return HttpResponse(refusal=self._context.report(error, table=request.code).to_proto())

    async def _body_for(self, request: HttpRequest) -> bytes:
        tables, deadline_ms = self._tables, steady_ms() + request.patience_ms
        match request.WhichOneof("topic"):
            case "games":
                return await self._context.rules.describe()
            case "schemas":
                return await self._context.rules.describe(schemas=True)
            case "create":
                return await creating.create(tables, request, deadline_ms)
            case "join":
                return await joining.join(tables, request, deadline_ms)
            case "claim_seat":
                return await joining.claim_seat(tables, request, deadline_ms)
            case "claim_hall":
                return await joining.claim_hall(tables, request, deadline_ms)
            case "require_host":
                tokens = request.require_host.tokens
                return await self._require(request, "a host", Table.may_manage, *tokens)
            case "require_token":
                token = request.require_token
                return await self._require(request, "a token's holder", Table.knows, token)
            case "admin":
                return await self._admin.answer(request, deadline_ms)
        raise Refused(Code.BAD_REQUEST, "the request has no topic")

    async def _require(
        self,
        request: HttpRequest,
        who: str,
        is_allowed: Callable[[Table, Holder], bool],
        *tokens: str,
    ) -> bytes:
        table = (await revisions.load(self._context, request.code)).table
        if not any(is_allowed(table, holder_of(token)) for token in tokens):
            raise Refused(Code.FORBIDDEN, f"only {who} may ask this")
        return b"{}"
