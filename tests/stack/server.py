"""The seeded stack as a test sees it: a server, and the door beside it."""

import sys
from http import HTTPStatus
from http.client import HTTPConnection
from pathlib import Path

from msgspec import msgpack

from tests.support.ports import HOST, quiet_port
from tests.support.processes import PATIENCE, Server

# Processes start in their log's folder, from which `-m tests.stack` would find nothing.
_RUN = f"""import runpy, sys
sys.path.insert(0, {str(Path(__file__).parents[2])!r})
runpy.run_module("tests.stack", run_name="__main__")"""
# In place of `tablee`, as a `Process`'s program.
SEEDED = [sys.executable, "-c", _RUN]


class SeededServer(Server):
    """Takes the options of `tablee serve`. Every table has the seed 0 until another is chosen."""

    def __init__(self, folder, **options):
        super().__init__(folder, program=SEEDED, door_port=quiet_port(in_a_row=4), **options)

    def reset(self, seed=0):
        """Forgets the market's chosen answers. Tables with no seed of their own get this one."""
        self._knock("/reset", seed)

    def choose_market(self, **chosen):
        """Fields of `market.Chosen`. A table hears of them at its next tick."""
        self._knock("/market", chosen)

    def script(self, code, **chosen):
        """Fields of `rules.Script`. Gives the table's state."""
        return self._knock(f"/tables/{code}", chosen)

    def _knock(self, path, body):
        door = HTTPConnection(HOST, self.options["door_port"], timeout=PATIENCE)
        try:
            door.request("POST", path, msgpack.encode(body))
            answer = door.getresponse()
            assert answer.status == HTTPStatus.OK, self.log.read_text()
            return answer.read()
        finally:
            door.close()
