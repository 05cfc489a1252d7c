"""Tables as release 0.1.0 stored them."""

import msgspec
from msgspec import Struct

from tablee_proto.wire.table import Level, Status
from tablee_session.table import hosting, seating
from tablee_session.table.hosting import FROM_THE_START
from tablee_session.table.model import (
    FinishedMatch,
    Holder,
    Match,
    Player,
    Role,
    SeatOffer,
    Setup,
    StandInReason,
    Table,
)
from tablee_session.table.seating import BOT_NAMES


class _Seat(Struct):
    number: int
    name: str
    colour: int
    level: Level | None = None
    stand_in: StandInReason | None = None
    left: bool = False


class _MoveCode(Struct):
    code: str
    expires_at: int


class _Rights(Struct):
    seat: int | None = None
    host: bool = False
    accepted: dict[str, int] = {}
    move_code: _MoveCode | None = None


class _Play(Struct):
    began_at: int
    acted_at: dict[int, int]
    state: bytes
    wake_at_ms: int
    counting_down: bool
    exchange: bytes


class _Finished(Struct):
    log_number: int
    summary: bytes


class _Table(Struct):
    code: str
    setup: Setup
    shared_screen: bool
    holders: dict[Holder, _Rights]
    changed_ms: int
    version: int
    status: Status
    seats: list[_Seat]
    next_seat: int
    games: int
    play: _Play | None
    finished: _Finished | None


def upgrade(data: bytes) -> Table:
    old = msgspec.msgpack.decode(data, type=_Table)
    table = Table(
        format=1,
        code=old.code,
        setup=old.setup,
        changed_ms=old.changed_ms,
        version=old.version,
        status=old.status,
        players=tuple(_player(seat, old.holders) for seat in old.seats),
        next_seat=old.next_seat,
        verdicts={holder: rights.accepted for holder, rights in old.holders.items()},
        games=old.games,
    )
    if old.finished:
        table.finished = FinishedMatch(old.finished.log_number, old.finished.summary)
    if old.play:
        play = msgspec.structs.asdict(old.play)
        table.match = Match(**play, newcomers_from=old.next_seat, story_is_partial=True)
    _give_roles(table, old)
    if table.status is Status.FINISHED:
        # That release changed the order at the rematch.
        seating.end_game(table)
    return table


def _player(seat: _Seat, holders: dict[Holder, _Rights]) -> Player:
    holder = next((key for key, rights in holders.items() if rights.seat == seat.number), None)
    move = holder and holders[holder].move_code
    return Player(
        seat.number,
        seat.name,
        seat.colour,
        holder,
        seat.level,
        stand_in=seat.stand_in,
        offer=SeatOffer(move.code, move.expires_at, holder) if holder and move else None,
        vacated=seat.level is not None and seat.name not in BOT_NAMES,
        left=seat.left,
    )


def _give_roles(table: Table, old: _Table) -> None:
    """There was one kind of host: the creator, a TV's first guest, and whoever relieved them."""
    hosts = {holder: rights.seat for holder, rights in old.holders.items() if rights.host}
    creator = next(holder for holder, seat in hosts.items() if seat is None)
    guests = sorted((key for key in hosts if key != creator), key=lambda key: hosts[key] or 0)
    hosting.appoint(table, creator, Role.SCREEN if old.shared_screen else Role.HOST, FROM_THE_START)
    if old.shared_screen and guests:
        hosting.appoint(table, guests.pop(0))
    if guests:
        hosting.appoint(table, guests[-1], Role.ACTING)
