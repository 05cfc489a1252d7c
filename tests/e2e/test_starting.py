"""What `tablee serve` says and does as it starts, on Linux and on imitations of other systems."""

import asyncio
import errno
import io
import os
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress

import psutil
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from tablee import serve, supervisor
from tablee.welcome import welcome
from tablee_runtime.settings import StartupError
from tests.support import machines
from tests.support.ports import quiet_port
from tests.support.processes import PATIENCE, TABLEE, Server, fetch, is_alive, wait_until

READS_ITS_INPUT = "import sys; sys.stdin.read()"


@contextmanager
def in_a_terminal(folder, *options):
    """`tablee serve` as a shell starts it: Ctrl-C goes to its whole process group."""
    port = quiet_port()
    command = [*TABLEE, "serve", "--host=127.0.0.1", f"--port={port}", f"--data-dir={folder}"]
    with subprocess.Popen(
        [*command, *options],
        process_group=0,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as server:
        try:
            yield server, f"http://127.0.0.1:{port}"
        finally:
            server.kill()


class Impostor(supervisor.Child):
    def __init__(self, script):
        super().__init__("rules", {})
        self.command = [sys.executable, "-c", script]


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(supervisor, "stop_on_signals", asyncio.Event)
    monkeypatch.setattr(supervisor, "SLOW_START_SECONDS", 0)
    monkeypatch.setattr(supervisor, "START_SECONDS", 0)


def welcome_of(**options):
    settings = serve.Settings(**options)
    return welcome(settings, settings)


def test_it_serves_when_its_output_lacks_letters_and_blocks(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    with Server(tmp_path, data_dir=tmp_path / "ゲーム", public_url="http://a.example") as server:
        wait_until(lambda: b"Ctrl-C" in server.log.read_bytes())
        assert fetch(f"{server.url}/readyz")
        assert server.stop() == 0
    said = server.log.read_text("cp1252")
    assert "http://a.example" in said
    assert "????" not in said


def test_it_serves_and_opens_the_tv_page_though_nobody_reads_its_output(tmp_path, monkeypatch):
    opened = tmp_path / "opened"
    # Like some real browsers, this one does not return while the server runs.
    monkeypatch.setenv("BROWSER", f"sh -c 'echo %s > {opened}; exec tail -f /dev/null --pid=$PPID'")
    with in_a_terminal(tmp_path, "--host=0.0.0.0", "--open") as (server, url):
        server.stdout.close()
        # The browser is opened after the welcome has been written.
        page = wait_until(lambda: opened.exists() and opened.read_text().strip())
        assert page == f"{url.replace('127.0.0.1', 'localhost')}/tv"
        assert "assets/" in fetch(page)
        assert fetch(f"{url}/readyz")
        server.terminate()
        assert server.wait(PATIENCE) == 0


@pytest.mark.parametrize("moment", ["importing", "launching", "loading_services", "ready"])
def test_ctrl_c_at_any_moment_is_quiet_and_leaves_nothing_running(tmp_path, moment):
    def has_loaded(process, library):
        return any(library in mapped.path for mapped in process.memory_maps())

    def services():
        # While it is imported, a library may run a program of its own.
        with suppress(psutil.NoSuchProcess):
            return [it for it in parent.children() if set(it.cmdline()) & {*supervisor.SERVICES}]
        return []

    with in_a_terminal(tmp_path) as (server, url):
        parent = psutil.Process(server.pid)
        moments = {
            "importing": lambda: has_loaded(parent, "pydantic_core"),
            "launching": services,
            "loading_services": lambda: any(has_loaded(it, "grpc") for it in services()),
            "ready": lambda: fetch(f"{url}/readyz"),
        }
        wait_until(moments[moment])
        children = services()
        os.killpg(server.pid, signal.SIGINT)
        _, complaints = server.communicate(timeout=PATIENCE)
    assert [line for line in complaints.splitlines() if b"Still starting" not in line] == []
    assert server.returncode in (0, 130, -signal.SIGINT)
    wait_until(lambda: not any(map(is_alive, children)))


@pytest.mark.parametrize("held", ["127.0.0.1", "::1", "::", "0.0.0.0", "10.0.0.20"])
@pytest.mark.parametrize("host", ["0.0.0.0", "::"])
def test_a_port_is_busy_even_where_only_the_very_same_address_is_refused(monkeypatch, host, held):
    def as_on_macos(address, family):
        if address == (held, 8000):
            raise OSError(errno.EADDRINUSE, "Address already in use")
        return socket.socket()

    machines.imitate(monkeypatch.setattr, machines.MACOS)
    monkeypatch.setattr(socket, "create_server", as_on_macos)
    serve.require_free_port(serve.Settings(host=host, port=8001))
    with pytest.raises(StartupError, match="Port 8000 is in use"):
        serve.require_free_port(serve.Settings(host=host))


async def test_a_start_that_hangs_says_what_it_waits_for_then_gives_up(impatient, capsys):
    child, url = Impostor(READS_ITS_INPUT), f"http://127.0.0.1:{quiet_port()}"
    with pytest.raises(StartupError, match=f"Not ready after .* does not answer at {url}"):
        await supervisor.supervise([child], url, pytest.fail)
    assert "Still starting: the gateway does not answer" in capsys.readouterr().err
    assert child.command not in [it.cmdline() for it in psutil.Process().children() if is_alive(it)]


@pytest.mark.parametrize(("status", "cause"), [(404, "another program"), (503, "its store")])
async def test_a_start_that_hangs_tells_a_stranger_from_a_service(impatient, status, cause):
    async def answer(_request):
        return web.Response(status=status)

    async with RawTestServer(answer) as other:
        with pytest.raises(StartupError, match=cause):
            await supervisor.supervise([], f"http://127.0.0.1:{other.port}", pytest.fail)


async def test_a_service_that_is_killed_as_it_starts_is_named(monkeypatch):
    monkeypatch.setattr(supervisor, "stop_on_signals", asyncio.Event)
    child = Impostor("import os; os.kill(os.getpid(), 9)")
    with pytest.raises(StartupError, match="The rules service ended as it started, with status -9"):
        await supervisor.supervise([child], f"http://127.0.0.1:{quiet_port()}", pytest.fail)


def test_the_welcome_shows_the_likeliest_address_then_the_others(monkeypatch):
    machines.imitate(monkeypatch.setattr, machines.MACOS)
    likeliest, others = welcome_of().split("this machine also has")
    assert "scan it: http://10.0.0.20:8000" in likeliest
    assert "█" in likeliest
    assert "http://192.168.64.1:8000 (bridge100)" in others
    assert "bridge100" not in welcome_of(public_url="https://example.org")


def test_the_welcome_draws_no_code_that_phones_cannot_use(monkeypatch):
    machines.imitate(monkeypatch.setattr, machines.WSL)
    said = welcome_of()
    assert "http://localhost:8000" in said
    assert "--public-url" in said
    assert "█" not in said


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_the_welcome_draws_no_code_on_an_output_that_lacks_blocks(monkeypatch, encoding):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding))
    said = welcome_of(public_url="http://a.example")
    assert "http://a.example" in said
    assert "█" not in said


def test_the_welcome_says_where_and_for_how_long_games_are_kept(tmp_path):
    said = welcome_of(data_dir=tmp_path)
    assert f"kept in {tmp_path}." in said
    assert "after 1 day without play, or up to 30 days if its game is paused" in said
    assert "is off does not count" in said

    said = welcome_of(redis="redis://:hunter2@db", table_ttl=5400, paused_ttl=1.5)
    assert "kept in Redis." in said
    assert "after 90 minutes without play, or up to 90 minutes if" in said
    assert "is off counts too" in said
