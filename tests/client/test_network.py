"""How `tablee.client` and `tablee admin` reach a server, and what they say if they cannot."""

import asyncio
import os
import socket
import ssl

import aiohttp
import pytest

from tablee import admin
from tablee.client import Client, Patience, Server, Unreachable, read_address
from tablee_runtime.settings import StartupError
from tests.support.admin import key_of
from tests.support.middlemen import Proxy, answering, listening, passing_to
from tests.support.ports import HOST, quiet_port
from tests.support.redis import make_certificate

# A public name that is never looked up: requests for it go only to the test's own proxy.
PUBLIC = "games.example.org"
CREDENTIALS = "me:hunter2"
PATIENCE = Patience(first_wait=0.01, give_up_after=0.1)


@pytest.fixture(autouse=True)
def loopback_alone(monkeypatch):
    """No proxy but the test's, and no name is looked up."""
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)

    def find_nothing(host, *_, **__):
        raise socket.gaierror(socket.EAI_NONAME, f"{host} was looked up")

    monkeypatch.setattr(socket, "getaddrinfo", find_nothing)


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    return make_certificate(tmp_path_factory.mktemp("tls"))


async def create(url):
    async with Server(url, password="sésame", patience=PATIENCE) as server:
        return await server.create("payday")


async def watch(url):
    async with Server(url, patience=PATIENCE) as server, Client(server, "KXBTRM"):
        pass


async def list_tables(url, key="k" * 22):
    await asyncio.to_thread(admin.main, admin.Settings(action="list", url=url, admin_key=key))


@pytest.fixture(params=[create, watch, list_tables])
def complaint(request):
    """What a request, a socket or the operator's command says of an address."""

    async def complaint(url):
        with pytest.raises((Unreachable, StartupError)) as caught:
            await request.param(url)
        assert "hunter2" not in str(caught.value)
        return str(caught.value)

    return complaint


@pytest.mark.parametrize(
    "host",
    [
        *("localhost:8000", "127.0.0.1", "[::1]:81", "192.168.1.20:8000", "10.0.0.2", "[fd00::2]"),
        *("100.64.0.7", "pi", "Pi.Local:8000", "pi.local.", "nas.home.arpa", "pi.fritz.box"),
    ],
)
def test_a_bare_address_at_home_is_http(host):
    assert read_address(f"{host}/KXBTRM")[0] == f"http://{host}"


@pytest.mark.parametrize(
    "host",
    [PUBLIC, f"{PUBLIC}:8000/games", "pi.local.example.org", "93.184.216.34", "[2606:2800::1]"],
)
def test_any_other_is_https_unless_http_is_written(host):
    assert read_address(f"{host}/KXBTRM")[0] == f"https://{host}"
    assert read_address(f"http://{host}/KXBTRM")[0] == f"http://{host}"


async def test_a_table_is_made_and_followed_through_a_proxy_over_tls(
    server, certificate, monkeypatch
):
    # The certificate names loopback, and aiohttp has already read the system's authorities.
    trust = ssl.create_default_context(cafile=certificate)
    trust.check_hostname = False
    monkeypatch.setattr(aiohttp.connector, "_SSL_CONTEXT_VERIFIED", trust)
    async with listening(passing_to(server.port), certificate) as front:
        proxy = Proxy(int(front.partition(":")[2]), CREDENTIALS)
        async with listening(proxy) as address:
            monkeypatch.setenv("HTTPS_PROXY", f"{CREDENTIALS}@{address}")
            async with Server(PUBLIC, password="sesame", patience=PATIENCE) as public:
                host = await public.create("payday")
                async with Client(public, host.code, host.token) as client:
                    await client.manage("add_bot", level="easy")
            await list_tables(f"https://{PUBLIC}", key_of(server))
    assert {head.partition(" HTTP")[0] for head in proxy.heard} == {f"CONNECT {PUBLIC}:443"}
    assert "sesame" not in str(proxy.heard)


