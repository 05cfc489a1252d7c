"""The store on SQLite. One thread owns the file; calls made while it is busy share a sync."""

import asyncio
import secrets
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, Self, TypeVar, cast

from tablee_runtime.batching import Batcher
from tablee_runtime.settings import StartupError
from tablee_runtime.tasks import spawn
from tablee_session.store.interface import Attendance, Commit, Stored, StoreError
from tablee_session.store.settings import StoreSettings
from tablee_session.store.sqlite.database import Database

T = TypeVar("T")

FILE_NAME = "tablee.sqlite3"
# How often to remove expired tables, and to look for another process's writes.
UPKEEP_SECONDS = 0.5


class SqliteStore:
    @classmethod
    async def open(cls, settings: StoreSettings) -> Self:
        path = settings.data_dir.expanduser() / FILE_NAME
        thread = ThreadPoolExecutor(1, thread_name_prefix="sqlite")
        try:
            database = await asyncio.get_running_loop().run_in_executor(
                thread, Database, path, secrets.token_hex(6), settings.max_tables
            )
        except (OSError, sqlite3.Error) as error:
            thread.shutdown()
            cause = error.strerror if isinstance(error, OSError) else error
            raise StartupError(
                f"Cannot use {path} ({cause}): mend that, or give another folder with --data-dir."
            ) from error
        return cls(database, thread)

    def __init__(self, database: Database, thread: ThreadPoolExecutor) -> None:
        self._database = database
        self._thread = thread
        self._writes: Batcher[Callable[[], object], object] = Batcher(
            "store", partial(self._run, database.transact)
        )
        self._attended: dict[str, Attendance | None] = {}
        self._listener: Callable[[str], None] = lambda code: None
        self._upkeep = spawn(self._keep_up())

    async def _run(self, work: Callable[..., T], *arguments: Any) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)
        except sqlite3.Error as error:
            raise StoreError(f"SQLite: {error}") from error

    async def load(self, code: str) -> Stored | None:
        return await self._run(self._database.load, code)

    async def commit(self, commit: Commit) -> bool:
        stored = cast(bool, await self._writes.submit(partial(self._database.commit, commit)))
        if stored and (known := self._attended.get(commit.code)):
            self._attended[commit.code] = Attendance(commit.commit_id, known.elsewhere)
        return stored

    async def read_log(self, code: str, log_number: int) -> list[bytes]:
        return await self._run(self._database.read_log, code, log_number)

    async def attend(self, code: str, present: frozenset[str], lease_ms: int) -> Attendance | None:
        self._attended.setdefault(code, None)
        # On a full disk the lease is lost, which only hides our players from another process.
        with suppress(StoreError):
            await self._writes.submit(partial(self._database.lease, code, present, lease_ms))
        attendance = await self._run(self._database.attendance, code)
        if attendance is None:
            self._attended.pop(code, None)
        elif code in self._attended:
            self._attended[code] = attendance
        return attendance

    async def leave(self, code: str) -> None:
        self._attended.pop(code, None)
        await self._writes.submit(partial(self._database.release, code))

    def on_change(self, listener: Callable[[str], None]) -> None:
        self._listener = listener

    async def ping(self) -> None:
        await self._run(self._database.ping)

    async def close(self) -> None:
        self._upkeep.cancel()
        await self._run(self._database.close)
        self._thread.shutdown()

    async def _keep_up(self) -> None:
        while True:
            await asyncio.sleep(UPKEEP_SECONDS)
            with suppress(StoreError):
                await self._hint_changes()
                await self._run(self._database.sweep)

    async def _hint_changes(self) -> None:
        if not await self._run(self._database.written_by_others):
            return
        codes = list(self._attended)
        latest = await self._run(lambda: [self._database.attendance(code) for code in codes])
        for code, attendance in zip(codes, latest, strict=True):
            if self._attended.get(code, attendance) != attendance:
                self._attended[code] = attendance
                self._listener(code)
