"""Runs the services as subprocesses, restarts one that dies, and takes them all down with it."""

import asyncio
import http.client
import os
import socket
import sys
import time
import urllib.request
from collections.abc import Callable, Mapping
from contextlib import ExitStack

from pydantic import SecretStr

from tablee_runtime.logs import log
from tablee_runtime.settings import ENV_PREFIX, STARTUP_FAILED
from tablee_runtime.signals import stop_on_signals
from tablee_runtime.tasks import race

SERVICES = ("gateway", "session", "rules", "market")
LOOPBACK = "127.0.0.1"

READY_POLL_SECONDS = 0.03
# A service that keeps dying is restarted once in this time, and no more often.
RESTART_SECONDS = 1
STOP_SECONDS = 10


class Child:
    def __init__(self, service: str, settings: Mapping[str, object]) -> None:
        self.service = service
        # Variables rather than options, which any user of the machine can read.
        variables = {
            ENV_PREFIX + name.upper(): (
                value.get_secret_value() if isinstance(value, SecretStr) else str(value)
            )
            for name, value in {**settings, "supervised": True}.items()
            if value is not None
        }
        inherited = {k: v for k, v in os.environ.items() if not k.upper().startswith(ENV_PREFIX)}
        self._environment = inherited | variables
        self._process: asyncio.subprocess.Process | None = None

    async def start(self) -> asyncio.subprocess.Process:
        # A new interpreter, because gRPC does not survive a fork. It stops when its input closes.
        # -P keeps the current folder's files from being imported in place of ours.
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "tablee", self.service),
            env=self._environment,
            stdin=asyncio.subprocess.PIPE,
        )
        return self._process

    async def stop(self) -> None:
        if self._process is None or self._process.returncode is not None:
            return
        assert self._process.stdin
        self._process.stdin.close()
        try:
            await asyncio.wait_for(self._process.wait(), STOP_SECONDS)
        except TimeoutError:
            self._process.kill()
            await self._process.wait()


async def supervise(children: list[Child], url: str, on_ready: Callable[[], None]) -> int:
    """Run until told to stop, and return the exit status."""
    stop = stop_on_signals()
    ready = asyncio.Event()
    status = 0

    async def keep_running(child: Child) -> None:
        nonlocal status
        while True:
            started = time.monotonic()
            exit_status = await (await child.start()).wait()
            if stop.is_set():
                return
            if not ready.is_set():
                # It has said why.
                status = STARTUP_FAILED
                return
            await asyncio.sleep(started + RESTART_SECONDS - time.monotonic())
            log.warning("restarting", child=child.service, exit_status=exit_status)

    async def announce() -> None:
        await wait_until_ready(url)
        ready.set()
        on_ready()
        await stop.wait()

    await race(stop.wait(), announce(), *map(keep_running, children))
    # In the order of a move, so that those in flight are answered.
    for child in children[:2]:
        await child.stop()
    await asyncio.gather(*(child.stop() for child in children[2:]))
    return status


def free_ports(count: int) -> list[int]:
    with ExitStack() as stack:
        probes = [stack.enter_context(socket.create_server((LOOPBACK, 0))) for _ in range(count)]
        return [probe.getsockname()[1] for probe in probes]


async def wait_until_ready(url: str) -> None:
    while not await asyncio.to_thread(_answers, f"{url}/readyz"):
        await asyncio.sleep(READY_POLL_SECONDS)


def _answers(url: str) -> bool:
    without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        without_proxy.open(url, timeout=2).close()
    except (OSError, http.client.HTTPException):
        return False
    return True
