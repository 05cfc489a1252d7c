"""How every service starts and stops.

A service's `main.py` holds a `Settings` class and a `main(settings)`, which the command line finds:

    class Settings(ServiceSettings):
        port: Port = Field(50052, description="port to listen on")

    def main(settings: Settings) -> None:
        register = partial(add_RulesServicer_to_server, Servicer())
        run_service("rules", settings, rpc_server(settings, register))
"""

import asyncio
import gc
import os
import signal
import sys
import threading
from contextlib import AbstractAsyncContextManager

from prometheus_client import start_http_server

from tablee_runtime.logs import configure_logs, log
from tablee_runtime.metrics import sample_loop_lag
from tablee_runtime.settings import ServiceSettings, StartupError
from tablee_runtime.tasks import running

if sys.platform == "win32":
    from asyncio import run
else:
    from uvloop import run

# A move allocates many short-lived containers and almost no cycles.
YOUNG_OBJECTS_PER_COLLECTION = 20_000


def run_service(
    name: str, settings: ServiceSettings, service: AbstractAsyncContextManager[object]
) -> None:
    """Enter `service`, wait until told to stop, then leave it, which is when it drains."""
    configure_logs(name, settings.log_level)
    if settings.metrics_port:
        try:
            start_http_server(settings.metrics_port, settings.metrics_host)
        except OSError as error:
            address = f"{settings.metrics_host}:{settings.metrics_port}"
            raise cannot_listen(address, error.strerror, "--metrics-port") from None
    run(_serve(settings, service))


def cannot_listen(address: str, cause: str | None, option: str) -> StartupError:
    return StartupError(f"Cannot listen on {address} ({cause}): free it, or change {option}.")


def stop_on_signals() -> asyncio.Event:
    stop = asyncio.Event()
    loop = asyncio.get_running_loop()

    def handle(*_: object) -> None:
        if not loop.is_closed():
            loop.call_soon_threadsafe(stop.set)

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, handle)
    return stop


async def _serve(settings: ServiceSettings, service: AbstractAsyncContextManager[object]) -> None:
    stop = stop_on_signals()
    if settings.supervised:
        threading.Thread(target=_stop_with_supervisor, daemon=True).start()
    async with running(sample_loop_lag()), service:
        gc.freeze()
        gc.set_threshold(YOUNG_OBJECTS_PER_COLLECTION)
        log.info("started", host=settings.host, port=settings.port)
        await stop.wait()
        log.info("stopping")


def _stop_with_supervisor() -> None:
    # The pipe closes however the supervisor ends, even if it is killed, on any system.
    os.read(sys.stdin.fileno(), 1)
    signal.raise_signal(signal.SIGTERM)
