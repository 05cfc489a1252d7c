"""The seats whose question a step withdraws, so that their late answers are stale."""

from games.payday.tests.position import ANNE, BOB, CLEO, PINBALL, Position, auction
from tablee.in_process import Room
from tablee.testing.wire import UNDO
from tablee_proto.v1 import rules_pb2 as pb
from tests.rules.potluck import POTLUCK, Bring
from tests.rules.toy import Answer, Consult, Pay, Poll, Splurge, Toy, ToyRoom, Wave


def room_at(position):
    room = Room(position.match.game, dict.fromkeys(position.state.players, pb.DRIVER_PERSON))
    room.outcome.state, room.now = position.match.dump(), 0
    return room


def test_undoing_a_question_withdraws_it_from_those_who_were_asked():
    for question, asked in (Poll(), [1, 2]), (Consult(2), [2]), (Pay(20), []):
        room = ToyRoom()
        room.move(0, question)
        assert room.move(0, UNDO).withdrawn == asked


def test_an_undo_that_brings_an_earlier_question_back_withdraws_the_later_one():
    class AskingAgain(Toy):
        def apply(self, play, seat, command):
            super().apply(play, seat, command)
            if command == Wave():
                play.new_question()

    room = ToyRoom(game=AskingAgain())
    room.move(0, Poll())
    room.move(0, Wave())
    assert room.move(0, UNDO).withdrawn == [1, 2]


def test_an_undo_withdraws_what_it_offered_to_a_seat_that_nobody_waited_for():
    class Bazaar(Toy):
        def actions(self, state, seat):
            on_sale = [Splurge.action(cost=100 - state.cash[0])] if seat == 2 else []
            return [*super().actions(state, seat), *on_sale]

    room = ToyRoom(game=Bazaar())
    room.move(0, Pay(20))
    assert room.move(0, UNDO).withdrawn == [2]


def test_an_answer_and_its_undo_leave_the_others_answers_good():
    polled = ToyRoom()
    polled.move(0, Poll())
    for room, answer in [
        (polled, Answer()),
        (Room(POTLUCK, dict.fromkeys(range(3), pb.DRIVER_PERSON)), Bring("pie")),
        (room_at(auction({}, {})), {"type": "bid", "amount": 600}),
        (room_at(Position({}, {}, {}).land_on(30)), {"type": "enter_lottery", "number": 3}),
    ]:
        assert room.move(1, answer).withdrawn == []
        assert room.move(1, UNDO).withdrawn == []


def test_an_auction_is_withdrawn_by_its_undo_and_by_its_sellers_leaving():
    room = room_at(auction({}, {}))
    assert room.move(ANNE, UNDO).withdrawn == [BOB, CLEO]
    room.move(ANNE, {"type": "auction", "card": PINBALL})
    assert room.move(ANNE, {"type": "resign"}).withdrawn == [BOB, CLEO]


def test_the_last_round_withdraws_a_repayment_but_a_pause_withdraws_nothing():
    room = room_at(Position({"new_loans": 1}).land_on(31))
    assert room.signal(pb.SIGNAL_PAUSE).withdrawn == []
    assert room.signal(pb.SIGNAL_RESUME).withdrawn == []
    assert room.signal(pb.SIGNAL_LAST_ROUND).withdrawn == [ANNE]
