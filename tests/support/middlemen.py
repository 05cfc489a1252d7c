"""What stands between a program and a server: a proxy, a gate, a certificate. All on loopback."""

import asyncio
import base64
import ssl
from contextlib import asynccontextmanager, suppress

from tests.support.ports import HOST


@asynccontextmanager
async def listening(serve, certificate=None):
    """Gives the address at which `serve(head, reader, writer)` is given each connection."""
    tls = None
    if certificate:
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(certificate)
    serving = set()

    async def attend(reader, writer):
        serving.add(asyncio.current_task())
        try:
            with suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
                await serve(await reader.readuntil(b"\r\n\r\n"), reader, writer)
        finally:
            writer.close()

    async with await asyncio.start_server(attend, HOST, 0, ssl=tls) as server:
        yield f"{HOST}:{server.sockets[0].getsockname()[1]}"
        for task in serving:
            task.cancel()
        await asyncio.gather(*serving)


def answering(status, *headers):
    async def serve(_head, reader, writer):
        lines = [f"HTTP/1.1 {status} No", *headers, "Content-Length: 0", "Connection: close"]
        writer.write("\r\n".join([*lines, "", ""]).encode())
        # Hanging up on an unread body would lose the answer.
        await reader.read()

    return serve


def passing_to(port):
    async def serve(head, reader, writer):
        far_reader, far_writer = await asyncio.open_connection(HOST, port)
        far_writer.write(head)
        await asyncio.gather(_copy(reader, far_writer), _copy(far_reader, writer))

    return serve


class Proxy:
    """It asks for a password, and takes every request to one loopback port, whatever its host."""

    def __init__(self, port, credentials):
        self.credentials = credentials
        # The head of each request.
        self.heard = []
        self._pass_on = passing_to(port)

    async def __call__(self, head, reader, writer):
        self.heard.append(head.decode())
        if base64.b64encode(self.credentials.encode()) not in head:
            return await answering(407, "Proxy-Authenticate: Basic")(head, reader, writer)
        if head.startswith(b"CONNECT"):
            writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
            head = b""
        return await self._pass_on(head, reader, writer)


async def _copy(reader, writer):
    try:
        while data := await reader.read(65536):
            writer.write(data)
    finally:
        writer.close()
