"""What the session service asks of a store. Records and log entries are opaque bytes to it."""

from collections.abc import Callable
from typing import Protocol

from msgspec import Struct


class StoreError(Exception):
    """The store did not answer, or refused to write. A commit may or may not have happened."""


class TooManyTables(Exception):
    """A new table would pass the limit on tables."""


class Stored(Struct, frozen=True):
    commit_id: str
    record: bytes


class Commit(Struct, frozen=True):
    code: str
    # The commit that this one follows; None makes a new table.
    parent_id: str | None
    commit_id: str
    version: int
    record: bytes
    # Unix time at which all of the table goes: record, logs and leases.
    expires_at_ms: int
    # A table has one log per game, by number.
    log_number: int = 0
    log_entry: bytes | None = None
    dropped_log: int | None = None


class Attendance(Struct, frozen=True):
    # The table's latest commit, so that renewing a lease also finds a missed one.
    commit_id: str
    # Who is connected through the other replicas.
    elsewhere: frozenset[str]


class Store(Protocol):
    """One replica's connection. Each call answers, or raises `StoreError`, within a few seconds."""

    async def load(self, code: str) -> Stored | None:
        """The table's latest commit, which is safe to show; None if unknown or expired."""

    async def commit(self, commit: Commit) -> bool:
        """Store all of it durably, or nothing (False) if the parent is not the latest commit.

        A new table's parent is "no table". Raises `TooManyTables`.
        """

    async def read_log(self, code: str, log_number: int) -> list[bytes]: ...

    async def attend(self, code: str, present: frozenset[str], lease_ms: int) -> Attendance | None:
        """Take or renew this replica's lease on a table, saying who is connected through it.

        None if there is no such table.
        """

    async def leave(self, code: str) -> None:
        """Give up the lease, and stop hearing of the table."""

    def on_change(self, listener: Callable[[str], None]) -> None:
        """Have `listener(code)` called when an attended table may have changed behind our back.

        That is: another replica committed or changed its attendance, or the link to the store
        came back. It is a hint, which may be spurious.
        """

    async def ping(self) -> None: ...

    async def close(self) -> None: ...
