import socket
import subprocess

import psutil
import pytest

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
    (line,) = (it for it in (ran.stdout + ran.stderr).splitlines() if "Still starting" not in it)
    assert ran.returncode == 2
    return line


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


async def test_it_shows_a_qr_code_serves_metrics_and_stops_cleanly(tmp_path):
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
            server.popen.terminate()
            assert await party.tv.close_code() == 1012
        assert server.popen.wait(PATIENCE) == 0
    assert not any(map(is_alive, children))
    assert all("tablee_event_loop_lag_seconds" in page for page in pages)
    assert "tablee_sockets 3.0" in pages[0]
    assert not any(secret in "".join(pages) for secret in (party.code, party.host_token))
    assert '"level"' not in server.log.read_text()


async def test_a_service_that_dies_is_restarted_and_all_die_with_a_killed_supervisor(tmp_path):
    with Server(tmp_path) as server:
        async with Api(server.url) as api:
            party = await Party.started(api)
            for name in SERVICES[1:]:
                victim = server.service(name)
                victim.kill()
                await party.play(moves=3)
                wait_until(lambda: server.service(name) not in (None, victim))  # noqa: B023
            assert party.tv.view == (await api.connect(party.code)).view
        children = [server.service(name) for name in SERVICES]
        server.popen.kill()
        wait_until(lambda: not any(map(is_alive, children)), "the services to follow")


def test_the_services_listen_on_loopback_alone(server):
    listening = {
        link.laddr.ip.removeprefix("::ffff:")
        for name in SERVICES
        for link in server.service(name).net_connections()
        if link.status == psutil.CONN_LISTEN
    }
    assert listening == {"127.0.0.1"}
