"""The requests that this replica is working on: bounded, and awaited before it stops."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar, TypeVarTuple

from tablee_runtime.errors import Outage
from tablee_runtime.metrics import QUEUE_DEPTH, QUEUE_LIMIT
from tablee_session.limits import DRAIN_SECONDS, MAX_REQUESTS_IN_FLIGHT

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


class Workload:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()
        QUEUE_DEPTH.labels("tables").set_function(lambda: len(self._tasks))
        QUEUE_LIMIT.labels("tables").set(MAX_REQUESTS_IN_FLIGHT)

    def start(
        self, work: Callable[[*Arguments], Coroutine[Any, Any, Result]], *arguments: *Arguments
    ) -> asyncio.Task[Result]:
        if len(self._tasks) >= MAX_REQUESTS_IN_FLIGHT:
            raise Outage("the server is overloaded")
        task = asyncio.create_task(work(*arguments))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def drain(self) -> None:
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=DRAIN_SECONDS)
