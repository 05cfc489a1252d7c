"""`tablee admin ACTION [CODE]`: the operator's page, from the command line."""

import asyncio
import json
import sys
from contextlib import suppress
from datetime import datetime, timedelta
from http import HTTPStatus
from pathlib import Path
from typing import Any, Literal

import aiohttp
from pydantic import Field, SecretStr

from tablee.admin_key import UnusableKey, key_file, read_key
from tablee.client.errors import Unreachable
from tablee.client.route import Route
from tablee.client.server import NETWORK_ERRORS
from tablee.terminal import harmless
from tablee_gateway.settings import AdminKey, BaseUrl
from tablee_proto.refusal import Code
from tablee_proto.table_code import read_code
from tablee_proto.wire.requests import MAX_KEPT_DAYS
from tablee_runtime import settings as runtime
from tablee_runtime.settings import StartupError
from tablee_session.store.settings import default_data_dir

REFUSED = 1
PATIENCE_SECONDS = 15

_COLUMNS = "{:6}  {:10}  {:23}  {:16}  {:4}  {}"
_HEADING = _COLUMNS.format(
    "CODE", "GAME", "PROGRESS", "KEPT UNTIL", "HOST", "PLAYERS (* connected)"
)

Json = dict[str, Any]


class Settings(runtime.Settings):
    action: Literal["list", "watch", "host", "keep", "close"] = Field(
        description="list, watch, host, keep or close", json_schema_extra={"positional": True}
    )
    code: str | None = Field(
        None, description="a table's code", json_schema_extra={"positional": True}
    )
    url: BaseUrl = Field("http://127.0.0.1:8000", description="the server")
    admin_key: AdminKey | None = Field(
        None, description="its key; prefer the variable, since other users can read options"
    )
    data_dir: Path = Field(
        default_factory=default_data_dir,
        description="without a key, the folder in which tablee serve keeps its own",
    )
    cursor: int = Field(0, ge=0, description="with list: the page to begin at")
    all_pages: bool = Field(False, description="with list: go on to the last page")
    json_lines: bool = Field(False, description="print each table as a line of JSON")
    days: int = Field(30, ge=1, le=MAX_KEPT_DAYS, description="with keep: for how long")


class Server:
    def __init__(self, http: aiohttp.ClientSession, url: str, key: SecretStr) -> None:
        self._http = http
        # Not among the session's own headers, which aiohttp also sends to a proxy, in clear.
        self._headers = {"Authorization": f"Bearer {key.get_secret_value()}"}
        self._url = url
        self._route = Route(url)

    async def ask(self, method: str, path: str, body: Json | None = None) -> Json:
        """Ends the command if the server refuses."""
        url, route = f"{self._url}/api/{path}", self._route
        try:
            async with self._http.request(
                method,
                url,
                json=body,
                headers=self._headers,
                proxy=route.proxy,
                allow_redirects=False,
            ) as response:
                answer = await _tablees_answer(response)
        except NETWORK_ERRORS as error:
            raise route.explain_failure(error) from None
        if answer is None:
            raise route.explain_answer(response.status, response.headers)
        if response.status == HTTPStatus.OK:
            return answer
        if response.status == HTTPStatus.NOT_FOUND and answer.get("code") != Code.NO_SUCH_TABLE:
            raise StartupError(f"{self._url} has no operator's page: give its gateways a key.")
        print(harmless(f"tablee: Refused: {answer.get('message')}."), file=sys.stderr)
        sys.exit(REFUSED)

    async def link(self, path: str) -> str:
        """A link to a page, at the address that the room's devices reach."""
        return f"{(await self.ask('GET', 'info')).get('public_url', self._url)}/{path}"


async def _tablees_answer(response: aiohttp.ClientResponse) -> Json | None:
    """None if something else has answered, such as a proxy or a login page."""
    with suppress(aiohttp.ContentTypeError, ValueError):
        answer = await response.json()
        if isinstance(answer, dict) and (
            response.status == HTTPStatus.OK or answer.get("code") in list(Code)
        ):
            return answer
    return None


def main(settings: Settings) -> None:
    code = read_code(settings.code or "")
    if code is None and (settings.code or settings.action != "list"):
        raise StartupError(f"Give a table's code, as in: tablee admin {settings.action} KXBTRM.")
    try:
        asyncio.run(_run(settings, code, _key(settings)))
    except Unreachable as error:
        raise StartupError(harmless(str(error))) from None


def _key(settings: Settings) -> SecretStr:
    try:
        return settings.admin_key or read_key(key_file(settings.data_dir))
    except UnusableKey as error:
        raise StartupError(f"{error} Set TABLEE_ADMIN_KEY, or give --data-dir.") from None


async def _run(settings: Settings, code: str | None, key: SecretStr) -> None:
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=PATIENCE_SECONDS)) as http:
        server = Server(http, settings.url, key)
        await (_act_on(code, server, settings) if code else _list(server, settings))


async def _list(server: Server, settings: Settings) -> None:
    page = await server.ask("GET", f"admin/tables?cursor={settings.cursor}")
    _print_tables(page["tables"], settings)
    while "next" in page and settings.all_pages:
        page = await server.ask("GET", f"admin/tables?cursor={page['next']}")
        _print_tables(page["tables"], settings, with_heading=False)
    if "next" in page:
        print(harmless(f"For more, add --cursor {page['next']} or --all-pages."), file=sys.stderr)


async def _act_on(code: str, server: Server, settings: Settings) -> None:
    table = f"admin/tables/{code}"
    match settings.action:
        case "list":
            _print_tables([await server.ask("GET", table)], settings)
        case "watch":
            await server.ask("GET", table)
            print(harmless(await server.link(f"tv/{code}")))
        case "host":
            token = (await server.ask("POST", f"{table}/hosts"))["token"]
            print(harmless(await server.link(f"admin#table={code}&host={token}")))
        case "keep":
            kept = await server.ask("POST", f"{table}/keep", {"days": settings.days})
            _print_tables([kept], settings)
        case "close":
            await server.ask("POST", f"{table}/close")
            print(f"{code} is closed.")


def _print_tables(tables: list[Json], settings: Settings, with_heading: bool = True) -> None:
    if with_heading and not settings.json_lines:
        print(_HEADING)
    for table in tables:
        print(json.dumps(table) if settings.json_lines else harmless(_line(table)))


def _line(table: Json) -> str:
    progress = table["status"].replace("not_installed", "game not installed")
    if "progress" in table:
        progress += ", {unit} {current}/{total}".format(**table["progress"])
    until = datetime.now() + timedelta(milliseconds=table["kept_for_ms"])
    players = ", ".join(
        seat["name"] + (" (bot)" if seat["bot"] else "*" if seat["connected"] else "")
        for seat in table["seats"]
    )
    host = "here" if table["host_connected"] else "away"
    cells = table["code"], table.get("game", ""), progress, f"{until:%Y-%m-%d %H:%M}", host, players
    return _COLUMNS.format(*cells).rstrip()
