"""A server's HTTP API."""

import asyncio
from dataclasses import dataclass, field
from http import HTTPStatus
from random import Random, SystemRandom
from typing import Any, Self
from urllib.parse import quote

import aiohttp
import msgspec

from tablee.client.address import LOCAL_SERVER, server_url
from tablee.client.errors import Refused
from tablee.client.patience import Patience, Retries
from tablee.client.route import REDIRECTIONS, Route
from tablee.client.state import Json

NETWORK_ERRORS = (aiohttp.ClientError, OSError)
# These come from a wrong path, or from something in front of the server.
_NO_REFUSALS = (
    HTTPStatus.METHOD_NOT_ALLOWED,
    HTTPStatus.UNAUTHORIZED,
    HTTPStatus.PROXY_AUTHENTICATION_REQUIRED,
)


@dataclass(frozen=True)
class Ticket:
    """All that is needed to come back to a table. A host's has no seat."""

    code: str
    token: str = field(repr=False)
    seat: int | None = None


async def _keep_sockets_from_redirections(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """`ws_connect` has no option for this, and the tokens would go wherever it was led."""
    response = await send(request)
    if aiohttp.hdrs.UPGRADE in request.headers and response.status in REDIRECTIONS:
        response.close()
        raise aiohttp.WSServerHandshakeError(
            response.request_info, (), status=response.status, headers=response.headers
        )
    return response


class Server:
    """Use it in `async with`, unless it is lent an `http` session.

    A lent session keeps its own proxy, and its sockets follow redirections.

    Each method that changes something takes a `key`, the idempotency key, and makes one up by
    default. To survive its own crash, a program stores a key first, and keeps it until it has
    stored the ticket.
    """

    def __init__(
        self,
        *urls: str,
        password: str | None = None,
        patience: Patience | None = None,
        http: aiohttp.ClientSession | None = None,
        chance: Random | None = None,
    ) -> None:
        """Several `urls` are gateways of one server, and are tried in order.

        Keys are drawn from `chance`, so seed it in a simulation and nowhere else.
        """
        self.urls = [server_url(url) for url in urls or [LOCAL_SERVER]]
        self._routes = {url: Route(url, may_use_proxy=http is None) for url in self.urls}
        self.patience = patience or Patience()
        self.http = http or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), middlewares=[_keep_sockets_from_redirections]
        )
        self._owns_http = http is None
        self._password = password
        self._chance = chance or SystemRandom()
        self._was_reached = False

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._owns_http:
            await self.http.close()

    async def create(
        self, game: str, options: Json | None = None, *, key: str | None = None
    ) -> Ticket:
        """Make a table, and be its host."""
        body = {"game": game, "options": options or {}}
        headers = {"Tablee-Password": quote(self._password)} if self._password else {}
        created = await self.request("POST", "/api/tables", body, key=key, headers=headers)
        return Ticket(created["code"], created["token"])

    async def join(self, code: str, name: str, *, key: str | None = None) -> Ticket:
        joined = await self.request("POST", f"/api/tables/{code}/seats", {"name": name}, key=key)
        return Ticket(code, joined["token"], joined["seat"])

    async def claim(self, code: str, move_code: str, *, key: str | None = None) -> Ticket:
        """Take a seat that another device has offered."""
        body = {"move_code": move_code}
        claimed = await self.request("POST", f"/api/tables/{code}/claims", body, key=key)
        return Ticket(code, claimed["token"], claimed["seat"])

    async def request(
        self,
        method: str,
        path: str,
        body: Json | None = None,
        *,
        key: str | None = None,
        headers: dict[str, str] | None = None,
    ) -> Any:
        """The JSON answer. While the outcome is unknown, it asks again with the same key."""
        headers = {"Idempotency-Key": key or self.new_id(24), **(headers or {})}
        retries = self.retries()
        while True:
            for url in self.urls:
                try:
                    return await self._request_once(method, url, path, body, headers)
                except Refused as refusal:
                    if refusal.code != "unavailable":
                        raise
                    failure: Exception = refusal
                except NETWORK_ERRORS as error:
                    failure = error
                self.note_failure(url, failure)
            await self.wait_to_retry(retries, failure)

    def new_id(self, size: int = 8) -> str:
        return self._chance.randbytes(size).hex()

    def retries(self) -> Retries:
        return Retries(self.patience, self._chance)

    def note_failure(self, url: str, failure: Exception) -> None:
        """A server that has never been reached is a wrong address, and is not waited for."""
        route = self._routes[url]
        if isinstance(failure, aiohttp.ClientResponseError):
            if failure.status == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
                raise route.explain_answer(failure.status, {}) from None
            # The user's own proxy answers whether or not there is such a server.
            self._was_reached |= route.proxy is None
        else:
            never_connected = aiohttp.ClientConnectorError | aiohttp.ConnectionTimeoutError
            self._was_reached |= not isinstance(failure, never_connected | aiohttp.InvalidURL)

    async def wait_to_retry(self, retries: Retries, cause: object, at_least: float = 0) -> None:
        trouble = self._routes[self.urls[-1]].explain_failure(cause)
        # Warn only of a failure to connect. A socket that was merely closed is opened again at
        # once.
        if self._was_reached and isinstance(cause, Exception) and self.patience.give_up_after:
            retries.warn_once(f"{trouble} Trying again.")
        if not (self._was_reached and await retries.wait(at_least)):
            raise trouble

    async def _request_once(
        self, method: str, url: str, path: str, body: Json | None, headers: dict[str, str]
    ) -> Any:
        route, silence = self._routes[url], self.patience.silence
        async with self.http.request(
            method,
            url + path,
            json=body,
            headers=headers,
            proxy=route.proxy,
            # A redirection would take the secrets in the headers elsewhere.
            allow_redirects=False,
            timeout=aiohttp.ClientTimeout(connect=silence, sock_read=silence),
        ) as response:
            if response.content_type == "application/json":
                self._was_reached = True
                answer = msgspec.json.decode(await response.read())
                if response.status < HTTPStatus.MULTIPLE_CHOICES:
                    return answer
                is_refusal = isinstance(answer, dict) and "code" in answer
                if is_refusal and response.status not in _NO_REFUSALS:
                    raise Refused.of(answer)
            if response.status >= HTTPStatus.INTERNAL_SERVER_ERROR:
                # From a proxy, whose server is away.
                response.raise_for_status()
            raise route.explain_answer(response.status, response.headers)

    async def open_socket(self, url: str, code: str) -> "aiohttp.ClientWebSocketResponse[Any]":
        route = self._routes[url]
        try:
            async with asyncio.timeout(self.patience.silence):
                socket = await self.http.ws_connect(
                    f"{url}/ws/{code}",
                    proxy=route.proxy,
                    max_msg_size=0,
                    heartbeat=self.patience.silence,
                    decode_text=False,
                )
        except aiohttp.WSServerHandshakeError as error:
            if error.status < HTTPStatus.TOO_MANY_REQUESTS and not self._was_reached:
                raise route.explain_answer(error.status, error.headers or {}) from None
            raise
        except TimeoutError:
            raise aiohttp.ConnectionTimeoutError from None
        self._was_reached = True
        return socket
