"""`/ws/{code}`: the hello, then each frame's envelope. What is inside is the session service's."""

import asyncio
import time
from typing import Any

import msgspec
from aiohttp import WSCloseCode, WSMessage, WSMsgType, web

from tablee_gateway import limits
from tablee_gateway.addresses import Addresses
from tablee_gateway.client import Client
from tablee_gateway.doorman import Doorman
from tablee_gateway.frame_id import salvage_id
from tablee_gateway.heartbeat import Heartbeat
from tablee_gateway.metrics import SOCKETS
from tablee_gateway.router import Router
from tablee_gateway.socket_writer import pong_frame, text_frame
from tablee_gateway.throttle import FrameAllowance, Throttle
from tablee_proto.close_code import CloseCode
from tablee_proto.refusal import Code, Refused
from tablee_proto.wire.frames import PongFrame
from tablee_proto.wire.requests import HELLO
from tablee_runtime.errors import parse


class _Envelope(msgspec.Struct, gc=False):
    type: Any = None
    id: Any = None


_ENVELOPE = msgspec.json.Decoder(_Envelope)
_PONG = text_frame(msgspec.json.encode(PongFrame()))
_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)
_CLOSE_CODES = {Code.NO_SUCH_TABLE: CloseCode.NO_SUCH_TABLE, Code.RATE_LIMITED: CloseCode.CROWDED}


class Sockets:
    def __init__(
        self, router: Router, heartbeat: Heartbeat, throttle: Throttle, addresses: Addresses
    ) -> None:
        self._heartbeat = heartbeat
        self._router = router
        self._throttle = throttle
        self._addresses = addresses
        self._doorman = Doorman(router, throttle)

    async def handle(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            # We handle pings ourselves, so that `Heartbeat` sees the pongs.
            autoping=False,
            # aiohttp refuses a message of exactly its limit.
            max_msg_size=limits.MAX_MESSAGE_BYTES + 1,
            # It costs memory per socket, and has closed Safari's connections.
            compress=False,
            timeout=limits.CLOSE_SECONDS,
        )
        with SOCKETS.track_inprogress():
            await socket.prepare(request)
            if request.transport is None:
                return socket
            client = Client(socket, request.transport, self._addresses.client(request))
            with self._doorman.attending(client):
                if await self._greet(client, socket, request.match_info["code"]):
                    await self._serve(client, socket)
            await socket.close(code=client.close_code or WSCloseCode.OK)
        return socket

    async def _greet(self, client: Client, socket: web.WebSocketResponse, typed_code: str) -> bool:
        message = None
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                message = await _next_data(client, socket)
            if message is None:
                return False
            client.greeted_at = time.monotonic()
            client.tokens = parse(HELLO, _text(message)).tokens
            client.code = self._doorman.read_code(client, typed_code)
            return True
        except TimeoutError:
            refusal = Refused(Code.BAD_REQUEST, f"say hello within {limits.HELLO_SECONDS} seconds")
        except Refused as error:
            refusal = error
        client.refuse(refusal, _echoed(salvage_id(message.data)) if message else None)
        client.close_code = _CLOSE_CODES.get(refusal.code, CloseCode.NO_HELLO)
        return False

    async def _serve(self, client: Client, socket: web.WebSocketResponse) -> None:
        allowance = self._throttle.frame_allowance()
        self._router.connect(client)
        try:
            with self._heartbeat.watching(client):
                while message := await _next_data(client, socket):
                    self._receive(client, message, allowance)
        finally:
            self._router.disconnect(client)

    def _receive(
        self, client: Client, message: WSMessage, allowance: FrameAllowance | None
    ) -> None:
        envelope = None
        try:
            try:
                frame = _text(message)
                envelope = parse(_ENVELOPE, frame)
            finally:
                # Even a malformed frame counts towards the limit. It is counted after it is read,
                # so that the refusal can carry its id.
                if allowance:
                    allowance.take(is_reaction=envelope is not None and envelope.type == "react")
            match envelope.type:
                case "ping":
                    client.write(_PONG)
                case "command" | "table" | "preview" | "hint" | "react":
                    self._router.forward(client, _valid_id(envelope.id), frame)
                case _:
                    raise Refused(
                        Code.BAD_REQUEST,
                        "a frame's type is command, table, preview, hint, react or ping",
                    )
        except Refused as refusal:
            client.refuse(refusal, _echoed(envelope.id if envelope else salvage_id(message.data)))


async def _next_data(client: Client, socket: web.WebSocketResponse) -> WSMessage | None:
    """None once the socket is closed."""
    while True:
        message = await socket.receive()
        client.silent_checks = 0
        if message.type in _DATA:
            return message
        if message.type is WSMsgType.PING:
            client.write(pong_frame(message.data))
        elif message.type is not WSMsgType.PONG:
            return None


def _text(message: WSMessage) -> bytes:
    if not isinstance(message.data, str):
        raise Refused(Code.BAD_REQUEST, "frames are text")
    return message.data.encode()


def _echoed(request_id: object) -> str | int | None:
    """A number is no valid id, but its sender is waiting for an answer to it all the same."""
    return request_id if isinstance(request_id, str | int) else None


def _valid_id(request_id: object) -> str:
    if not (isinstance(request_id, str) and 0 < len(request_id) <= limits.MAX_ID_LENGTH):
        raise Refused(Code.BAD_REQUEST, f"id is a string of 1 to {limits.MAX_ID_LENGTH} characters")
    return request_id
