"""Who sits where, and which token holds the seat."""

import itertools
import secrets

from tablee_proto.refusal import Code, Refused
from tablee_proto.table_code import code_from, read_code
from tablee_session.limits import MOVE_CODE_MS
from tablee_session.names import BOT_NAMES, likeness
from tablee_session.table import Holder, HolderId, Level, MoveCode, Seat, StandIn, Status, Table


def join(table: Table, name: str, holder: HolderId) -> None:
    _require_room(table)
    if _is_taken(table, name):
        raise Refused(Code.NAME_TAKEN, "someone at the table has this name")
    host = table.shared_screen and not table.host_seats()
    table.holders[holder] = Holder(seat=_add_seat(table, name, None), host=host)


def add_bot(table: Table, level: Level) -> None:
    _require_room(table)
    _add_seat(table, next(name for name in BOT_NAMES if not _is_taken(table, name)), level)


def reorder(table: Table, numbers: list[int]) -> None:
    if table.status is Status.PLAYING:
        raise Refused(Code.ALREADY_STARTED, "the order is fixed during a game")
    if sorted(numbers) != sorted(seat.number for seat in table.seats):
        raise Refused(Code.ILLEGAL, "the order must name every seat once")
    table.seats = [table.seat(number) for number in numbers]


def shuffle(table: Table) -> None:
    numbers = [seat.number for seat in table.seats]
    reorder(table, secrets.SystemRandom().sample(numbers, len(numbers)))


def rotate_for_rematch(table: Table) -> None:
    """Those who left give up their seats, unless the game needs their bots to make up numbers."""
    table.seats = table.seats[1:] + table.seats[:1]
    for seat in list(table.seats):
        if seat.left and len(table.seats) > table.setup.min_seats:
            table.seats.remove(seat)
        seat.left = False
        if seat.stand_in is StandIn.ASKED:
            seat.stand_in = None


def release(table: Table, seat: Seat) -> None:
    """Take a seat from its person. Outside the lobby it stays, as a bot's."""
    if holder := table.holder_of(seat.number):
        del table.holders[holder]
    if table.status is Status.LOBBY:
        table.seats.remove(seat)
        return
    seat.level = seat.level or "hard"
    seat.stand_in = None
    seat.left = table.status is Status.FINISHED


def offer_move(holder: Holder, now_ms: int) -> None:
    holder.move_code = MoveCode(code_from(secrets.token_bytes()), now_ms + MOVE_CODE_MS)


def claim(table: Table, typed_code: str, claimant: HolderId, now_ms: int) -> None:
    code = read_code(typed_code)
    for key, holder in table.holders.items():
        offer = holder.move_code
        if offer and offer.code == code and now_ms < offer.expires_at:
            del table.holders[key]
            table.holders[claimant] = Holder(holder.seat, holder.host)
            return
    raise Refused(Code.FORBIDDEN, "this move code is wrong, used or too old")


def _require_room(table: Table) -> None:
    table.require(Status.LOBBY)
    if len(table.seats) >= table.setup.max_seats:
        raise Refused(Code.TABLE_FULL, f"this game seats {table.setup.max_seats}")


def _is_taken(table: Table, name: str) -> bool:
    return any(likeness(seat.name) == likeness(name) for seat in table.seats)


def _add_seat(table: Table, name: str, level: Level | None) -> int:
    used = {seat.colour for seat in table.seats}
    colour = next(colour for colour in itertools.count() if colour not in used)
    seat = Seat(table.next_seat, name, colour, level)
    table.seats.append(seat)
    table.next_seat += 1
    return seat.number
