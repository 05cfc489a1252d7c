"""The nginx examples, in front of a real server, with only their ports and paths changed."""

import os
import re
import signal
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from urllib.parse import urljoin

import aiohttp
import pytest

from tests.deploy.files import DEPLOY, replaced, tool
from tests.stack import SeededServer
from tests.support.client import Api
from tests.support.party import Party
from tests.support.ports import quiet_port
from tests.support.processes import wait_until
from tests.support.redis import make_certificate

EXAMPLES = DEPLOY / "nginx"
# nginx's clock runs this much faster in the test of silence.
SPEED = 20


@pytest.fixture(scope="module")
def gateway(tmp_path_factory):
    with SeededServer(tmp_path_factory.mktemp("proxied"), trusted_proxies="127.0.0.1") as server:
        yield server


def listens(port: int) -> bool:
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


@contextmanager
def nginx(folder, example, gateway, launcher=(), without="(?!)"):
    """Gives its plain and its TLS address. Lines that match `without` are left out."""
    plain, secure = quiet_port(), quiet_port()
    certificate = make_certificate(folder)
    changes = {
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen 443": f"listen 127.0.0.1:{secure}",
        "127.0.0.1:8000": gateway.address,
        "/etc/nginx/tablee/fullchain.pem": str(certificate),
        "/etc/nginx/tablee/privkey.pem": str(certificate),
        "/etc/nginx/tablee": str(folder),
    }
    for name in (example, "proxy.conf"):
        text = replaced((EXAMPLES / name).read_text(), changes)
        (folder / name).write_text(re.sub(f".*{without}.*", "", text))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; error_log stderr; events {{}}"
        "env FAKETIME;"
        f"http {{ access_log off; {paths} include {folder / example}; }}"
    )
    command = [*launcher, tool("nginx"), "-e", "stderr", "-c", folder / "nginx.conf"]
    with subprocess.Popen(command, start_new_session=True) as process:
        try:
            wait_until(lambda: listens(plain), "nginx")
            yield f"http://127.0.0.1:{plain}", f"https://127.0.0.1:{secure}"
        finally:
            os.killpg(process.pid, signal.SIGTERM)


async def test_pages_sockets_and_the_qr_address_work_under_a_sub_path(gateway, tmp_path):
    with nginx(tmp_path, "subpath.conf", gateway) as (site, _):
        as_a_browser = {"Host": "www.example.org:8080", "Origin": "http://www.example.org:8080"}
        async with Api(f"{site}/games", as_a_browser) as api:
            created = await api.create()
            code = created["code"]
            assert created["join_url"] == f"http://www.example.org:8080/games/join/{code}"
            for page in ("/", "/tv", f"/tv/{code}", f"/join/{code}"):
                async with api.http.get(api.url + page, raise_for_status=True) as response:
                    html = await response.text()
                base = urljoin(api.url + page, "".join(re.findall(r'<base href="(.*?)"', html)))
                links = re.findall(r'<(?:script|link)[^>]*(?:src|href)="(?!data:)(.*?)"', html)
                assert links
                for link in links:
                    async with api.http.get(urljoin(base, link)) as response:
                        assert response.status == 200, link
            party = await Party.started(api)
            await party.play(moves=5)


async def test_a_game_is_played_over_tls_and_plain_http_is_sent_there(gateway, tmp_path):
    with nginx(tmp_path, "tls.conf", gateway) as (plain, secure):
        trust = ssl.create_default_context(cafile=tmp_path / "redis.pem")
        browser = {"connector": aiohttp.TCPConnector(ssl=trust), "headers": {"Origin": secure}}
        async with Api(secure) as api, aiohttp.ClientSession(**browser) as api.http:
            party = await Party.started(api)
            await party.play(moves=5)

            host = {"Host": "games.example.org"}
            async with api.http.get(f"{plain}/tv", headers=host, allow_redirects=False) as response:
                assert response.headers["Location"] == "https://games.example.org/tv"


async def test_a_client_cannot_choose_what_the_proxy_says_of_it(gateway, tmp_path):
    claims = {"Host": "a.example", "X-Forwarded-Proto": "https", "X-Forwarded-Prefix": "/other"}
    with nginx(tmp_path, "subpath.conf", gateway) as (site, _):
        async with Api(f"{site}/games", claims) as api:
            assert (await api.get("/api/info"))[1]["public_url"] == "http://a.example/games"


async def test_a_silent_socket_outlives_what_nginx_would_allow_by_default(gateway, tmp_path):
    hurried = ("env", "FAKETIME_DONT_FAKE_MONOTONIC=0", tool("faketime"), "-f", f"+0 x{SPEED}")
    (ours := tmp_path / "ours").mkdir()
    (default := tmp_path / "default").mkdir()
    with (
        nginx(ours, "subpath.conf", gateway, hurried, without="connect_timeout") as (site, _),
        nginx(default, "subpath.conf", gateway, hurried, without="_timeout") as (control, _),
    ):
        async with Api(gateway.url) as direct, Api(f"{site}/games") as api:
            code = (await direct.create())["code"]
            kept = await api.connect(code)
            # Each is dropped after one of nginx's minutes.
            async with Api(f"{control}/games") as impatient:
                for _ in range(2):
                    dropped = await impatient.connect(code)
                    assert await dropped.close_code() == aiohttp.WSCloseCode.ABNORMAL_CLOSURE
            await kept.ping()
