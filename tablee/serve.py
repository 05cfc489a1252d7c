"""`tablee serve`: the four services on one machine."""

import asyncio
import secrets
import socket
import sys
from typing import Annotated

import segno
from pydantic import Field

from tablee.supervisor import LOOPBACK, SERVICES, Child, free_ports, supervise
from tablee_gateway.lan import in_container, lan_url, local_url
from tablee_gateway.settings import FrontSettings
from tablee_runtime.logs import configure_logs
from tablee_runtime.network import cannot_listen
from tablee_runtime.settings import LogLevel
from tablee_session.settings import TableSettings


class Settings(TableSettings, FrontSettings):
    metrics_port: Annotated[int, Field(ge=1, le=65532)] | None = Field(
        None, description="serve /metrics on loopback, on this port and the next three"
    )
    log_level: LogLevel = Field("warning", description="debug, info, warning or error")


def main(settings: Settings) -> None:
    configure_logs("serve", settings.log_level)
    _require_free_port(settings)
    ports = dict(zip(SERVICES, [settings.port, *free_ports(3)], strict=True))
    shared = {name: getattr(settings, name) for name in Settings.model_fields}
    shared |= {name: f"{LOOPBACK}:{ports[name]}" for name in SERVICES[1:]}
    # The secret keeps this machine's other users off the internal ports.
    shared |= {"secret": secrets.token_urlsafe(), "metrics_host": LOOPBACK}
    children = []
    for index, name in enumerate(SERVICES):
        own = {
            "host": settings.host if name == "gateway" else LOOPBACK,
            "port": ports[name],
            "metrics_port": settings.metrics_port and settings.metrics_port + index,
        }
        children.append(Child(name, shared | own))
    sys.exit(asyncio.run(supervise(children, local_url(settings), lambda: _welcome(settings))))


def _require_free_port(settings: Settings) -> None:
    """Before anything starts: another server on the port would answer our readiness probe."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        socket.create_server((settings.host, settings.port), family=family).close()
    except OSError as error:
        raise cannot_listen(settings.host, settings.port, error, "--port") from None


def _welcome(settings: Settings) -> None:
    reachable = settings.public_url or lan_url(settings)
    url = reachable or local_url(settings)
    print(f"\nTablée is ready. Open this on the TV, or scan it: {url}\n")
    segno.make_qr(url).terminal(compact=True, border=2)
    if not reachable or (in_container() and not settings.public_url):
        print("\nPhones may not reach this address. Give the one that they can with --public-url.")
    print("\nCtrl-C stops the server. Games in progress are kept.", flush=True)
