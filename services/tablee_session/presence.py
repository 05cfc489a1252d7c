"""Who is connected to one table, on any replica, and since when the others are not."""

from tablee_session import frames
from tablee_session.table import HolderId, Table


class Presence:
    def __init__(self, away_ms: int) -> None:
        self._away_ms = away_ms
        self._present: frozenset[str] = frozenset()
        # Counted from when this replica noticed, so that our own downtime is nobody's absence.
        self._absent_since: dict[HolderId, int] = {}
        self._away: set[HolderId] = set()
        self._hostless_since: int | None = None
        self._now_ms = 0

    def observe(self, table: Table, present: frozenset[str], now_ms: int) -> None:
        self._now_ms = now_ms
        self._present = present
        self._absent_since = {
            key: self._absent_since.get(key, now_ms) for key in table.holders if key not in present
        }
        self._away = {key for key, since in self._absent_since.items() if self._is_old(since)}
        if self._has_host(table):
            self._hostless_since = None
        elif self._hostless_since is None:
            self._hostless_since = now_ms

    def is_present(self, holder: HolderId | None) -> bool:
        return holder in self._present

    def is_away(self, holder: HolderId | None) -> bool:
        return holder in self._away

    def heir(self, table: Table) -> HolderId | None:
        """Who should become a host: the next connected player, if every host left or is away."""
        waited = self._hostless_since is not None and self._is_old(self._hostless_since)
        if self._has_host(table) or (_hosts(table) and not waited):
            return None
        order = [seat.number for seat in table.seats]
        last_host = max(map(order.index, table.host_seats()), default=0)
        holders = map(table.holder_of, order[last_host:] + order[:last_host])
        return next(filter(self.is_present, holders), None)

    def next_change_ms(self) -> int | None:
        """When an absence will next have lasted long enough to matter."""
        starts = [*self._absent_since.values(), self._hostless_since]
        recent = [since for since in starts if since is not None and not self._is_old(since)]
        return min(recent) + self._away_ms if recent else None

    def frame(self, table: Table) -> bytes:
        seats = {key: one.seat for key, one in table.holders.items() if one.seat is not None}
        return frames.presence(
            sorted(seat for key, seat in seats.items() if self.is_present(key)),
            sorted(seat for key, seat in seats.items() if self.is_away(key)),
        )

    def _is_old(self, since_ms: int) -> bool:
        return self._now_ms - since_ms >= self._away_ms

    def _has_host(self, table: Table) -> bool:
        return any(map(self.is_present, _hosts(table)))


def _hosts(table: Table) -> list[HolderId]:
    # The TV that made a table may have no mouse, so it cannot be the only host.
    return [
        key
        for key, holder in table.holders.items()
        if holder.host and (holder.seat is not None or not table.shared_screen)
    ]
