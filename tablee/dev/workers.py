"""The worker processes. A spare one always waits, so that a save need not wait for Python."""

import asyncio
import pickle
import subprocess
import sys
from contextlib import suppress

from tablee.dev import messages
from tablee.dev.faults import Fault, fault_in_dump
from tablee.dev.messages import HEADER, MARK, Load, Play, Reply, Request
from tablee.dev.source import Source


class Worker:
    # It exists once the worker has been asked to load a game.
    _source: Source

    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.has_ended = False
        self._process = process
        self._lock = asyncio.Lock()

    async def ask(self, request: Request) -> Reply:
        return (await self.ask_for_all(request))[0]

    async def ask_for_all(self, request: Request) -> list[Reply]:
        # A caller that gives up must not leave its replies in the pipe for the next one.
        return await asyncio.shield(self._converse(request))

    def kill(self) -> None:
        self.has_ended = True
        with suppress(ProcessLookupError):
            self._process.kill()

    async def wait(self) -> None:
        await self._process.wait()

    async def _converse(self, request: Request) -> list[Reply]:
        assert self._process.stdin
        if isinstance(request, Load):
            self._source = request.source
        replies: list[Reply] = []
        async with self._lock:
            if self.has_ended:
                return [Reply()]
            self._process.stdin.write(messages.packed(request))
            for _ in request.inputs if isinstance(request, Play) else [request]:
                replies.append(await self._read(request))
                if replies[-1].answer is None:
                    break
        return replies

    async def _read(self, request: Request) -> Reply:
        pipe, start = self._process.stdout, b""
        assert pipe
        with suppress(asyncio.IncompleteReadError):
            mark, length = HEADER.unpack(start := await pipe.readexactly(HEADER.size))
            if mark == MARK:
                reply: Reply = pickle.loads(await pipe.readexactly(length))
                return reply
        was_killed, self.has_ended = self.has_ended, True
        dump = (start + await pipe.read()).decode(errors="replace")
        return Reply() if was_killed else Reply(faults=[await self._cause_of_end(request, dump)])

    async def _cause_of_end(self, request: Request, dump: str) -> Fault:
        seconds = messages.LOAD_SECONDS if isinstance(request, Load) else messages.STEP_SECONDS
        if dump.startswith("Timeout"):
            message = f"The game's code was still running after {seconds} seconds, and was stopped."
        else:
            message = f"The game's code ended its process (status {await self._process.wait()})."
        return fault_in_dump(message, dump, self._source)


class Workers:
    def __init__(self) -> None:
        self._spare: Worker | None = None
        self._started: list[Worker] = []

    async def take(self) -> Worker:
        """One that has loaded no game yet."""
        worker, self._spare = self._spare, None
        return worker or await self._start()

    async def prepare_spare(self) -> None:
        self._spare = self._spare or await self._start()

    async def close(self) -> None:
        for worker in self._started:
            worker.kill()
        await asyncio.gather(*(worker.wait() for worker in self._started))

    async def _start(self) -> Worker:
        process = await asyncio.create_subprocess_exec(
            # -P keeps the current folder's files from being imported in place of ours.
            *(sys.executable, "-P", "-m", "tablee.dev.worker"),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # The terminal's Ctrl-C then reaches the workbench alone.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._started = [*(one for one in self._started if not one.has_ended), Worker(process)]
        return self._started[-1]
