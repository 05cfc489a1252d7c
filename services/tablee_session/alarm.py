"""One timer on the wall clock."""

import asyncio
from collections.abc import Callable

from tablee_runtime.clock import now_ms


class Alarm:
    def __init__(self, ring: Callable[[int], None]) -> None:
        """`ring` is told how many milliseconds late it is."""
        self._ring = ring
        self._timer: asyncio.TimerHandle | None = None
        self._due_ms = 0

    def ring_by(self, due_ms: int) -> None:
        """An earlier alarm stands, which spares setting a timer at every move."""
        if self._timer and self._due_ms <= due_ms:
            return
        self.cancel()
        now = now_ms()
        self._due_ms = max(due_ms, now)
        self._timer = asyncio.get_running_loop().call_later((self._due_ms - now) / 1000, self._fire)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _fire(self) -> None:
        self._timer = None
        self._ring(now_ms() - self._due_ms)
