"""The statements that read and write tables. Everything here blocks."""

import sqlite3
from collections.abc import Callable, Sequence
from typing import Literal

from tablee_session.store.interface import (
    SPARE_BYTES,
    CodePage,
    Commit,
    Loaded,
    Peeked,
    TooManyTables,
)
from tablee_session.store.sqlite.clock import RunningClock

# Tables removed in one sweep, so that moves do not wait behind a day's worth of them.
SWEEP_SIZE = 100
# While nobody plays, the clock is saved this often. A crash gives tables at most that much longer.
CLOCK_SAVE_MS = 60_000
LARGEST_ROWID = 2**63 - 1

Journal = Literal["log", "story"]


class Database:
    def __init__(self, db: sqlite3.Connection, max_tables: int, max_paused: int) -> None:
        self._db = db
        self._max_tables = max_tables
        self._max_paused = max_paused
        self._clock_saved_ms = self._number("SELECT now_ms FROM clock")
        self._now_ms = RunningClock(self._clock_saved_ms).now_ms
        # A write has failed, and the disk has not shown since that it has room.
        self._maybe_full = False

    def _number(self, query: str, *values: object) -> int:
        return int(self._db.execute(query, values).fetchone()[0])

    def transact(self, writes: Sequence[Callable[[], object]] = ()) -> list[object]:
        """Run all the writes and save the clock in one transaction, with one sync of the disk."""
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                outcomes = [write() for write in writes]
                self._clock_saved_ms = self._now_ms()
                self._db.execute("UPDATE clock SET now_ms = ?", (self._clock_saved_ms,))
        except sqlite3.Error:
            self._maybe_full = True
            raise
        return outcomes

    def commit(self, commit: Commit) -> bool | TooManyTables:
        expiry = None if commit.lifetime_ms is None else self._now_ms() + commit.lifetime_ms
        write = self._create if commit.parent_id is None else self._follow
        outcome = write(commit, expiry)
        if outcome is True:
            self._write_journal("log", commit, commit.log_entry)
            self._write_journal("story", commit, commit.story_entry)
        return outcome

    def _create(self, commit: Commit, expiry: int | None) -> bool | TooManyTables:
        if self.load(commit.code):
            return False
        self._db.execute("DELETE FROM tables WHERE code = ?", (commit.code,))
        live = self._number("SELECT count(*) FROM tables WHERE expires_at_ms > ?", self._now_ms())
        if live >= self._max_tables:
            return TooManyTables()
        self._db.execute(
            "INSERT INTO tables VALUES (?, ?, ?, ?, ?)",
            (commit.code, commit.commit_id, commit.version, expiry, commit.data),
        )
        return True

    def _follow(self, commit: Commit, expiry: int | None) -> bool:
        new = (commit.commit_id, commit.version, commit.data, expiry)
        cursor = self._db.execute(
            "UPDATE tables SET commit_id = ?, version = ?, record = ?,"
            " expires_at_ms = coalesce(?, expires_at_ms)"
            " WHERE code = ? AND commit_id = ? AND expires_at_ms > ?",
            (*new, commit.code, commit.parent_id, self._now_ms()),
        )
        return cursor.rowcount == 1

    def _write_journal(self, journal: Journal, commit: Commit, entry: bytes | None) -> None:
        if commit.dropped_game is not None:
            self._db.execute(
                f"DELETE FROM {journal} WHERE code = ? AND log_number = ?",
                (commit.code, commit.dropped_game),
            )
        if entry is not None:
            self._db.execute(
                f"INSERT INTO {journal} VALUES (:code, :game,"
                f" (SELECT coalesce(max(position), 0) + 1 FROM {journal}"
                " WHERE code = :code AND log_number = :game), :entry)",
                {"code": commit.code, "game": commit.game_number, "entry": entry},
            )

    def load(self, code: str) -> Loaded | None:
        row = self._db.execute(
            "SELECT commit_id, record, expires_at_ms - :now FROM tables"
            " WHERE code = :code AND expires_at_ms > :now",
            {"code": code, "now": self._now_ms()},
        ).fetchone()
        return Loaded(*row) if row else None

    def read_journal(
        self, journal: Journal, code: str, game_number: int, start: int, count: int
    ) -> list[bytes]:
        """Stored positions begin at 1."""
        rows = self._db.execute(
            f"SELECT entry FROM {journal} JOIN tables USING (code)"
            " WHERE code = ? AND log_number = ? AND position > ? AND expires_at_ms > ?"
            " ORDER BY position LIMIT ?",
            (code, game_number, start, self._now_ms(), count),
        )
        return [entry for (entry,) in rows]

    def list_codes(self, cursor: int, count: int) -> CodePage:
        """Newest first. The cursor is the rowid of the page's first table."""
        # The + keeps SQLite off the index of expiries, with which it would sort every table.
        rows = self._db.execute(
            "SELECT rowid, code FROM tables WHERE rowid <= ? AND +expires_at_ms > ?"
            " ORDER BY rowid DESC LIMIT ?",
            (min(cursor or LARGEST_ROWID, LARGEST_ROWID), self._now_ms(), count + 1),
        ).fetchall()
        next_cursor = rows[count][0] if len(rows) > count else 0
        return CodePage([code for _, code in rows[:count]], next_cursor)

    def peek(self, codes: list[str]) -> list[Peeked]:
        return [
            Peeked(code, loaded.data, loaded.lifetime_ms, frozenset())
            for code in codes
            if (loaded := self.load(code))
        ]

    def reserve_pause(self, code: str, lifetime_ms: int) -> bool:
        now = self._now_ms()
        taken, own = self._db.execute(
            "SELECT count(*), max(code = ?) FROM pauses WHERE expires_at_ms > ?", (code, now)
        ).fetchone()
        if not own and taken >= self._max_paused:
            return False
        self._db.execute("INSERT OR REPLACE INTO pauses VALUES (?, ?)", (code, now + lifetime_ms))
        return True

    def release_pause(self, code: str) -> None:
        self._db.execute("DELETE FROM pauses WHERE code = ?", (code,))

    def add_to_quota(self, quota: int, code: str) -> None:
        self._db.execute(
            "INSERT OR REPLACE INTO quotas SELECT code, ? FROM tables WHERE code = ?", (quota, code)
        )

    def read_quota(self, quota: int) -> list[str]:
        rows = self._db.execute(
            "SELECT code FROM quotas JOIN tables USING (code)"
            " WHERE quota = ? AND expires_at_ms > ?",
            (quota, self._now_ms()),
        )
        return [code for (code,) in rows]

    def keep_up(self) -> None:
        """Sweep and save the clock, but leave the disk alone until one of the two is due."""
        now = self._now_ms()
        [first_expiry] = self._db.execute(
            "SELECT min(expiry) FROM (SELECT min(expires_at_ms) AS expiry FROM tables"
            " UNION ALL SELECT min(expires_at_ms) FROM pauses)"
        ).fetchone()
        if first_expiry is None:
            return
        if now >= min(first_expiry, self._clock_saved_ms + CLOCK_SAVE_MS):
            self.transact([self._sweep])

    def _sweep(self) -> None:
        for name in ("tables", "pauses"):
            self._db.execute(
                f"DELETE FROM {name} WHERE code IN"
                f" (SELECT code FROM {name} WHERE expires_at_ms <= ? LIMIT ?)",
                (self._now_ms(), SWEEP_SIZE),
            )

    def try_room(self) -> None:
        """Only a write tells whether a quota, or a limit on a file's size, has been lifted."""
        if self._maybe_full:
            self.transact([self._write_ballast])
            self._maybe_full = False

    def _write_ballast(self) -> None:
        ballast = self._db.execute("INSERT INTO clock VALUES (zeroblob(?))", (SPARE_BYTES,))
        self._db.execute("DELETE FROM clock WHERE rowid = ?", (ballast.lastrowid,))
