import msgspec
import pytest

from tablee_proto.refusal import Refused
from tablee_session import seating
from tablee_session.limits import MOVE_CODE_MS
from tablee_session.table import FORMAT, Finished, Play, Setup, Table, read_table


def table_with_lea():
    table = Table(FORMAT, "BCDFGH", Setup("payday", b"{}", 2, 6), False, {}, 0, 0)
    seating.join(table, "Léa", "old")
    return table


def test_a_move_code_works_until_it_is_five_minutes_old():
    table = table_with_lea()
    seating.offer_move(table.holders["old"], now_ms=0)
    code = table.holders["old"].move_code.code
    with pytest.raises(Refused, match="forbidden"):
        seating.claim(table, code, "new", now_ms=MOVE_CODE_MS)
    seating.claim(table, code, "new", now_ms=MOVE_CODE_MS - 1)
    assert list(table.holders) == ["new"]


def test_a_freed_colour_is_given_again_but_never_a_seat_number():
    table = table_with_lea()
    seating.add_bot(table, "easy")
    seating.release(table, table.seat(0))
    seating.join(table, "Tom", "tom")
    assert [(seat.number, seat.colour) for seat in table.seats] == [(1, 1), (2, 0)]


def test_a_table_of_a_later_format_is_left_alone():
    with pytest.raises(Refused, match="newer release"):
        read_table(msgspec.msgpack.encode({"format": FORMAT + 1}))


def test_a_copy_shares_nothing_that_can_change():
    def changeable_parts(value):
        if isinstance(value, msgspec.Struct):
            own = [] if value.__struct_config__.frozen else [id(value)]
            inner = msgspec.structs.astuple(value)
        elif isinstance(value, dict | list):
            own, inner = [id(value)], value.values() if isinstance(value, dict) else value
        else:
            return set()
        return set(own).union(*map(changeable_parts, inner))

    table = table_with_lea()
    seating.offer_move(table.holders["old"], now_ms=0)
    table.play, table.finished = Play(began_at=1), Finished(1, b"{}")
    copy = table.copy()
    assert copy == table
    assert not changeable_parts(copy) & changeable_parts(table)
