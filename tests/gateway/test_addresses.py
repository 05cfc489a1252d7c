import socket

import pytest
from aiohttp.test_utils import make_mocked_request

from tablee_gateway import addresses, lan
from tablee_gateway.settings import FrontSettings
from tests.stack import SeededServer
from tests.support import machines
from tests.support.client import Api


def request(remote="192.168.1.30", **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return make_mocked_request("GET", "/", headers).clone(remote=remote)


def behind(**settings):
    return addresses.Addresses(FrontSettings(**settings))


@pytest.fixture(autouse=True)
def laptop(monkeypatch):
    machines.imitate(monkeypatch.setattr, machines.LINUX)


@pytest.mark.parametrize("machine", ["LINUX", "WINDOWS", "MACOS", "MIRRORED_WSL"])
def test_the_qr_code_holds_the_wifis_address_and_no_socket_is_opened(monkeypatch, machine):
    machines.imitate(monkeypatch.setattr, getattr(machines, machine))
    monkeypatch.setattr(socket, "socket", pytest.fail)
    assert lan.lan_url(FrontSettings()) == "http://10.0.0.20:8000"


@pytest.mark.parametrize("machine", [machines.CONTAINER, machines.WSL])
def test_the_address_of_a_machine_within_a_machine_is_never_guessed(monkeypatch, machine):
    machines.imitate(monkeypatch.setattr, machine)
    assert behind().public_url(request(Host="localhost")) is None
    assert behind().join_url(request(Host="localhost"), "BCDFGH").startswith("http://localhost")


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1:8000", "[::1]:8000", "0.0.0.0", "["])
def test_a_tv_opened_on_this_machine_shows_the_address_on_the_local_network(host):
    assert behind().join_url(request(Host=host), "BCDFGH") == "http://10.0.0.20:8000/join/BCDFGH"


def test_a_tv_opened_from_elsewhere_shows_the_address_that_it_used():
    assert behind().public_url(request(Host="nas.local:81")) == "http://nas.local:81"


def test_no_address_is_known_on_loopback():
    assert behind(host="127.0.0.1").public_url(request(Host="localhost")) is None


def test_the_setting_wins():
    chosen = behind(public_url="https://example.org/games/")
    assert chosen.public_url(request(Host="other")) == "https://example.org/games"


def test_nothing_is_believed_beyond_a_shared_address():
    cluster = behind(trusted_proxies="10.0.0.0/8", shared_addresses="10.0.0.0/8")
    by_a_node = request("10.1.0.9", X_Forwarded_For="198.51.100.1, 10.0.0.2")
    directly = request("10.1.0.9", X_Forwarded_For="10.0.0.2, 203.0.113.5")
    assert [cluster.client(one) for one in (by_a_node, directly)] == ["10.0.0.2", "203.0.113.5"]


def test_forwarded_headers_count_only_from_a_trusted_proxy():
    forwarded = request(
        remote="10.1.0.2",
        Host="example.org",
        X_Forwarded_For="198.51.100.1, 203.0.113.9, 10.1.0.7",
        X_Forwarded_Proto="https",
        X_Forwarded_Prefix="/games/",
    )
    trusting, wary = behind(trusted_proxies="10.1.0.0/16"), behind()
    assert trusting.client(forwarded) == "203.0.113.9"
    assert trusting.public_url(forwarded) == "https://example.org/games"
    assert wary.client(forwarded) == "10.1.0.2"
    assert wary.public_url(forwarded) == "http://example.org"


def offers(asked, **settings):
    return addresses.Addresses(FrontSettings(**settings), under_serve=True).may_offer(asked)


@pytest.mark.parametrize("host", ["localhost:8000", "[::1]", "10.0.0.20:8000", "pi", "pi.local"])
def test_addresses_are_offered_at_home_under_serve_with_no_public_address_or_proxy(host):
    asked = request(Host=host)
    assert offers(asked)
    assert not behind().may_offer(asked)
    assert not offers(asked, public_url="https://example.org")
    assert not offers(asked, trusted_proxies="10.1.0.2")
    assert not offers(asked, host="127.0.0.1")


@pytest.mark.parametrize(
    "way",
    [
        {"remote": "93.184.216.34"},
        {"remote": "::ffff:93.184.216.34"},
        {"Host": "93.184.216.34:8000"},
        {"Host": "pi.local.example.org"},
        {"Host": "["},
        {"X_Forwarded_For": "192.168.1.9"},
        {"Forwarded": "for=192.168.1.9"},
        {"X_Real_IP": "192.168.1.9"},
    ],
)
def test_addresses_are_not_offered_to_the_internet_or_through_an_undeclared_proxy(way):
    assert not offers(request(**{"Host": "localhost", **way}))


async def test_only_a_host_of_that_table_is_told_the_addresses(tmp_path, monkeypatch):
    machines.imitate_in_processes(monkeypatch, tmp_path, "MACOS")
    with SeededServer(tmp_path, host="0.0.0.0") as server:
        async with Api(server.url) as api:
            table, other = await api.create(shared_screen=True), await api.create()
            host, guest = [await api.join(table["code"], name) for name in ("Léa", "Tom")]
            path = f"/api/tables/{table['code']}/addresses"

            for tokens in ([table["token"]], ["lapsed", host["token"]]):
                _, told = await api.post(path, {"tokens": tokens})
                assert [(it["url"], it["adapter"]) for it in told["addresses"]] == [
                    (f"http://10.0.0.20:{server.port}", "en0"),
                    (f"http://192.168.9.2:{server.port}", "utun3"),
                    (f"http://192.168.64.1:{server.port}", "bridge100"),
                ]
            for tokens in ([], [""], [guest["token"]], [other["token"]]):
                assert (await api.post(path, {"tokens": tokens}))[0] == 403
            assert (await api.post(path, {"tokens": "all"}))[0] == 400
            proxied = {"json": {"tokens": [table["token"]]}, "headers": {"Via": "1.1 tunnel"}}
            assert (await api.request("POST", path, **proxied))[0] == 403
            assert "192.168" not in str(await api.get("/api/info"))
