"""What every HTTP response has in common: its headers, and the shape of an error."""

import re
from http import HTTPStatus

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec.structs import asdict

from tablee_gateway.metrics import REFUSALS
from tablee_gateway.pages import ASSETS
from tablee_proto.refusal import Code, Refused
from tablee_proto.wire.answers import Refusal
from tablee_runtime.errors import Outage
from tablee_runtime.logs import report_fault

_STATUS = {
    Code.BAD_REQUEST: HTTPStatus.BAD_REQUEST,
    Code.FORBIDDEN: HTTPStatus.FORBIDDEN,
    Code.NO_SUCH_TABLE: HTTPStatus.NOT_FOUND,
    Code.RATE_LIMITED: HTTPStatus.TOO_MANY_REQUESTS,
    Code.TOO_MANY_TABLES: HTTPStatus.TOO_MANY_REQUESTS,
    Code.UNAVAILABLE: HTTPStatus.SERVICE_UNAVAILABLE,
    Code.NOT_APPLIED: HTTPStatus.SERVICE_UNAVAILABLE,
    Code.UNREADABLE: HTTPStatus.SERVICE_UNAVAILABLE,
}
_POLICY = (
    "default-src 'self'; connect-src 'self'{sockets}; img-src 'self' data:; object-src 'none'; "
    "base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
)
_HOST_IN_A_POLICY = re.compile(r"[A-Za-z0-9.-]+(:[0-9]+)?")
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    # With `no-referrer`, older browsers give our own pages' POSTs the origin "null".
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Server": "tablee",
}


def status_of(code: Code) -> HTTPStatus:
    return _STATUS.get(code, HTTPStatus.CONFLICT)


def json_answer(body: bytes | msgspec.Struct, status: int = HTTPStatus.OK) -> web.Response:
    if not isinstance(body, bytes):
        body = msgspec.json.encode(body)
    return web.Response(body=body, status=status, content_type="application/json")


@web.middleware
async def errors_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Refused as refusal:
        return _error(refusal, status_of(refusal.code))
    except web.HTTPClientError as error:
        return _error(Refused(Code.BAD_REQUEST, error.text or error.reason), error.status)
    except ConnectionError:
        return _error(Refused(Code.BAD_REQUEST, "the client hung up"), HTTPStatus.BAD_REQUEST)
    except Exception as error:
        report_fault(error, path=request.path)
        return _error(Outage.of_fault(), _STATUS[Code.UNAVAILABLE])


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    if response.status == HTTPStatus.SWITCHING_PROTOCOLS:
        return
    response.headers.update(_HEADERS)
    response.headers["Content-Security-Policy"] = _policy(request.headers.get("Host", ""))
    immutable = request.path.startswith(ASSETS) and response.status < HTTPStatus.BAD_REQUEST
    response.headers["Cache-Control"] = "max-age=31536000, immutable" if immutable else "no-store"


def _policy(host: str) -> str:
    """Safari 15 and Chromium 68 do not count our own WebSocket as 'self', so it is named."""
    sockets = f" ws://{host} wss://{host}" if _HOST_IN_A_POLICY.fullmatch(host) else ""
    return _POLICY.format(sockets=sockets)


def _error(refusal: Refused, status: int) -> web.Response:
    REFUSALS.labels(refusal.code).inc()
    return web.json_response(asdict(Refusal(refusal.code, refusal.message)), status=status)
