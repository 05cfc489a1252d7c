"""Another site's page can change nothing. Our own pages and programs can, by any way in."""

import aiohttp
import pytest
from aiohttp.test_utils import make_mocked_request

from tablee_gateway.addresses import Addresses
from tablee_gateway.settings import FrontSettings
from tests.simulation.cluster import ADMIN_KEY
from tests.simulation.test_scenarios import scenario

LAN = "192.168.1.20:8000"
PUBLIC_URL = "https://play.example.org/games"


def is_foreign(host, origin=None, site=None):
    headers = {"Host": host, "Origin": origin, "Sec-Fetch-Site": site}
    request = make_mocked_request("POST", "/", {k: v for k, v in headers.items() if v is not None})
    return Addresses(FrontSettings(public_url=PUBLIC_URL)).is_from_another_site(request)


@pytest.mark.parametrize(
    ("host", "origin", "site"),
    [
        pytest.param(LAN, None, None, id="a program"),
        pytest.param(LAN, f"http://{LAN}", None, id="plain HTTP"),
        ("[::1]:8000", "http://[::1]:8000", None),
        ("Pi.Local", "http://pi.local", None),
        pytest.param("example.org", "https://example.org", None, id="a proxy ends TLS"),
        pytest.param("example.org:443", "https://example.org", None, id="a proxy adds the port"),
        pytest.param("gateway:8000", "https://play.example.org", None, id="the public address"),
        pytest.param("gateway:8000", "https://example.org", "same-origin", id="the browser knows"),
    ],
)
def test_our_own_pages_and_programs_pass(host, origin, site):
    assert not is_foreign(host, origin, site)


@pytest.mark.parametrize(
    ("host", "origin", "site"),
    [
        (LAN, "http://other.example", None),
        (LAN, "http://192.168.1.20:8001", None),
        (LAN, "http://192.168.1.20", None),
        (LAN, "http://play.example.org", None),
        ("example.org", "https://blog.example.org", "same-site"),
        pytest.param("example.org", "http://example.org", "cross-site", id="another scheme"),
        ("localhost:8000", None, "cross-site"),
        *((LAN, origin, None) for origin in ("null", "", "http://[", "http://a:b", "file://")),
        ("[", "http://other.example", None),
        ("", "null", None),
    ],
)
def test_any_other_page_does_not(host, origin, site):
    assert is_foreign(host, origin, site)


@scenario
async def test_every_route_that_changes_something_refuses_it_and_so_does_the_socket(cluster, api):
    code = (await api.create())["code"]
    paths = (await api.get("/api/openapi.json"))[1]["paths"]
    posts = {path: one["post"] for path, one in paths.items() if "post" in one}
    assert len(posts) >= 7
    foreign = {"Origin": "http://other.example", "Authorization": f"Bearer {ADMIN_KEY}"}
    body = '{"game": "payday"}'
    before = {name: row.data for name, row in cluster.store.rows.items()}
    for path, described in posts.items():
        status, error = await api.request(
            "POST", path.format(code=code, game="payday"), data=body, headers=foreign
        )
        assert (status, "another site" in error["message"]) == (403, True), path
        assert "403" in described["responses"]
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await api.http.ws_connect(f"{api.url}/ws/{code}", origin="http://other.example")
    assert {name: row.data for name, row in cluster.store.rows.items()} == before

    async with api.http.get(
        f"{api.url}/join/{code}", headers={"Sec-Fetch-Site": "cross-site"}
    ) as link:
        assert link.status == 200
    as_curl = {"Content-Type": "application/x-www-form-urlencoded"}
    assert (await api.request("POST", "/api/tables", data=body, headers=as_curl))[0] == 201
