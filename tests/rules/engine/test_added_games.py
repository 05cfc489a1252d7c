"""What the manual lets a game's author write, and the built-in games happen not to."""

import json

import pytest

from tablee.testing.play import check_books
from tablee.testing.wire import UNDO, replay_of
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import BANK, Amount, Command, Range, Transfer
from tablee_rules.engine.editions import FIRST_EDITION
from tablee_rules.engine.log import Entry
from tablee_rules.engine.prices import Prices
from tests.rules.toy import Toy, ToyRoom
from tests.rules.wire import refused, view


class Collect(Command, frozen=True):
    optional_fields = ("note",)
    amount: Amount = 10
    note: str = ""


class Grant(Transfer, kw_only=True):
    reason: str = "welfare"
    note: str


class Welfare(Toy):
    command_type = Toy.command_type | Collect

    def __init__(self, **offer):
        self.offer = Collect.action(**offer)

    def actions(self, state, seat):
        return [self.offer, *super().actions(state, seat)]

    def apply(self, play, seat, command):
        if isinstance(command, Collect):
            play.book(Grant(BANK, seat, command.amount, note=command.note))
        super().apply(play, seat, command)


def test_a_field_that_the_action_does_not_mention_keeps_its_default():
    room = ToyRoom(game=Welfare())
    with refused("illegal", match="`amount`"):
        room.move(0, Collect(999_999_999))
    room.move(0, {"type": "collect"})
    room.move(0, {"type": "collect", "amount": 10, "note": "thanks"})
    assert view(room)["cash"]["0"] == 120
    room.play_out()
    assert replay_of(room).to_the_end().winners == [0]


@pytest.mark.parametrize("offer", [{"amount": 30}, {"choices": {"amount": Range(10, 30)}}])
def test_an_action_may_give_such_a_field_another_value(offer):
    room = ToyRoom(game=Welfare(**offer))
    room.move(0, Collect(30))
    assert view(room)["cash"]["0"] == 130


def test_a_game_in_progress_refuses_it_too_although_its_log_may_hold_one():
    match = ToyRoom(game=Welfare()).match
    match.common.engine_edition = FIRST_EDITION
    with refused("illegal"):
        match.play(Entry(0, 0, 0, command=Collect(500)), Prices())
    match.is_replay = True
    match.play(Entry(0, 0, 0, command=Collect(500)), Prices())
    assert match.state.cash[0] == 600


def test_a_subclass_of_transfer_is_paid_back_by_an_undo():
    room = ToyRoom(game=Welfare())
    assert json.loads(room.move(0, Collect()).events)[0]["type"] == "grant"
    refund = {"type": "transfer", "from": 0, "to": "bank", "amount": 10, "reason": "undo"}
    assert json.loads(room.move(0, UNDO).events)[1:] == [refund]
    check_books(room)


def test_a_game_that_ends_at_the_last_round_waits_for_the_end_of_a_pause():
    class Abrupt(Toy):
        make_last_round = Toy.__base__.make_last_round

    room = ToyRoom(game=Abrupt())
    room.signal(pb.SIGNAL_PAUSE)
    room.signal(pb.SIGNAL_LAST_ROUND)
    assert (room.finished, view(room)["paused"], view(room)["last_round"]) == (False, True, True)
    room.signal(pb.SIGNAL_RESUME)
    assert replay_of(room).to_the_end().reason == "ended_by_host"
