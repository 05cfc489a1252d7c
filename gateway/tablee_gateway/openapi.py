"""The OpenAPI description of the HTTP API. Its schemas come from the rules service."""

import re
from http import HTTPStatus
from importlib.metadata import version
from typing import Any, NamedTuple

import msgspec

from tablee_gateway import limits
from tablee_gateway.guesses import TOKEN_HEADER
from tablee_gateway.password import PASSWORD_HEADER
from tablee_gateway.request_parts import KEY_HEADER
from tablee_gateway.responses import status_of
from tablee_proto.refusal import Code
from tablee_proto.wire.schema import DEFINITIONS

Json = dict[str, Any]

_COMPONENTS = "#/components/schemas/"
_JSON = "application/json"
_TEXT: Json = {"type": "string"}


def _parameter(name: str, where: str, meaning: str, schema: Json = _TEXT) -> Json:
    required = where == "path"
    return {
        "name": name,
        "in": where,
        "description": meaning,
        "schema": schema,
        "required": required,
    }


_IN_PATH = {
    "code": _parameter("code", "path", "The table's code, in any case."),
    "game": _parameter("game", "path", "A `game` of `GET /api/games`."),
}
_KEY = _parameter(
    KEY_HEADER,
    "header",
    "A random secret. A retry with the same key gets the same answer, and changes nothing more.",
    _TEXT | {"minLength": limits.MIN_KEY_LENGTH},
)
_TOKEN = _parameter(TOKEN_HEADER, "header", "Gets an answer when the address is past its limits.")
_PASSWORD = _parameter(PASSWORD_HEADER, "header", "The server's password, percent-encoded.")
_BEFORE = _parameter(
    "before", "query", "The `first` of the following page.", {"type": "integer", "minimum": 0}
)
_CURSOR = _parameter("cursor", "query", "The `next` of the page before.")
_ACCEPT = _parameter("accept", "query", "With `full`, a store that only shows tables will do.")

_OUTAGES = (Code.UNAVAILABLE, Code.NOT_APPLIED, Code.UNREADABLE)
_ANY = (Code.BAD_REQUEST, Code.RATE_LIMITED, *_OUTAGES)
_TABLE = (*_ANY, Code.NO_SUCH_TABLE)
_GUARDED = (*_TABLE, Code.FORBIDDEN)
_SEATING = (Code.ALREADY_STARTED, Code.NAME_TAKEN, Code.ILLEGAL)
_RECORD = (*_TABLE, Code.NOT_FINISHED)


class _Operation(NamedTuple):
    name: str
    summary: str
    # The name of a schema, or the answer's whole `content`.
    answer: str | Json
    refusals: tuple[Code, ...] = ()
    parameters: tuple[Json, ...] = ()
    body: str | None = None
    status: HTTPStatus = HTTPStatus.OK