async def test_a_proxy_is_not_told_the_operators_key(server, monkeypatch):
    async with listening(proxy := Proxy(server.port, CREDENTIALS)) as address:
        monkeypatch.setenv("HTTPS_PROXY", f"http://{address}")
        with pytest.raises(StartupError, match="name and password"):
            await list_tables(f"https://{PUBLIC}", key_of(server))
    [head] = proxy.heard
    assert key_of(server) not in head


async def test_no_proxy_and_addresses_at_home_go_round_the_proxy(server, monkeypatch):
    async with listening(proxy := Proxy(server.port, CREDENTIALS)) as address:
        for name in ("HTTP_PROXY", "HTTPS_PROXY"):
            monkeypatch.setenv(name, f"http://{address}")
        monkeypatch.setenv("NO_PROXY", "other.example,.example.org")
        await create(server.url)
        await list_tables(server.url, key_of(server))
        for host in (PUBLIC, "pi.local"):
            with pytest.raises(Unreachable, match=f"{host} was looked up"):
                await create(host)
    assert not proxy.heard


@pytest.mark.parametrize("scheme", ["http", "https"])
@pytest.mark.parametrize(
    ("status", "told"), [(407, "name and password"), (403, "403"), (502, "502")]
)
async def test_a_proxy_that_refuses_is_named_at_once(complaint, monkeypatch, scheme, status, told):
    heard = []

    async def refuse(*connection):
        heard.append(connection)
        await answering(status)(*connection)

    async with listening(refuse) as address:
        monkeypatch.setenv(f"{scheme.upper()}_PROXY", f"http://{CREDENTIALS}@{address}")
        said = await complaint(f"{scheme}://{PUBLIC}")
    assert (told in said, address in said, len(heard)) == (True, True, 1), said


async def test_a_proxy_that_is_absent_or_of_another_kind_is_named(complaint, monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", f"http://{CREDENTIALS}@{HOST}:{(port := quiet_port())}")
    assert f"proxy at {HOST}:{port}" in await complaint(f"https://{PUBLIC}")
    for unusable in (f"socks5://{CREDENTIALS}@{HOST}:{port}", f"http://{CREDENTIALS}"):
        monkeypatch.setenv("HTTPS_PROXY", unusable)
        assert "Set HTTPS_PROXY to" in await complaint(f"https://{PUBLIC}")


async def test_a_proxy_that_stops_taking_its_password_ends_the_client(server, monkeypatch):
    async with listening(proxy := Proxy(server.port, CREDENTIALS)) as address:
        monkeypatch.setenv("HTTP_PROXY", f"http://{CREDENTIALS}@{address}")
        host = await create(server.url)
        async with Server(f"http://{PUBLIC}") as public, Client(public, host.code) as client:
            proxy.credentials = "me:changed"
            await client.socket.close()
            with pytest.raises(Unreachable, match="name and password"):
                await client.until(lambda: False)


async def test_a_certificate_that_is_not_trusted_is_named(complaint, certificate):
    async with listening(answering(200), certificate) as address:
        said = await complaint(f"https://{address}")
    assert all(part in said for part in ("certificate", "self-signed", "SSL_CERT_FILE")), said


async def test_https_to_a_server_without_it_is_named(complaint, server):
    assert f"http://{server.address}" in await complaint(f"https://{server.address}")


async def test_a_gate_that_wants_a_login_is_named(complaint):
    async with listening(answering(401, "WWW-Authenticate: Basic")) as address:
        assert "asks for a login" in await complaint(f"http://{address}")


async def test_a_redirection_is_named_and_not_followed(complaint, server):
    async with listening(proxy := Proxy(server.port, CREDENTIALS)) as elsewhere:
        moved = answering(308, f"Location: http://{elsewhere}/")
        async with listening(moved) as address:
            assert f"redirects to http://{elsewhere}/" in await complaint(f"http://{address}")
    assert not proxy.heard


@pytest.mark.parametrize("ask", [create, watch])
async def test_waiting_for_a_server_that_is_away_is_said_once(ask, caplog):
    async with listening(answering(502)) as address:
        with pytest.raises(Unreachable, match="502"):
            await ask(f"http://{address}")
    [warning] = caplog.messages
    assert address in warning
