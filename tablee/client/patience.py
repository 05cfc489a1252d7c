"""How long a client waits, and for how long it tries again."""

import asyncio
import logging
import math
from dataclasses import dataclass
from random import Random


@dataclass(frozen=True, kw_only=True)
class Patience:
    """All in seconds."""

    # The wait between two tries doubles from the first to the longest.
    first_wait: float = 0.25
    longest_wait: float = 4
    # Added to the wait when the server says that it has too many sockets or wrong codes from us.
    crowded_wait: float = 5
    # How long one outage may last. With 0, nothing is ever tried twice.
    give_up_after: float = math.inf
    # The silence after which a request is given up, or a socket is pinged. None waits for ever.
    silence: float | None = 10


class Retries:
    """The waits of one outage, which begins at the first of them."""

    def __init__(self, patience: Patience, chance: Random) -> None:
        self._patience = patience
        self._chance = chance
        self._next_wait = patience.first_wait
        self._began: float | None = None
        self._has_warned = False

    def warn_once(self, warning: str) -> None:
        if not self._has_warned:
            self._has_warned = True
            logging.getLogger("tablee.client").warning(warning)

    async def wait(self, at_least: float = 0) -> bool:
        """False, at once, if it is time to give up."""
        now = asyncio.get_running_loop().time()
        if self._began is None:
            self._began = now
        if now - self._began >= self._patience.give_up_after:
            return False
        # At random, so that the clients of a restarted server do not all come back together.
        await asyncio.sleep(at_least + self._next_wait * self._chance.uniform(0.5, 1))
        self._next_wait = min(2 * self._next_wait, self._patience.longest_wait)
        return True
