"""Addresses, ports and sockets."""

import errno
import ipaddress
import sys

from tablee_runtime.settings import StartupError

if sys.platform != "win32":
    import resource

MACOS_OPEN_MAX = 10_240


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


def host_and_port(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def cannot_listen(host: str, port: int, error: OSError, option: str) -> StartupError:
    if error.errno == errno.EADDRINUSE:
        return StartupError(f"Port {port} is in use: stop what holds it, or change {option}.")
    return StartupError(
        f"Cannot listen on {host}, port {port} ({error.strerror}): check the host and {option}."
    )


def allow_many_sockets() -> None:
    """The usual soft limit of 1,024 open files would stop at 200 tables."""
    if sys.platform != "win32":
        _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MACOS_OPEN_MAX if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
