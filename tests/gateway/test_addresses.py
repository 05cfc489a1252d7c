import ifaddr
import pytest
from aiohttp.test_utils import make_mocked_request

from tablee_gateway import addresses, lan
from tablee_gateway.settings import FrontSettings


def adapter(name, ip):
    return ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)])


def request(remote="192.168.1.30", **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return make_mocked_request("GET", "/", headers).clone(remote=remote)


def behind(**settings):
    return addresses.Addresses(FrontSettings(**settings))


@pytest.fixture(autouse=True)
def laptop(monkeypatch):
    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("tun0", "10.8.0.2"),
        adapter("eth0", "169.254.3.4"),
        adapter("wlan0", "10.0.0.20"),
    ]
    monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(addresses, "in_container", lambda: False)


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1:8000", "[::1]:8000", "0.0.0.0", "["])
def test_a_tv_opened_on_this_machine_shows_the_address_on_the_local_network(host):
    assert behind().join_url(request(Host=host), "BCDFGH") == "http://10.0.0.20:8000/join/BCDFGH"


def test_a_tv_opened_from_elsewhere_shows_the_address_that_it_used():
    assert behind().public_url(request(Host="nas.local:81")) == "http://nas.local:81"


def test_no_address_is_known_in_a_container_or_on_loopback(monkeypatch):
    assert behind(host="127.0.0.1").public_url(request(Host="localhost")) is None
    monkeypatch.setattr(addresses, "in_container", lambda: True)
    assert behind().public_url(request(Host="localhost")) is None


def test_the_setting_wins():
    chosen = behind(public_url="https://example.org/games/")
    assert chosen.public_url(request(Host="other")) == "https://example.org/games"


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
