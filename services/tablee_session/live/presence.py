"""Who is connected to one table, on any replica, and whom it has waited too long for.

Times count from when this replica noticed, so that our own downtime is nobody's absence.
"""

from tablee_session.output import frames
from tablee_session.table.model import Holder, Role, Table


class Presence:
    def __init__(self, away_ms: int) -> None:
        self.present: frozenset[str] = frozenset()
        # Those who have been absent for `away_ms`.
        self.away: list[Holder] = []
        # The seats that are not away, but have kept play waiting for `away_ms`.
        self.idle: list[int] = []
        self._away_ms = away_ms
        self._absent_since: dict[Holder, int] = {}
        self._playable_since_ms: int | None = None
        self._now_ms = 0

    def observe(self, table: Table, present: frozenset[str], now_ms: int) -> None:
        self.present, self._now_ms = present, now_ms
        if self._playable_since_ms is None:
            self._playable_since_ms = now_ms
        holders = [player.holder for player in table.players if player.holder]
        holders += table.holders_with(Role.HOST)
        self._absent_since = {
            holder: self._absent_since.get(holder, now_ms)
            for holder in holders
            if holder not in present
        }
        self.away = [one for one, since in self._absent_since.items() if self._is_long_ago(since)]
        self.idle = [
            seat
            for seat, since in self._awaited_since(table).items()
            if self._is_long_ago(since) and table.player_at(seat).holder not in self.away
        ]

    def restart_waits(self) -> None:
        """Play was impossible, so nobody has kept it waiting."""
        self._playable_since_ms = None

    def next_change_ms(self, table: Table) -> int | None:
        """When an absence or a wait will next have lasted long enough to matter."""
        starts = (*self._absent_since.values(), *self._awaited_since(table).values())
        recent = [since for since in starts if not self._is_long_ago(since)]
        return min(recent) + self._away_ms if recent else None

    def frame(self, table: Table) -> bytes:
        return frames.presence(
            sorted(player.seat for player in table.players if player.holder in self.present),
            sorted(player.seat for player in table.players if player.holder in self.away),
            sorted(self.idle),
        )

    def _awaited_since(self, table: Table) -> dict[int, int]:
        awaited = table.match.awaited_since if table.match else {}
        return {seat: max(since, self._playable_since_ms or 0) for seat, since in awaited.items()}

    def _is_long_ago(self, time_ms: int) -> bool:
        return self._now_ms - time_ms >= self._away_ms