_DOCUMENT = {_JSON: {"schema": {"type": "object"}}}
_OPERATIONS = {
    "GET /healthz": _Operation("isAlive", "Whether the gateway is alive", "Health"),
    "GET /readyz": _Operation(
        "isReady", "Whether it can serve a move", "Health", _OUTAGES[:1], (_ACCEPT,)
    ),
    "GET /api/info": _Operation("getInfo", "The client's build and the public address", "Info"),
    "GET /api/openapi.json": _Operation("getOpenApi", "This description", _DOCUMENT, _ANY),
    "GET /api/schema.json": _Operation(
        "getSchema", "The JSON Schema of frames and bodies, for any game", _DOCUMENT, _ANY
    ),
    "GET /api/games": _Operation("listGames", "The games and their options", "Rulebooks", _ANY),
    "GET /api/games/{game}/schema.json": _Operation(
        "getGameSchema", "The JSON Schema of frames and bodies, for one game", _DOCUMENT, _ANY
    ),
    "POST /api/games/{game}/trouble": _Operation(
        "reportTrouble",
        "Tell the log why a game's own screens gave way",
        _DOCUMENT,
        (*_ANY, Code.FORBIDDEN),
        body="Trouble",
    ),
    "POST /api/tables": _Operation(
        "createTable",
        "Make a table, and be its host",
        "CreatedTable",
        (*_ANY, Code.FORBIDDEN, Code.TOO_MANY_TABLES),
        (_KEY, _PASSWORD),
        "NewTable",
        HTTPStatus.CREATED,
    ),
    "GET /api/tables/{code}": _Operation("getTable", "The table", "PublicTable", _TABLE, (_TOKEN,)),
    "GET /api/tables/{code}/qr.svg": _Operation(
        "getQrCode", "The QR code of the table's address", {"image/svg+xml": {}}, _TABLE
    ),
    "POST /api/tables/{code}/addresses": _Operation(
        "listAddresses",
        "The machine's addresses, for a host at home",
        "OwnAddresses",
        _GUARDED,
        (_TOKEN,),
        "Tokens",
    ),
    "POST /api/tables/{code}/seats": _Operation(
        "join",
        "Take a new seat",
        "SeatTicket",
        (*_GUARDED, *_SEATING, Code.LOCKED, Code.TABLE_FULL),
        (_KEY,),
        "NewSeat",
        HTTPStatus.CREATED,
    ),
    "POST /api/tables/{code}/claims": _Operation(
        "claimSeat",
        "Take a seat that was offered",
        "SeatTicket",
        (*_GUARDED, *_SEATING, Code.LIMIT_REACHED),
        (_KEY | {"required": True},),
        "Claim",
        HTTPStatus.CREATED,
    ),
    "POST /api/tables/{code}/hall-claims": _Operation(
        "claimHall",
        "Become the organiser of a hall's table",
        "HallTicket",
        _GUARDED,
        (_KEY | {"required": True},),
        "HallClaim",
        HTTPStatus.CREATED,
    ),
    "GET /api/tables/{code}/market": _Operation(
        "getMarket",
        "Past prices and headlines",
        "MarketHistory",
        (*_TABLE, Code.ILLEGAL),
        (_TOKEN,),
    ),
    "GET /api/tables/{code}/story": _Operation(
        "getStory", "A page of the game's public events", "StoryPage", _TABLE, (_TOKEN, _BEFORE)
    ),
    "GET /api/tables/{code}/replay": _Operation(
        "getRecord", "The record of the latest finished game", "GameRecord", _RECORD, (_TOKEN,)
    ),
    "GET /api/tables/{code}/replay/updates": _Operation(
        "getReplay", "That game, as a screen's updates", "ReplayUpdates", _RECORD, (_TOKEN,)
    ),
    "GET /ws/{code}": _Operation(
        "openSocket",
        "The table's WebSocket, which takes `ClientFrame` and sends `ServerFrame`",
        {},
        (Code.BAD_REQUEST, Code.FORBIDDEN),
        status=HTTPStatus.SWITCHING_PROTOCOLS,
    ),
    "GET /api/admin/tables": _Operation(
        "listTables", "A page of all tables", "RowPage", (*_ANY, Code.FORBIDDEN), (_CURSOR,)
    ),
    "GET /api/admin/tables/{code}": _Operation("describeTable", "One table", "Row", _GUARDED),
    "POST /api/admin/tables/{code}/hosts": _Operation(
        "addHost", "Become one of the table's hosts", "HostTicket", _GUARDED, (_KEY,)
    ),
    "POST /api/admin/tables/{code}/keep": _Operation(
        "keepTable", "Keep the table for longer", "Row", _GUARDED, (_KEY,), "Keep"
    ),
    "POST /api/admin/tables/{code}/close": _Operation(
        "closeTable", "Close the table for good", "ClosedTable", _GUARDED, (_KEY,)
    ),
}


def openapi(schema: bytes) -> bytes:
    """`schema` is the JSON Schema that holds for any game."""
    moved = schema.replace(b'"%b' % DEFINITIONS.encode(), b'"%b' % _COMPONENTS.encode())
    paths: Json = {}
    for route, operation in _OPERATIONS.items():
        method, path = route.split()
        paths.setdefault(path, {})[method.lower()] = _described(path, operation)
    key = {"type": "http", "scheme": "bearer", "description": "The operator's key."}
    return msgspec.json.encode(
        {
            "openapi": "3.1.0",
            "info": {"title": "Tablée", "version": version("tablee")},
            # Relative, so that it is right under whatever sub-path a proxy gives us.
            "servers": [{"url": ".."}],
            "paths": paths,
            "components": {
                "schemas": msgspec.json.decode(moved)["$defs"],
                "securitySchemes": {"adminKey": key},
            },
        }
    )


def _described(path: str, operation: _Operation) -> Json:
    answer, status = operation.answer, operation.status
    content = _content(answer) if isinstance(answer, str) else answer
    responses = {f"{status:d}": {"description": status.phrase, "content": content}}
    for refused, codes in _refusals(path, operation).items():
        responses[f"{refused:d}"] = {
            "description": refused.phrase,
            "content": _content("Refusal", properties={"code": {"enum": codes}}),
        }
    in_path = [_IN_PATH[name] for name in re.findall(r"{(\w+)}", path)]
    described: Json = {
        "operationId": operation.name,
        "summary": operation.summary,
        "parameters": [*in_path, *operation.parameters],
        "responses": responses,
    }
    if operation.body:
        described["requestBody"] = {"required": True, "content": _content(operation.body)}
    if _is_admins(path):
        described["security"] = [{"adminKey": []}]
    return described


def _refusals(path: str, operation: _Operation) -> dict[HTTPStatus, list[Code]]:
    by_status: dict[HTTPStatus, list[Code]] = {}
    for code in operation.refusals:
        by_status.setdefault(status_of(code), []).append(code)
    if operation.body:
        by_status[HTTPStatus.REQUEST_ENTITY_TOO_LARGE] = [Code.BAD_REQUEST]
    # No such game, or a server that has no operator's key.
    if "{game}" in path or _is_admins(path):
        by_status.setdefault(HTTPStatus.NOT_FOUND, []).append(Code.BAD_REQUEST)
    return dict(sorted(by_status.items()))


def _is_admins(path: str) -> bool:
    return path.startswith("/api/admin/")


def _content(name: str, **narrowing: Json) -> Json:
    return {_JSON: {"schema": {"$ref": _COMPONENTS + name, **narrowing}}}
