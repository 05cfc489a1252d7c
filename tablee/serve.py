"""`tablee serve`: the four services on one machine."""

import asyncio
import errno
import secrets
import socket
import threading
import webbrowser
from functools import partial
from typing import Annotated

from pydantic import Field, SecretStr

from tablee.admin_key import UnusableKey, key_file, read_or_make_key
from tablee.supervisor import LOOPBACK, SERVICES, Child, free_ports, supervise
from tablee.welcome import say, way_to_admin, welcome
from tablee_gateway.lan import EVERY_INTERFACE, local_url, own_addresses
from tablee_gateway.settings import FrontSettings
from tablee_runtime.logs import configure_logs
from tablee_runtime.network import cannot_listen, host_and_port
from tablee_runtime.settings import LogLevel
from tablee_session.settings import TableSettings


class Settings(TableSettings, FrontSettings):
    open: bool = Field(False, description="open the TV page in this machine's browser")
    metrics_port: Annotated[int, Field(ge=1, le=65532)] | None = Field(
        None, description="serve /metrics on loopback, on this port and the next three"
    )
    log_level: LogLevel = Field("warning", description="debug, info, warning or error")


def main(settings: Settings) -> None:
    configure_logs("serve", settings.log_level)
    require_free_port(settings)
    key, about_admin = _admin_key(settings)
    on_ready = partial(_on_ready, settings, about_admin)
    asyncio.run(supervise(children(settings, key), probed_url(settings), on_ready))


def probed_url(settings: FrontSettings) -> str:
    host = LOOPBACK if settings.host in EVERY_INTERFACE else settings.host
    return f"http://{host_and_port(host, settings.port)}"


def require_free_port(settings: FrontSettings) -> None:
    """Before anything starts: another program on the port would answer in our place.

    macOS and Windows let us listen on every interface while another program holds one address,
    and any system lets it hold `localhost` in IPv6. So each address is tried by itself.
    """
    hosts = [settings.host]
    if settings.host in EVERY_INTERFACE:
        hosts += [*EVERY_INTERFACE, LOOPBACK, "::1", *(own.host for own in own_addresses(settings))]
    for host in hosts:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            socket.create_server((host, settings.port), family=family).close()
        except OSError as error:
            if host == settings.host or error.errno == errno.EADDRINUSE:
                raise cannot_listen(host, settings.port, error, "--port") from None


def _admin_key(settings: Settings) -> tuple[SecretStr | None, str]:
    """The key, and what to say about the operator's page. Games are served without one too."""
    if settings.admin_key:
        return settings.admin_key, way_to_admin(settings, settings.admin_key, "TABLEE_ADMIN_KEY")
    path = key_file(settings.data_dir)
    try:
        key = read_or_make_key(path)
    except UnusableKey as error:
        return None, f"There is no operator's page. {error}"
    return key, way_to_admin(settings, key, str(path))


def children(settings: Settings, admin_key: SecretStr | None) -> list[Child]:
    """The four services, the gateway first."""
    ports = dict(zip(SERVICES, [settings.port, *free_ports(3)], strict=True))
    shared = {name: getattr(settings, name) for name in Settings.model_fields}
    shared |= {name: f"{LOOPBACK}:{ports[name]}" for name in SERVICES[1:]}
    # The secret keeps this machine's other users off the internal ports.
    shared |= {"secret": secrets.token_urlsafe(), "metrics_host": LOOPBACK}
    services = []
    for index, name in enumerate(SERVICES):
        own = {
            "host": settings.host if name == "gateway" else LOOPBACK,
            "port": ports[name],
            "metrics_port": settings.metrics_port and settings.metrics_port + index,
            "admin_key": admin_key if name == "gateway" else None,
        }
        services.append(Child(name, shared | own))
    return services


def _on_ready(settings: Settings, about_admin: str) -> None:
    say(f"{welcome(settings, settings)}\n\n{about_admin}")
    if settings.open:
        # A browser keeps tokens by address, and this one stays the same on any network.
        open_browser(f"{local_url(settings)}/tv")


def open_browser(page: str) -> None:
    # Some browsers' commands return only when their window is closed.
    threading.Thread(target=_open_browser, args=[page], daemon=True).start()


def _open_browser(page: str) -> None:
    if not webbrowser.open(page):
        say(f"No browser could be opened. Open {page} yourself.")
