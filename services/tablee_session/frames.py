"""What clients are sent. The rules' and the market's JSON goes in without being parsed."""

from collections.abc import Iterable, Mapping

from msgspec import Raw, Struct
from msgspec.json import encode

from tablee_proto import market_clock
from tablee_proto.v1.market_pb2 import MarketClock, Quotes
from tablee_session.table import Holder, Level, MoveCode, Table

_NO_ACTIONS = b'{"actions":[]}'


class _Seat(Struct, omit_defaults=True):
    seat: int
    name: str
    bot: bool
    colour: int
    level: Level | None = None
    stand_in: bool = False
    left: bool = False


class _You(Struct, omit_defaults=True):
    host: bool
    seats: dict[int, Raw]
    moves: dict[int, MoveCode] = {}


def public_table(table: Table) -> bytes:
    seats = [
        _Seat(s.number, s.name, bool(s.level), s.colour, s.level, bool(s.stand_in), s.left)
        for s in table.seats
    ]
    return encode(
        {
            "code": table.code,
            "game": table.setup.game,
            "options": Raw(table.setup.options),
            "status": table.status,
            "min_seats": table.setup.min_seats,
            "max_seats": table.setup.max_seats,
            "games": table.games,
            "hosts": table.host_seats(),
            "seats": seats,
        }
    )


def you(holders: Iterable[Holder], private_views: Mapping[int, bytes]) -> bytes:
    you = _You(host=False, seats={})
    for holder in holders:
        you.host |= holder.host
        if holder.seat is not None:
            you.seats[holder.seat] = Raw(private_views.get(holder.seat, _NO_ACTIONS))
            if holder.move_code:
                you.moves[holder.seat] = holder.move_code
    return encode(you)


def snapshot(version: int, now_ms: int, table: bytes, view: bytes) -> bytes:
    head = b'{"type":"snapshot","version":%d,"now":%d,"table":%b,"view":%b}'
    return head % (version, now_ms, table, view)


def update(version: int, events: bytes, patch: bytes) -> bytes:
    return b'{"type":"update","version":%d,"events":%b,"patch":%b}' % (version, events, patch)


def with_member(json_object: bytes, name: bytes, value: bytes) -> bytes:
    """Add a member to an encoded object that already has some."""
    return b'%b,"%b":%b}' % (json_object[:-1], name, value)


def ack(request_id: str, version: int) -> bytes:
    return encode({"type": "ack", "id": request_id, "version": version})


def presence(seats: list[int], away: list[int]) -> bytes:
    return encode({"type": "presence", "seats": seats, "away": away})


def quotes(current: Quotes, clock: MarketClock, now_ms: int) -> bytes:
    return encode(
        {
            "type": "quotes",
            "tick": current.tick,
            "next_in_ms": market_clock.next_change_in_ms(clock, now_ms),
            "closed": market_clock.is_closed(clock, now_ms),
            "prices": Raw(current.prices),
            "headlines": Raw(current.headlines or b"[]"),
        }
    )
