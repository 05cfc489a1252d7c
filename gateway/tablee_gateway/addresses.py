"""Where a request comes from, and the address at which phones reach us."""

import base64
import io
import ipaddress

import segno
from aiohttp import web
from yarl import URL

from tablee_gateway.lan import EVERY_INTERFACE, lan_url, local_url, own_addresses
from tablee_gateway.settings import FrontSettings
from tablee_proto.home_network import is_at_home
from tablee_proto.wire.answers import OwnAddress
from tablee_runtime.network import is_loopback
from tablee_runtime.settings import split_list

IpAddress = ipaddress.IPv4Address | ipaddress.IPv6Address

_PROXY_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip", "via")


class Networks:
    """A setting's list of addresses and networks."""

    def __init__(self, setting: str) -> None:
        self._networks = [ipaddress.ip_network(text, strict=False) for text in split_list(setting)]

    def __bool__(self) -> bool:
        return bool(self._networks)

    def __contains__(self, text: str) -> bool:
        address = _parse(text) if self._networks else None
        return address is not None and any(address in network for network in self._networks)


class Addresses:
    def __init__(self, settings: FrontSettings, under_serve: bool = False) -> None:
        self._settings = settings
        self._under_serve = under_serve
        self._proxies = Networks(settings.trusted_proxies)
        self._shared = Networks(settings.shared_addresses)

    def client(self, request: web.Request) -> str:
        """The client's address: the last hop before our own proxies.

        The client could have made up any earlier hop.
        """
        client = _parse(request.remote or "")
        hops = ",".join(request.headers.getall("X-Forwarded-For", ())).split(",")
        while hops and str(client) in self._proxies and (earlier := _parse(hops.pop().strip())):
            client = earlier
            # Trust no hop before a shared address: a cluster's node passes on forged ones.
            if str(client) in self._shared:
                break
        return str(client)

    def public_url(self, request: web.Request) -> str | None:
        """None when no address can be known to work."""
        return self._settings.public_url or self._url_used(request) or lan_url(self._settings)

    def join_url(self, request: web.Request, code: str) -> str:
        base = self.public_url(request) or local_url(self._settings)
        return f"{base}/join/{code}"

    def is_from_another_site(self, request: web.Request) -> bool:
        """Browsers say so on HTTPS and localhost. Elsewhere, they only name the page's origin.

        A program sends neither header. The scheme is not compared, since a proxy may end TLS.
        """
        if site := request.headers.get("Sec-Fetch-Site"):
            return site not in ("same-origin", "none")
        origin = request.headers.get("Origin")
        if origin is None:
            return False
        asked_for = f"{origin.partition(':')[0]}://{request.headers.get('Host', '')}"
        ours = (_place(asked_for), _place(self._settings.public_url or ""))
        return _place(origin) is None or _place(origin) not in ours

    def may_offer(self, request: web.Request) -> bool:
        """Whether this request may be told the machine's addresses.

        Anyone can make a table and be its host, so the request must also come from the room. It
        must not come through an unknown proxy, or from a site whose name was pointed at us.
        """
        settings = self._settings
        return (
            self._under_serve
            and not (settings.public_url or self._proxies or is_loopback(settings.host))
            and not any(name.lower().startswith(_PROXY_HEADERS) for name in request.headers)
            and is_at_home(request.remote or "")
            and is_at_home(_host_asked_for(request))
        )

    def offer(self, code: str) -> list[OwnAddress]:
        return [
            OwnAddress(own.url, own.adapter, _qr_data_url(f"{own.url}/join/{code}"))
            for own in own_addresses(self._settings)
        ]

    def _url_used(self, request: web.Request) -> str | None:
        """The address that this request came by, unless it works on this machine alone."""
        forwarded = request.headers if (request.remote or "") in self._proxies else {}
        scheme = "https" if forwarded.get("X-Forwarded-Proto") == "https" else "http"
        try:
            url = URL(f"{scheme}://{request.headers.get('Host', '')}").origin()
            url = url.with_path(forwarded.get("X-Forwarded-Prefix", ""))
        except ValueError:
            return None
        if not url.host or is_loopback(url.host) or url.host in EVERY_INTERFACE:
            return None
        return str(url).rstrip("/")


def qr_picture(url: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(url, error="m").save(picture, kind="svg", light="#fff", omitsize=True)
    return picture.getvalue()


def _qr_data_url(url: str) -> str:
    return "data:image/svg+xml;base64," + base64.b64encode(qr_picture(url)).decode()


def _host_asked_for(request: web.Request) -> str:
    try:
        return URL(f"http://{request.headers.get('Host', '')}").host or ""
    except ValueError:
        return ""


def _place(text: str) -> tuple[str, int | None] | None:
    """An address's host and port."""
    try:
        url = URL(text)
        return (url.host, url.port) if url.host else None
    except ValueError:
        return None


def _parse(text: str) -> IpAddress | None:
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
