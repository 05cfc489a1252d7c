"""Runs jobs until each waits for something, and keeps their alarms. It is told the time."""

import heapq
import itertools
from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from tablee_session.live.calls import Call, Job, Result, Work


class Instant(NamedTuple):
    # A clock that nobody can set, for measuring durations.
    steady_ms: int
    # Unix time, which may jump either way.
    wall_ms: int


class _WaitForTurn(Call[None]):
    waiting: deque[Job]


class Scheduler:
    def __init__(self, on_fault: Callable[[Exception], None]) -> None:
        self.now = Instant(0, 0)
        self._on_fault = on_fault
        self._ready: deque[tuple[Job, object]] = deque()
        self._alarms: list[tuple[int, int, Alarm]] = []
        self._order = itertools.count()

    def resume(self, job: Job, result: object = None) -> None:
        """Have a job start or go on at the next `run`. An exception is raised in it."""
        self._ready.append((job, result))

    def run(self) -> list[tuple[Job, Call[Any]]]:
        """Gives the calls that the jobs now wait for."""
        calls = []
        while self._ready:
            job, result = self._ready.popleft()
            try:
                call = job.throw(result) if isinstance(result, Exception) else job.send(result)
            except StopIteration:
                continue
            except Exception as error:
                self._on_fault(error)
                continue
            if type(call) is _WaitForTurn:
                call.waiting.append(job)
            else:
                calls.append((job, call))
        return calls

    def schedule(self, alarm: "Alarm", due_ms: int) -> None:
        heapq.heappush(self._alarms, (due_ms, next(self._order), alarm))

    def ring_alarms(self) -> None:
        now = self.now.steady_ms
        while self._alarms and self._alarms[0][0] <= now:
            due_ms, _, alarm = heapq.heappop(self._alarms)
            if alarm.due_ms == due_ms:
                alarm.due_ms = None
                alarm.ring(now - due_ms)

    def next_alarm_ms(self) -> int | None:
        return self._alarms[0][0] if self._alarms else None


class Alarm:
    """One timer on the steady clock. `ring` is told how many milliseconds late it is."""

    __slots__ = ("_scheduler", "due_ms", "ring")

    def __init__(self, scheduler: Scheduler, ring: Callable[[int], None]) -> None:
        self.due_ms: int | None = None
        self.ring = ring
        self._scheduler = scheduler

    def ring_by(self, due_ms: int) -> None:
        """Rings at `due_ms` or sooner. An earlier alarm is kept, so most moves set none."""
        if self.due_ms is None or due_ms < self.due_ms:
            self.due_ms = max(due_ms, self._scheduler.now.steady_ms)
            self._scheduler.schedule(self, self.due_ms)

    def ring_in(self, delay_ms: int) -> None:
        self.ring_by(self._scheduler.now.steady_ms + delay_ms)

    def cancel(self) -> None:
        self.due_ms = None


class Queue:
    """Lets jobs through one at a time, in the order that they came."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self._busy = False
        self._waiting: deque[Job] = deque()

    def __len__(self) -> int:
        return self._busy + len(self._waiting)

    def in_turn(self, steps: Work[Result]) -> Work[Result]:
        if self._busy:
            yield _WaitForTurn(self._waiting)
        self._busy = True
        try:
            return (yield from steps)
        finally:
            if self._waiting:
                self._scheduler.resume(self._waiting.popleft())
            else:
                self._busy = False
