"""How to reach one server, directly or through a proxy, and plain words for why that failed."""

import urllib.request
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus

import aiohttp
from yarl import URL

from tablee.client.errors import Unreachable
from tablee_proto.home_network import is_at_home

REDIRECTIONS = range(HTTPStatus.MULTIPLE_CHOICES, HTTPStatus.BAD_REQUEST)


class Route:
    def __init__(self, url: str, may_use_proxy: bool = True) -> None:
        self.url = url
        self._variable = f"{URL(url).scheme.upper()}_PROXY"
        self.proxy = self._find_proxy() if may_use_proxy else None

    def explain_failure(self, error: object) -> Unreachable:
        """For a request that got no answer, or only that of a proxy."""
        match error:
            case aiohttp.ClientResponseError() if self.proxy or error.status in REDIRECTIONS:
                return self.explain_answer(error.status, error.headers or {})
            case aiohttp.ClientConnectorCertificateError():
                cause = getattr(error.certificate_error, "verify_message", error.certificate_error)
                return Unreachable(
                    f"The certificate of {self.url} is not trusted ({cause}). Check the address, "
                    "or set SSL_CERT_FILE to the file of the authority that signed it."
                )
            case aiohttp.ClientSSLError():
                return Unreachable(
                    f"{self.url} does not answer in HTTPS. If it has none, and the network may "
                    f"read what you send, write {URL(self.url).with_scheme('http')}".rstrip("/")
                )
            case aiohttp.ClientConnectorError() | aiohttp.ConnectionTimeoutError() if self.proxy:
                return Unreachable(f"Nothing answers through {self._name_proxy()}. Check it.")
        return Unreachable(
            f"No Tablée server answers at {self.url}. Is `tablee serve` running there? "
            f"({str(error) or 'It is silent.'})"
        )

    def explain_answer(self, status: int, headers: Mapping[str, str]) -> Unreachable:
        """For an answer that is not Tablée's."""
        if status == HTTPStatus.PROXY_AUTHENTICATION_REQUIRED:
            return Unreachable(
                f"To reach {self.url}, {self._name_proxy()} wants a name and password (407). "
                f"Set {self._variable} to http://NAME:PASSWORD@HOST:PORT."
            )
        if status == HTTPStatus.UNAUTHORIZED:
            return Unreachable(
                f"Something in front of {self.url} asks for a login (401), which Tablée never "
                "does. Use an address that goes round it."
            )
        if status in REDIRECTIONS and (location := headers.get("Location")):
            # This text comes from an unknown server, and will be printed to a terminal.
            printable = "".join(filter(str.isprintable, location))
            return Unreachable(
                f"{self.url} redirects to {printable} ({status}), which is not followed. "
                "If the server has moved there, give its new address."
            )
        through = f" through {self._name_proxy()}" if self.proxy else ""
        return Unreachable(
            f"{self.url} answers {status}{through}, and not as Tablée does. Check the address."
        )

    def _find_proxy(self) -> URL | None:
        """The environment's proxy for this server, if any.

        aiohttp's `trust_env` would send loopback to the proxy too, and add logins from `.netrc`.
        """
        server = URL(self.url)
        if is_at_home(server.host or ""):
            return None
        setting = urllib.request.getproxies().get(server.scheme)
        if not setting or urllib.request.proxy_bypass(f"{server.raw_host}:{server.port}"):
            return None
        with suppress(ValueError):
            proxy = URL(setting if "://" in setting else f"http://{setting}")
            if proxy.scheme in ("http", "https") and proxy.host and proxy.port:
                return proxy
        # The setting is not quoted, since it may hold a password.
        raise Unreachable(f"Set {self._variable} to an HTTP proxy, such as http://proxy:3128.")

    def _name_proxy(self) -> str:
        if self.proxy is None:
            return "a proxy"
        return f"the proxy at {self.proxy.host}:{self.proxy.port} ({self._variable})"
