"""One device at one table: it keeps the view, resends and reconnects."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any, Self, TypeVar

import aiohttp
import msgspec

from tablee.client.address import LOCAL_SERVER, read_address
from tablee.client.errors import Closed, Refused
from tablee.client.server import NETWORK_ERRORS, Server
from tablee.client.state import Json, TableState
from tablee_proto.close_code import CloseCode

T = TypeVar("T")

# `rate_limited` does not say whether an earlier copy of the frame counted, so resend after it too.
_SEND_AGAIN = ("unavailable", "rate_limited")


class Client(TableState):
    """`async with Client(server, code, token)` waits for the table, then follows it.

    Without a token, it is a public screen. A subclass may override `decode`, `take` and
    `wait_to_reconnect`.
    """

    def __init__(
        self,
        server: Server,
        code: str,
        *tokens: str,
        on_frame: Callable[[Json], None] | None = None,
    ) -> None:
        """`on_frame` is given each frame from the server, once the client has followed it."""
        super().__init__()
        self.server = server
        self.code = code
        self.tokens = tokens
        # The gateway in use, and the socket to it while there is one.
        self.url = server.urls[0]
        self.socket: aiohttp.ClientWebSocketResponse[Any] | None = None
        # Whether that socket has had its snapshot.
        self.connected = False
        # The latest error that answered no frame, such as a token that has stopped working.
        self.trouble: Refused | None = None
        self._on_frame = on_frame
        self._answers: dict[str, asyncio.Future[Json | None]] = {}
        self._changed = asyncio.Event()
        self._retries = server.retries()
        self._running: asyncio.Task[None] | None = None
        self._ending: Exception | None = None

    async def __aenter__(self) -> Self:
        await self.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def open(self) -> None:
        self._ending = None
        self._running = asyncio.create_task(self.run())
        # Whoever waits on the client is told how it ended, so asyncio need not log it.
        self._running.add_done_callback(lambda task: task.cancelled() or task.exception())
        try:
            await self.until(lambda: self.connected)
        except BaseException:
            await self.close()
            raise

    async def close(self) -> None:
        """The seat is kept, and the client can be opened again."""
        if self._running:
            self._running.cancel()
            await asyncio.wait([self._running])

    @property
    def seat(self) -> int:
        """The first seat that it holds, which is usually the only one."""
        if seats := self.seats:
            return seats[0]
        raise self.trouble or Refused("forbidden", "this client holds no seat")

    async def until(self, condition: Callable[[], T]) -> T:
        """Wait until the condition, which is tried as frames come, gives something true."""
        while not (value := condition()):
            if self._ending:
                raise self._ending
            self._changed.clear()
            await self._changed.wait()
        return value

    async def reach(self, version: int) -> None:
        """Wait until that version is shown, such as one that another client's move returned."""
        await self.until(lambda: self.version >= version)

    async def move(self, command: Json, seat: int | None = None) -> int:
        """Play a move chosen on the present view. Returns its version, which is then shown."""
        seat = self.seat if seat is None else seat
        ack = await self._granted("command", seat=seat, version=self.version, command=command)
        return int(ack["version"])

    async def manage(self, command: str, /, **fields: object) -> int:
        """Send a table command, as in `manage("add_bot", level="easy")`. Returns its version."""
        whole = {"type": command, **fields}
        return int((await self._granted("table", version=self.version, command=whole))["version"])

    async def preview(self, commands: Sequence[Json | None], seat: int | None = None) -> list[Json]:
        seat = self.seat if seat is None else seat
        return list((await self._granted("preview", seat=seat, commands=commands))["previews"])

    async def react(self, reaction: str) -> None:
        """It is sent once, and is lost if the socket is."""
        frame: Json = {"type": "react", "id": self.server.new_id(), "reaction": reaction}
        answer = await self._ask_once(frame | {"seat": self.seat} if self.seats else frame)
        if answer and answer["type"] == "error":
            raise Refused.of(answer)

    async def ask(self, frame: Json) -> Json:
        """Send any frame with an `id`, again if need be, and return its answer, even an error."""
        retries = self.server.retries()
        while True:
            answer = await self._ask_once(frame)
            if answer and not (answer.get("code") in _SEND_AGAIN and await retries.wait()):
                return answer

    async def send(self, frame: Json) -> None:
        """Send a frame once, if there is a socket, and wait for no answer."""
        if self.socket is not None:
            with suppress(*NETWORK_ERRORS):
                await self.socket.send_frame(msgspec.json.encode(frame), aiohttp.WSMsgType.TEXT)

    async def run(self) -> None:
        """Stay connected until cancelled. `open` runs this in a task."""
        self._ending = None
        try:
            while True:
                outcome = await self._follow_a_socket()
                await self.wait_to_reconnect(outcome)
        except Exception as error:
            self._ending = error
            raise
        finally:
            self._ending = self._ending or Closed("This client has been closed.")
            self._changed.set()

    def decode(self, data: bytes) -> Json:
        frame: Json = msgspec.json.decode(data)
        return frame

    def take(self, frame: Json) -> None:
        super().take(frame)
        if "id" in frame:
            if (answer := self._answers.get(frame["id"])) and not answer.done():
                answer.set_result(frame)
        elif frame["type"] == "snapshot":
            self.connected = True
            self._retries = self.server.retries()
        elif frame["type"] == "error":
            self.trouble = Refused.of(frame)

    async def wait_to_reconnect(self, outcome: int | Exception) -> None:
        """Waits before reconnecting, or raises to stop the client.

        `outcome` is the socket's close code, or the reason why no socket would open.
        """
        if isinstance(outcome, Exception):
            return await self.server.wait_to_retry(self._retries, outcome)
        if outcome in (CloseCode.NO_HELLO, CloseCode.NO_SUCH_TABLE):
            raise Closed(self.trouble or f"The server closed the socket with code {outcome}.")
        if outcome == aiohttp.WSCloseCode.MESSAGE_TOO_BIG:
            raise Closed("The server closed the socket, because a frame was too big.")
        at_least = self.server.patience.crowded_wait if outcome == CloseCode.CROWDED else 0
        cause = f"It closed a socket with code {outcome}."
        return await self.server.wait_to_retry(self._retries, cause, at_least)

    async def _granted(self, kind: str, **fields: object) -> Json:
        answer = await self.ask({"type": kind, "id": self.server.new_id(), **fields})
        if answer["type"] == "error":
            raise Refused.of(answer)
        return answer

    async def _ask_once(self, frame: Json) -> Json | None:
        """None if the socket is lost first."""
        await self.until(lambda: self.connected)
        answer: asyncio.Future[Json | None] = asyncio.get_running_loop().create_future()
        self._answers[frame["id"]] = answer
        try:
            await self.send(frame)
            return await answer
        finally:
            self._answers.pop(frame["id"], None)

    async def _follow_a_socket(self) -> int | Exception:
        for url in self.server.urls:
            self.url = url
            try:
                socket = await self.server.open_socket(url, self.code)
            except NETWORK_ERRORS as error:
                self.server.note_failure(url, failure := error)
                continue
            async with socket:
                await self._follow(socket)
                return socket.close_code or aiohttp.WSCloseCode.ABNORMAL_CLOSURE
        return failure

    async def _follow(self, socket: "aiohttp.ClientWebSocketResponse[Any]") -> None:
        self.socket, self.trouble = socket, None
        try:
            await self.send({"type": "hello", "tokens": self.tokens})
            while (message := await _receive(socket)) is not None:
                frame = self.decode(message)
                self.take(frame)
                self._changed.set()
                if self._on_frame:
                    self._on_frame(frame)
        finally:
            self.socket, self.connected = None, False
            self._changed.set()
            for answer in self._answers.values():
                if not answer.done():
                    answer.set_result(None)


async def _receive(socket: "aiohttp.ClientWebSocketResponse[Any]") -> bytes | None:
    """None once the socket is lost."""
    try:
        message = await socket.receive()
    except NETWORK_ERRORS:
        # aiohttp raises if it cannot answer a ping.
        return None
    return message.data if message.type is aiohttp.WSMsgType.TEXT else None


@asynccontextmanager
async def join(address: str, name: str, *, server: str = LOCAL_SERVER) -> AsyncIterator[Client]:
    """Take a seat at the table with that address, or with that code on `server`."""
    url, code = read_address(address, server)
    async with Server(url) as host:
        ticket = await host.join(code, name)
        async with Client(host, code, ticket.token) as client:
            yield client
