"""The workbench's store: one table, in memory, that never expires."""

from collections.abc import Callable
from itertools import count

from tablee_session.store.interface import (
    CodePage,
    Commit,
    LeaseRenewal,
    Loaded,
    Peeked,
    TooManyTables,
)
from tablee_session.table.formats import encode_table
from tablee_session.table.model import Table

LIFETIME_MS = 24 * 60 * 60_000


class OneTableStore:
    def __init__(self, code: str, on_commit: Callable[[Commit], None]) -> None:
        self._code = code
        self._on_commit = on_commit
        self._latest: Loaded | None = None
        self._log: list[bytes] = []
        self._story: list[bytes] = []
        self._puts = count()

    def put(self, table: Table, log: list[bytes], story: list[bytes]) -> None:
        """Replaces all that is stored, as restoring a backup would."""
        self._latest = Loaded(f"put {next(self._puts)}", encode_table(table), LIFETIME_MS)
        self._log, self._story = log, story

    async def load(self, code: str) -> Loaded | None:
        return self._latest if code == self._code else None

    async def commit(self, commit: Commit) -> bool:
        if commit.parent_id is None:
            raise TooManyTables
        if self._latest is None or commit.parent_id != self._latest.commit_id:
            return False
        self._latest = Loaded(commit.commit_id, commit.data, LIFETIME_MS)
        for journal, entry in (self._log, commit.log_entry), (self._story, commit.story_entry):
            if entry:
                journal.append(entry)
        self._on_commit(commit)
        return True

    async def read_log(self, code: str, game_number: int, start: int, count: int) -> list[bytes]:
        return self._log[start : start + count]

    async def read_story(self, code: str, game_number: int, start: int, count: int) -> list[bytes]:
        return self._story[start : start + count]

    async def renew_lease(
        self, code: str, present: frozenset[str], lease_ms: int
    ) -> LeaseRenewal | None:
        latest = await self.load(code)
        return LeaseRenewal(latest.commit_id, frozenset(), LIFETIME_MS) if latest else None

    # The rest serves many tables, many replicas or an operator, and there are none.

    async def list_codes(self, cursor: int, count: int) -> CodePage:
        return CodePage([], 0)

    async def peek(self, codes: list[str]) -> list[Peeked]:
        return []

    async def reserve_pause(self, code: str, lifetime_ms: int) -> bool:
        return True

    async def read_quota(self, quota: int) -> list[str]:
        return []

    async def release_pause(self, code: str) -> None: ...
    async def add_to_quota(self, quota: int, code: str, lifetime_ms: int) -> None: ...
    async def give_up_lease(self, code: str) -> None: ...
    def on_change(self, listener: Callable[[str], None]) -> None: ...
    async def relay(self, code: str, frame: bytes) -> None: ...
    def on_relay(self, listener: Callable[[str, bytes], None]) -> None: ...
    async def ping(self) -> None: ...
    async def check_room(self) -> None: ...
    async def close(self) -> None: ...
