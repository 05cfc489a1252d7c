import asyncio
import socket
import subprocess

import aiohttp
import psutil
import pytest

from tests.dev.author import DOORS
from tests.support.client import Api
from tests.support.party import Party
from tests.support.ports import quiet_port
from tests.support.processes import PATIENCE, TABLEE, Server, fetch, is_alive, wait_until

SERVICES = ["gateway", "session", "rules", "market"]


def complaint(*arguments):
    """The one line that a command fails with."""
    ran = subprocess.run(
        [*TABLEE, *map(str, arguments)],
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    # A loaded machine may be slow enough to be told so.
    lines = [it for it in (ran.stdout + ran.stderr).splitlines() if "Still starting" not in it]
    assert (ran.returncode, len(lines)) == (2, 1), lines
    return lines[0]


def hosts_listened_on(processes):
    links = [link for process in processes for link in process.net_connections()]
    return {it.laddr.ip.removeprefix("::ffff:") for it in links if it.status == psutil.CONN_LISTEN}


@pytest.mark.parametrize("command", ["serve", "gateway", "rules"])
def test_a_busy_port_is_one_line_with_the_remedy(command):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        line = complaint(command, "--host", "127.0.0.1", "--port", busy.getsockname()[1])
    assert "in use" in line
    assert "--port" in line


def test_a_redis_out_of_reach_is_one_line_without_its_password():
    url = f"redis://:hunter2@127.0.0.1:{quiet_port()}"
    line = complaint("serve", "--host", "127.0.0.1", "--port", quiet_port(), "--redis", url)
    assert "--redis" in line
    assert "hunter2" not in line


def test_a_bad_setting_is_one_line_that_names_it():
    assert "--port" in complaint("serve", "--port=abc")


def test_a_grpc_port_beyond_loopback_needs_a_secret():
    assert "--secret" in complaint("rules", "--host", "0.0.0.0", "--port", quiet_port())


async def assert_no_workbench(server):
    async with aiohttp.ClientSession(server.url) as http:
        for method, door in DOORS:
            async with http.request(method, door) as answer:
                assert answer.status in (404, 405), door
        async with http.get("/", allow_redirects=False) as page:
            assert "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]
            assert (page.status, page.headers["X-Frame-Options"]) == (200, "DENY")
            assert "workbench" not in await page.text()


async def test_it_shows_a_qr_code_serves_metrics_on_loopback_and_stops_cleanly(tmp_path):
    port = quiet_port(in_a_row=4)
    with Server(tmp_path, metrics_port=port, public_url="http://192.168.1.20:8000") as server:
        wait_until(lambda: "Ctrl-C" in server.log.read_text())
        assert "http://192.168.1.20:8000" in server.log.read_text()
        assert "█" in server.log.read_text()
        children = [server.service(name) for name in SERVICES]
        async with Api(server.url) as api:
            party = await Party.started(api)
            await party.play(moves=3)
            # The market may start after the gateway is ready.
            await party.tv.until(lambda: party.tv.quotes)
            pages = [fetch(f"http://127.0.0.1:{port + n}/metrics") for n in range(4)]
            assert hosts_listened_on(children) == {"127.0.0.1"}
            await assert_no_workbench(server)
            server.popen.terminate()
            assert await party.tv.close_code() == 1012
        assert server.popen.wait(PATIENCE) == 0
    assert not any(map(is_alive, children))
    assert all("tablee_event_loop_lag_seconds" in page for page in pages)
    assert "tablee_sockets 3.0" in pages[0]
    assert not any(secret in "".join(pages) for secret in (party.code, party.host_token))
    assert '"level"' not in server.log.read_text()


async def test_play_goes_on_after_the_death_of_each_service_and_then_of_the_supervisor(tmp_path):
    with Server(tmp_path) as server:
        async with Api(server.url) as api:
            party = await Party.started(api)
            for name in SERVICES[1:]:
                victim = server.service(name)
                victim.kill()
                await party.play(moves=3)
                wait_until(lambda: server.service(name) not in (None, victim))  # noqa: B023
            shown = party.tv.view
            assert (await api.connect(party.code)).view == shown

            children = [server.service(name) for name in SERVICES]
            server.popen.kill()
            await asyncio.to_thread(
                wait_until, lambda: not any(map(is_alive, children)), "the services to follow"
            )
            server.popen.wait()
            server.start()
            await party.connect(api)
            assert party.tv.view == shown
            await party.play()
