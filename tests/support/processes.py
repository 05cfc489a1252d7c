"""The real program, in real processes."""

import os
import signal
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress

import psutil

from tests.support.ports import quiet_port

PATIENCE = 60
TABLEE = [sys.executable, "-m", "tablee"]


def wait_until(condition, what="the condition", despite=(), patience=PATIENCE):
    """The first true answer of `condition`. An exception of the kind `despite` means "not yet"."""
    give_up = time.monotonic() + patience
    while time.monotonic() < give_up:
        with suppress(despite):
            if value := condition():
                return value
        time.sleep(0.02)
    raise AssertionError(f"waited in vain for {what}")


def fetch(url):
    """The body of a successful answer, or None."""
    try:
        with urllib.request.urlopen(url, timeout=5) as response:
            return response.read().decode()
    except OSError:
        return None


def is_alive(process):
    try:
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


class Process:
    """`tablee COMMAND`, with keywords as its options. Output goes to `folder/COMMAND-PORT.log`."""

    def __init__(self, command, folder, program=TABLEE, **options):
        self.port = options.setdefault("port", quiet_port())
        self.address = f"127.0.0.1:{self.port}"
        self.url = f"http://{self.address}"
        self.options = options
        self.log = folder / f"{command}-{self.port}.log"
        self._command = [*program, command]
        self.environment = {}
        self.popen = None

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.kill()
            raise

    def __exit__(self, *_):
        self.kill()

    def start(self):
        arguments = list(self._command)
        for name, value in self.options.items():
            option = "--" + name.replace("_", "-")
            if value is True:
                arguments.append(option)
            elif value is not None and value is not False:
                arguments += [option, str(value)]
        with self.log.open("ab") as log:
            self.popen = subprocess.Popen(
                arguments,
                stdout=log,
                stderr=log,
                cwd=self.log.parent,
                env=os.environ | self.environment,
            )
        return self

    def wait_until_ready(self):
        """For `serve` and `gateway`."""

        def is_ready():
            assert self.popen.poll() is None, self.log.read_text()
            return fetch(f"{self.url}/readyz")

        wait_until(is_ready, f"{self.url} to be ready")
        return self

    def stop(self):
        self.popen.terminate()
        return self.popen.wait(PATIENCE)

    def kill(self):
        """SIGKILL to it and all that it started."""
        if self.popen is None or self.popen.poll() is not None:
            return
        children = psutil.Process(self.popen.pid).children(recursive=True)
        self.popen.kill()
        self.popen.wait()
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()
        wait_until(lambda: not any(map(is_alive, children)), "the services to die")

    def freeze(self):
        os.kill(self.popen.pid, signal.SIGSTOP)

    def thaw(self):
        os.kill(self.popen.pid, signal.SIGCONT)


class Server(Process):
    """`tablee serve` on loopback, ready once started. Bots do not dawdle and no rate is limited."""

    def __init__(self, folder, **options):
        defaults = {"host": "127.0.0.1", "bot_delay": 0, "no_rate_limits": True}
        super().__init__("serve", folder, **{"data_dir": folder / "data", **defaults, **options})

    def start(self):
        return super().start().wait_until_ready()

    def service(self, name):
        """The running `psutil.Process` of one of the four services, or None."""
        for child in psutil.Process(self.popen.pid).children():
            with suppress(psutil.NoSuchProcess):
                if child.cmdline()[-1:] == [name]:
                    return child
        return None
