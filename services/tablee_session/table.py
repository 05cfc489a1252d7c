"""A table as it is stored: everything about it but its logs and who is connected."""

from enum import StrEnum
from typing import Literal, NewType, Self

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from tablee_proto.refusal import Code, Refused
from tablee_runtime.errors import Outage
from tablee_session.limits import REMEMBERED_IDS

FORMAT = 1

# The hash of a token. Tokens themselves are never kept.
HolderId = NewType("HolderId", str)
Level = Literal["easy", "hard"]


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    FINISHED = "finished"


class StandIn(StrEnum):
    # Until the player takes the seat back.
    ASKED = "asked"
    # Until the player reconnects.
    AWAY = "away"


class Seat(Struct, omit_defaults=True, gc=False):
    number: int
    name: str
    colour: int
    # A bot's level; None for a person.
    level: Level | None = None
    stand_in: StandIn | None = None
    # Removed after a game, and kept until the next so that the podium stays whole.
    left: bool = False


class MoveCode(Struct, frozen=True):
    code: str
    expires_at: int


class Holder(Struct, omit_defaults=True):
    """What one token may do."""

    seat: int | None = None
    host: bool = False
    # The version that each of its latest requests was stored as, oldest first.
    accepted: dict[str, int] = {}
    move_code: MoveCode | None = None

    def remember(self, request_id: str, version: int) -> None:
        self.accepted[request_id] = version
        if len(self.accepted) > REMEMBERED_IDS:
            del self.accepted[next(iter(self.accepted))]


class Setup(Struct, frozen=True):
    game: str
    options: bytes
    min_seats: int
    max_seats: int


class Play(Struct):
    """The game being played or just finished, as the rules last left it."""

    began_at: int
    # By seat, the version at which it last acted.
    acted_at: dict[int, int] = {}
    state: bytes = b""
    wake_at_ms: int = 0
    counting_down: bool = False
    # A serialised `Exchange`, or nothing.
    exchange: bytes = b""


class Finished(Struct, frozen=True):
    log_number: int
    # The record as JSON, all but its log.
    summary: bytes


class Table(Struct):
    format: int
    code: str
    setup: Setup
    shared_screen: bool
    holders: dict[HolderId, Holder]
    # The time of the latest change, and of the latest that a person made.
    changed_ms: int
    touched_ms: int
    version: int = 0
    status: Status = Status.LOBBY
    seats: list[Seat] = []
    next_seat: int = 0
    # Games started, which is also the number of the current log.
    games: int = 0
    play: Play | None = None
    finished: Finished | None = None

    def copy(self) -> Self:
        """A copy that shares only what is frozen."""
        return replace(
            self,
            seats=[replace(seat) for seat in self.seats],
            holders={
                key: replace(holder, accepted=holder.accepted.copy())
                for key, holder in self.holders.items()
            },
            play=self.play and replace(self.play, acted_at=self.play.acted_at.copy()),
        )

    def company(self) -> object:
        """All that clients are told of the table itself. It is the same after most moves."""
        rights = [(key, holder.host, holder.move_code) for key, holder in self.holders.items()]
        return self.status, self.games, self.seats, rights

    def seat(self, number: int) -> Seat:
        for seat in self.seats:
            if seat.number == number:
                return seat
        raise Refused(Code.ILLEGAL, "there is no such seat")

    def holder_of(self, seat: int) -> HolderId | None:
        return next((key for key, holder in self.holders.items() if holder.seat == seat), None)

    def host_seats(self) -> list[int]:
        return [one.seat for one in self.holders.values() if one.host and one.seat is not None]

    def require(self, status: Status) -> None:
        if self.status is status:
            return
        if status is Status.LOBBY:
            raise Refused(Code.ALREADY_STARTED, "the game has started")
        raise Refused(Code.ILLEGAL, f"the table's status is {self.status}, not {status}")


class _Header(Struct):
    format: int


encode_table = msgspec.msgpack.Encoder().encode


def read_table(record: bytes) -> Table:
    if msgspec.msgpack.decode(record, type=_Header).format != FORMAT:
        raise Outage("this table was stored by a newer release")
    return msgspec.msgpack.decode(record, type=Table)


def no_such_table() -> Refused:
    return Refused(Code.NO_SUCH_TABLE, "no table has this code, or it has expired")
