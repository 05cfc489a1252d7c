"""The SQLite file: its schema and its statements. Everything here blocks."""

import json
import sqlite3
from collections.abc import Callable, Sequence
from pathlib import Path

from tablee_runtime.clock import now_ms
from tablee_session.store.interface import Attendance, Commit, Stored, TooManyTables

SCHEMA_VERSION = 1
# How long to wait for another process's transaction.
BUSY_SECONDS = 2
# Tables removed in one sweep, so that moves do not wait behind a day's worth of them.
SWEEP_SIZE = 100

SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS tables (
    code TEXT PRIMARY KEY,
    commit_id TEXT NOT NULL,
    version INTEGER NOT NULL,
    expires_at_ms INTEGER NOT NULL,
    record BLOB NOT NULL
);
CREATE INDEX IF NOT EXISTS tables_by_expiry ON tables (expires_at_ms);
CREATE TABLE IF NOT EXISTS log (
    code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    log_number INTEGER NOT NULL,
    position INTEGER NOT NULL,
    entry BLOB NOT NULL,
    PRIMARY KEY (code, log_number, position)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS leases (
    code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    replica TEXT NOT NULL,
    ends_at_ms INTEGER NOT NULL,
    present TEXT NOT NULL,
    PRIMARY KEY (code, replica)
) WITHOUT ROWID;
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""


class Database:
    def __init__(self, path: Path, replica: str, max_tables: int) -> None:
        self._replica = replica
        self._max_tables = max_tables
        # The file holds every game's secret seed.
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
        self._db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
        try:
            self._prepare()
        except sqlite3.Error:
            self._db.close()
            raise

    def _prepare(self) -> None:
        version = self._number("PRAGMA user_version")
        if version not in (0, SCHEMA_VERSION):
            raise sqlite3.DatabaseError(
                f"its schema is number {version}, and this Tablée reads number {SCHEMA_VERSION}"
            )
        self._db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
            # On macOS, a plain fsync stops at the drive's cache.
            "PRAGMA fullfsync = ON;"
        )
        if version == 0:
            self._db.executescript(SCHEMA)
        self._data_version = self._number("PRAGMA data_version")

    def _number(self, query: str, *values: object) -> int:
        return int(self._db.execute(query, values).fetchone()[0])

    def transact(self, writes: Sequence[Callable[[], object]]) -> list[object]:
        """Run all the writes in one transaction, and so with one sync of the disk."""
        with self._db:
            self._db.execute("BEGIN IMMEDIATE")
            return [write() for write in writes]

    def commit(self, commit: Commit) -> bool | TooManyTables:
        outcome = self._create(commit) if commit.parent_id is None else self._follow(commit)
        if outcome is True:
            self._write_log(commit)
        return outcome

    def _create(self, commit: Commit) -> bool | TooManyTables:
        if self.load(commit.code):
            return False
        self._db.execute("DELETE FROM tables WHERE code = ?", (commit.code,))
        live = self._number("SELECT count(*) FROM tables WHERE expires_at_ms > ?", now_ms())
        if live >= self._max_tables:
            return TooManyTables()
        self._db.execute(
            "INSERT INTO tables VALUES (?, ?, ?, ?, ?)",
            (commit.code, commit.commit_id, commit.version, commit.expires_at_ms, commit.record),
        )
        return True

    def _follow(self, commit: Commit) -> bool:
        new = (commit.commit_id, commit.version, commit.expires_at_ms, commit.record)
        cursor = self._db.execute(
            "UPDATE tables SET commit_id = ?, version = ?, expires_at_ms = ?, record = ?"
            " WHERE code = ? AND commit_id = ? AND expires_at_ms > ?",
            (*new, commit.code, commit.parent_id, now_ms()),
        )
        return cursor.rowcount == 1

    def _write_log(self, commit: Commit) -> None:
        if commit.dropped_log is not None:
            self._db.execute(
                "DELETE FROM log WHERE code = ? AND log_number = ?",
                (commit.code, commit.dropped_log),
            )
        if commit.log_entry is not None:
            self._db.execute(
                "INSERT INTO log VALUES (:code, :number, (SELECT coalesce(max(position), 0) + 1"
                " FROM log WHERE code = :code AND log_number = :number), :entry)",
                {"code": commit.code, "number": commit.log_number, "entry": commit.log_entry},
            )

    def load(self, code: str) -> Stored | None:
        row = self._db.execute(
            "SELECT commit_id, record FROM tables WHERE code = ? AND expires_at_ms > ?",
            (code, now_ms()),
        ).fetchone()
        return Stored(*row) if row else None

    def read_log(self, code: str, log_number: int) -> list[bytes]:
        rows = self._db.execute(
            "SELECT entry FROM log JOIN tables USING (code)"
            " WHERE code = ? AND log_number = ? AND expires_at_ms > ? ORDER BY position",
            (code, log_number, now_ms()),
        )
        return [entry for (entry,) in rows]

    def lease(self, code: str, present: frozenset[str], lease_ms: int) -> None:
        now = now_ms()
        self._db.execute("DELETE FROM leases WHERE code = ? AND ends_at_ms <= ?", (code, now))
        self._db.execute(
            "INSERT OR REPLACE INTO leases SELECT code, ?, ?, ? FROM tables WHERE code = ?",
            (self._replica, now + lease_ms, json.dumps(sorted(present)), code),
        )

    def release(self, code: str) -> None:
        self._db.execute("DELETE FROM leases WHERE code = ? AND replica = ?", (code, self._replica))

    def attendance(self, code: str) -> Attendance | None:
        rows = self._db.execute(
            "SELECT commit_id, coalesce(present, '[]') FROM tables LEFT JOIN leases"
            " ON leases.code = tables.code AND replica != :replica AND ends_at_ms > :now"
            " WHERE tables.code = :code AND expires_at_ms > :now",
            {"code": code, "replica": self._replica, "now": now_ms()},
        ).fetchall()
        if not rows:
            return None
        elsewhere = frozenset(who for _, present in rows for who in json.loads(present))
        return Attendance(rows[0][0], elsewhere)

    def written_by_others(self) -> bool:
        """Whether another process has written since the last time that this was asked."""
        before, self._data_version = self._data_version, self._number("PRAGMA data_version")
        return before != self._data_version

    def sweep(self) -> None:
        self._db.execute(
            "DELETE FROM tables WHERE code IN"
            " (SELECT code FROM tables WHERE expires_at_ms <= ? LIMIT ?)",
            (now_ms(), SWEEP_SIZE),
        )

    def ping(self) -> None:
        self._db.execute("SELECT 1 FROM tables LIMIT 1").fetchall()

    def close(self) -> None:
        self._db.close()
