"""The sockets that watch one table through this replica, and what each is sent."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from tablee_proto.close_code import CloseCode
from tablee_proto.frames import error_frame
from tablee_proto.refusal import Code, Refused
from tablee_proto.v1.rules_pb2 import Outcome, Showing
from tablee_proto.v1.session_pb2 import Delivery
from tablee_runtime.clock import now_ms
from tablee_runtime.outbox import Outbox
from tablee_session import frames
from tablee_session.limits import MAX_SPECTATORS
from tablee_session.table import HolderId, Table, no_such_table


@dataclass(eq=False, slots=True)
class Watcher:
    """One socket."""

    outbox: Outbox[Delivery]
    socket: int
    # Its tokens, and the seat of each once that is known.
    holders: dict[HolderId, int | None]
    # What it was last sent of these.
    you: bytes = b""
    presence: bytes = b""
    told_to_wait: bool = False

    def send(self, frame: bytes, answers: int = 0, close_code: int = 0) -> None:
        self.outbox.put(
            Delivery(sockets=(self.socket,), frame=frame, answers=answers, close_code=close_code)
        )


def broadcast(watchers: Iterable[Watcher], frame: bytes) -> None:
    by_gateway: dict[Outbox[Delivery], list[int]] = {}
    for watcher in watchers:
        by_gateway.setdefault(watcher.outbox, []).append(watcher.socket)
    for outbox, sockets in by_gateway.items():
        outbox.put(Delivery(sockets=sockets, frame=frame))


class Audience:
    def __init__(self) -> None:
        # A socket is a newcomer until its first snapshot.
        self.newcomers: list[Watcher] = []
        self.watchers: list[Watcher] = []
        self._private_views: Mapping[int, bytes] = {}

    def __bool__(self) -> bool:
        return bool(self.watchers or self.newcomers)

    def present(self) -> frozenset[HolderId]:
        return frozenset(holder for watcher in self.watchers for holder in watcher.holders)

    def seats(self) -> set[int]:
        held = (seat for watcher in self.watchers for seat in watcher.holders.values())
        return {seat for seat in held if seat is not None}

    def remove(self, watcher: Watcher) -> None:
        for group in (self.newcomers, self.watchers):
            if watcher in group:
                group.remove(watcher)

    def admit(self, arrivals: list[Watcher], table: Table) -> list[Watcher]:
        """Make watchers of those who are still here and for whom there is room."""
        admitted = []
        spectators = sum(not watcher.holders for watcher in self.watchers)
        for watcher in filter(self.newcomers.__contains__, arrivals):
            self.newcomers.remove(watcher)
            if watcher.holders.keys().isdisjoint(table.holders):
                spectators += 1
                if spectators > MAX_SPECTATORS:
                    crowded = Refused(Code.RATE_LIMITED, "too many screens watch this table")
                    watcher.send(error_frame(crowded), close_code=CloseCode.CROWDED)
                    continue
            admitted.append(watcher)
        self.watchers += admitted
        return admitted

    def show_snapshot(self, watchers: list[Watcher], table: Table, showing: Showing) -> None:
        self._private_views = dict(showing.private_views)
        frame = frames.snapshot(table.version, now_ms(), frames.public_table(table), showing.view)
        for watcher in watchers:
            watcher.you = self._you(watcher, table)
            watcher.send(frames.with_member(frame, b"you", watcher.you))

    def show_update(self, before: Table, table: Table, outcome: Outcome | None) -> None:
        earlier_views = self._private_views
        if outcome is None:
            frame = frames.update(table.version, b"[]", b"{}")
        else:
            frame = frames.update(table.version, outcome.events, outcome.patch)
            self._private_views = dict(outcome.private_views)
        same_company = table.company() == before.company()
        if not same_company and (public := frames.public_table(table)) != frames.public_table(
            before
        ):
            frame = frames.with_member(frame, b"table", public)
        affected = {
            seat for seat, view in self._private_views.items() if view != earlier_views.get(seat)
        }
        unconcerned = []
        for watcher in self.watchers:
            unaffected = same_company and affected.isdisjoint(watcher.holders.values())
            if unaffected or (you := self._you(watcher, table)) == watcher.you:
                unconcerned.append(watcher)
            else:
                watcher.you = you
                watcher.send(frames.with_member(frame, b"you", you))
        broadcast(unconcerned, frame)

    def show_presence(self, frame: bytes) -> None:
        unaware = [watcher for watcher in self.watchers if watcher.presence != frame]
        for watcher in unaware:
            watcher.presence = frame
        broadcast(unaware, frame)

    def ask_newcomers_to_wait(self, reason: Refused) -> None:
        for watcher in self.newcomers:
            if not watcher.told_to_wait:
                watcher.told_to_wait = True
                watcher.send(error_frame(reason))

    def dismiss(self) -> None:
        for watcher in self.watchers + self.newcomers:
            watcher.send(error_frame(no_such_table()), close_code=CloseCode.NO_SUCH_TABLE)
        self.watchers, self.newcomers = [], []

    def _you(self, watcher: Watcher, table: Table) -> bytes:
        """A watcher's `you`, once it has been told of any token that is not valid."""
        holders = []
        for key, seat in list(watcher.holders.items()):
            if holder := table.holders.get(key):
                watcher.holders[key] = holder.seat
                holders.append(holder)
            else:
                del watcher.holders[key]
                watcher.send(_invalid_token(table, seat))
        return frames.you(holders, self._private_views)


def _invalid_token(table: Table, former_seat: int | None) -> bytes:
    refusal = Refused(Code.FORBIDDEN, "this token is not valid at this table")
    if former_seat is None:
        return error_frame(refusal)
    reason = "moved" if table.holder_of(former_seat) else "removed"
    return error_frame(refusal, seat=former_seat, reason=reason)
