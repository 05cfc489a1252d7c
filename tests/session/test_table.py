"""The pure changes to a table."""

import msgspec
import pytest

from tablee_proto.refusal import Refused
from tablee_proto.wire.requests import Claim
from tablee_session.table import seat_offers, seating
from tablee_session.table.formats import FORMAT, decode_table, encode_table
from tablee_session.table.model import Role, SeatOffer, Setup, Table


def table_with_lea():
    table = Table(FORMAT, "BCDFGH", Setup("payday", b"{}", 2, 6), changed_ms=0)
    seating.join(table, "Léa", "old")
    return table


def test_a_move_code_works_until_it_expires():
    table = table_with_lea()
    table.put(msgspec.structs.replace(table.player_at(0), offer=SeatOffer("BBBBBB", 500, "old")))
    late = msgspec.structs.replace(table)
    seat_offers.claim(late, Claim("BBBBBB"), "new", now_ms=500)
    assert late.player_at(0).holder == "old"
    with pytest.raises(Refused, match="forbidden"):
        seat_offers.claim(late, Claim("BBBBBB"), "new", now_ms=499)
    seat_offers.claim(table, Claim("BBBBBB"), "new", now_ms=499)
    assert (table.knows("old"), table.player_at(0).holder) == (False, "new")


def test_a_freed_colour_is_given_again_but_never_a_seat_number():
    table = table_with_lea()
    seating.add_bot(table, "easy")
    seating.release(table, table.player_at(0), "old")
    seating.join(table, "Tom", "tom")
    assert [(player.seat, player.colour) for player in table.players] == [(1, 1), (2, 0)]


def test_a_table_of_a_later_format_is_left_alone():
    with pytest.raises(Refused, match="newer release"):
        decode_table(msgspec.msgpack.encode({"format": FORMAT + 1}))


def test_a_table_cut_short_anywhere_is_unreadable():
    table = table_with_lea()
    data = encode_table(table)
    assert decode_table(data) == table
    for length in range(len(data)):
        with pytest.raises(Refused, match="unreadable"):
            decode_table(data[:length])


def format_1(status, holders, shared_screen=False):
    seats = [
        {"number": 0, "name": "Léa", "colour": 0},
        {"number": 1, "name": "Tom", "colour": 1},
        {"number": 2, "name": "Max", "colour": 2, "level": "hard"},
        {"number": 3, "name": "Bip", "colour": 3, "level": "hard"},
    ]
    setup = {"game": "payday", "options": b"{}", "min_seats": 2, "max_seats": 6}
    old = {"format": 1, "code": "BCDFGH", "setup": setup, "shared_screen": shared_screen}
    old |= {"holders": holders, "changed_ms": 5, "touched_ms": 5, "version": 9, "status": status}
    old |= {"seats": seats, "next_seat": 4, "games": 1, "play": None, "finished": None}
    return decode_table(msgspec.msgpack.encode(old))


@pytest.mark.parametrize(
    ("shared_screen", "roles"),
    [(False, [["maker"], ["tom"], []]), (True, [["lea"], ["tom"], ["maker"]])],
)
def test_a_guest_whom_the_first_release_made_a_host_is_an_acting_host(shared_screen, roles):
    holders = {
        "maker": {"host": True},
        "tom": {"seat": 1, "host": True, "accepted": {"a": 7}},
        "lea": {"seat": 0, "host": shared_screen, "move_code": {"code": "BBBBBB", "expires_at": 9}},
    }
    table = format_1("playing", holders, shared_screen)
    assert [table.holders_with(role) for role in Role] == roles
    assert table.verdicts["tom"] == {"a": 7}
    assert table.player_at(0).offer == SeatOffer("BBBBBB", 9, "lea")


def test_a_podium_of_the_first_release_shows_the_order_that_its_rematch_would_have_played():
    table = format_1("finished", {"maker": {"host": True}})
    assert [player.name for player in table.seated()] == ["Tom", "Bip", "Léa"]


def test_a_table_of_the_second_release_that_is_damaged_is_unreadable():
    with pytest.raises(Refused, match="damaged"):
        decode_table(msgspec.msgpack.encode({"format": 2, "hosts": [7]}))


def test_a_host_who_asked_for_a_move_code_under_the_second_release_moves_with_their_role():
    offer = {"code": "BBBBBB", "expires_at": 9, "made_by": "lea", "with_host": "maker"}
    lea = {"seat": 0, "name": "Léa", "colour": 0, "holder": "lea", "on_device_of": "maker"}
    setup = {"game": "payday", "options": b"{}", "min_seats": 2, "max_seats": 6}
    old = {"format": 2, "code": "BCDFGH", "setup": setup, "changed_ms": 5, "next_seat": 1}
    old |= {"players": [lea | {"offer": offer}], "hosts": ["maker", "operator"]}
    table = decode_table(msgspec.msgpack.encode(old))
    seat_offers.claim(table, Claim("BBBBBB"), "new", now_ms=8)
    assert table.holders_with(Role.HOST) == ["operator", "new"]
