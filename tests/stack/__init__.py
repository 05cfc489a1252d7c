"""The real services over real sockets, with the chance and the positions that a test chooses.

`python -m tests.stack` composes them in one process, beside a door through which tests choose.
Nothing here is in the wheel or the image, so `tablee serve` and the deployments have no such door.
"""

from tests.stack.party import SeededParty
from tests.stack.server import SEEDED, SeededServer

__all__ = ["SEEDED", "SeededParty", "SeededServer"]
