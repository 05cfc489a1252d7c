import json

import pytest

from games.payday.tests.position import auction
from tablee.testing.wire import event_types, logged
from tablee_proto import market_clock
from tablee_proto.v1 import rules_pb2 as pb
from tablee_proto.v1.rules_pb2 import DRIVER_EASY, DRIVER_PERSON
from tablee_rules.engine import Hidden
from tablee_rules.engine.replay import Replay, read_record
from tests.rules.engine.test_questions import room_at
from tests.rules.toy import MARKET_MS, Answer, EndTurn, Pay, Poll, Roll, Toy, ToyRoom, Wave
from tests.rules.wire import actions, refused, view

HOUR = 3_600_000


def test_by_default_a_turn_is_waited_for_however_long():
    room = ToyRoom()
    assert (room.outcome.wake_at_ms, room.outcome.counting_down) == (0, False)
    assert "deadline" not in view(room)
    room.now += 20 * HOUR
    with refused("illegal"):
        room.wake()


def test_a_turn_has_one_deadline_that_its_moves_do_not_put_off():
    room = ToyRoom(turn_seconds=60)
    deadline = room.now + 60_000
    room.now += 59_999
    room.move(0, Roll())
    assert (view(room)["deadline"], view(room)["deadline_for"]) == (deadline, [0])
    assert (room.outcome.wake_at_ms, room.outcome.counting_down) == (deadline, True)
    with refused("illegal"):
        room.signal(pb.SIGNAL_WAKE)
    room.move(0, EndTurn())
    assert (view(room)["deadline"], view(room)["deadline_for"]) == (room.now + 60_000, [1])


def test_a_cautious_bot_finishes_a_turn_that_ran_out_and_no_more():
    room = ToyRoom(turn_seconds=60)
    first = room.wake()
    assert event_types(first) == ["timed_out", "roll", "transfer"]
    assert (logged(first)["bot"], first.actors, first.counting_down) == ("cautious", [0], False)
    assert event_types(room.wake()) == ["turn_began"]
    room.play_turn()
    room.play_turn()
    assert view(room)["turn"] == 0
    assert room.outcome.wake_at_ms == room.now + 60_000


def test_several_owe_an_answer_at_once_and_the_silent_ones_are_answered_for():
    room = ToyRoom(*[DRIVER_PERSON] * 4)
    room.move(0, Poll())
    deadline = room.now + 30_000
    room.now += 10_000
    room.move(2, Answer())
    shown = view(room)
    assert (shown["waiting_for"], shown["deadline_for"]) == ([1, 3], [1, 3])
    assert shown["deadline"] == deadline
    for seat in 1, 3:
        outcome = room.wake()
        assert (room.now, outcome.actors, event_types(outcome)) == (deadline, [seat], ["timed_out"])
    assert (view(room)["waiting_for"], room.outcome.wake_at_ms) == ([0], 0)
    room.move(0, Poll())
    assert view(room)["deadline"] == room.now + 30_000


def test_answers_have_no_deadline_when_the_option_is_zero():
    room = ToyRoom(answer_seconds=0)
    assert room.move(0, Poll()).wake_at_ms == 0


def test_a_turns_countdown_stops_while_it_waits_for_others():
    room = ToyRoom(turn_seconds=20)
    room.now += 5_000
    room.move(0, Poll())
    room.wake()
    room.wake()
    assert view(room)["deadline"] == room.now + 15_000


def test_no_countdown_runs_against_a_bot():
    room = ToyRoom(DRIVER_EASY, DRIVER_PERSON, turn_seconds=20)
    assert not room.outcome.counting_down


def test_a_paused_table_offers_and_accepts_nothing_and_never_wakes():
    room = ToyRoom(DRIVER_EASY, DRIVER_PERSON)
    outcome = room.signal(pb.SIGNAL_PAUSE)
    assert (view(room)["paused"], outcome.wake_at_ms, actions(room, 1)) == (True, 0, [])
    room.now += HOUR
    with refused("illegal", match="paused"):
        room.move(1, Wave())
    for signal in pb.SIGNAL_WAKE, pb.SIGNAL_PAUSE:
        with refused("illegal"):
            room.signal(signal)
    assert room.signal(pb.SIGNAL_RESUME).wake_at_ms == room.now + 1_000
    assert "paused" not in view(room)
    with refused("illegal"):
        room.signal(pb.SIGNAL_RESUME)


def test_paused_time_counts_against_neither_the_player_nor_the_market():
    room = ToyRoom(turn_seconds=60)
    room.now += 20_000
    paused = room.signal(pb.SIGNAL_PAUSE)
    room.now += HOUR
    assert "deadline" not in view(room)
    assert market_clock.elapsed_ms(paused.exchange.clock, room.now) == 20_000
    clock = room.signal(pb.SIGNAL_RESUME).exchange.clock
    assert view(room)["deadline"] == room.now + 40_000
    assert market_clock.elapsed_ms(clock, room.now + 1_000) == 21_000
    assert market_clock.elapsed_ms(clock, room.now + HOUR) == MARKET_MS


def test_the_market_closes_in_a_long_turn_and_opens_with_the_next():
    room = ToyRoom()
    room.now += HOUR
    assert market_clock.is_closed(room.move(0, Pay(20)).exchange.clock, room.now)
    clock = room.play_turn().exchange.clock
    assert market_clock.elapsed_ms(clock, room.now + 1_000) == MARKET_MS + 1_000


def test_countdowns_start_afresh_after_downtime():
    room = ToyRoom(turn_seconds=60)
    room.now += 50_000
    room.move(0, Poll())
    room.now += HOUR
    assert room.signal(pb.SIGNAL_RESTART_COUNTDOWNS).wake_at_ms == room.now + 30_000
    room.move(1, Answer())
    assert room.move(2, Answer()).wake_at_ms == room.now + 60_000


def test_the_host_makes_this_round_the_last_once():
    room = ToyRoom()
    room.play_turn()
    assert event_types(room.signal(pb.SIGNAL_LAST_ROUND)) == ["last_round"]
    assert view(room)["last_round"] is True
    with refused("illegal"):
        room.signal(pb.SIGNAL_LAST_ROUND)
    room.play_turn()
    room.play_turn()
    assert room.finished


def after_the_bids(pace=0, driver=DRIVER_PERSON):
    """Anne's auction ends her payday, and it is Bob's turn. Gives the room and what it was told."""
    room = room_at(auction(turn_seconds=60, months=1))
    room.now += 5_000
    room.hand_over(1, driver)
    step = room.move_step(1, {"type": "bid", "amount": 600})
    step.pace = pace
    return room, room.play(step)


@pytest.mark.parametrize(("pace", "wait_ms"), [(100, 12_000), (50, 24_000)])
def test_no_countdown_runs_while_a_reveal_is_read(pace, wait_ms):
    room, outcome = after_the_bids(pace)
    assert event_types(outcome)[1:3] == ["auction_revealed", "auction_won"]
    assert outcome.reading_ms == 12_000
    assert view(room)["deadline"] == room.now + wait_ms + 60_000


def test_a_bot_waits_while_a_reveal_is_read():
    room, outcome = after_the_bids(driver=DRIVER_EASY)
    assert outcome.wake_at_ms == room.now + outcome.reading_ms


def test_looking_at_a_secret_buys_no_time_in_ones_own_turn():
    class Peeking(Toy):
        def apply(self, play, seat, command):
            play.reveal(Hidden.SECRET)
            super().apply(play, seat, command)

    room = ToyRoom(game=Peeking(), turn_seconds=60)
    deadline = room.now + 60_000
    room.now += 5_000
    assert room.move(0, Pay(20)).reading_ms
    assert view(room)["deadline"] == deadline


def test_a_game_whose_turns_ran_out_after_reveals_replays():
    class Revealing(Toy):
        def apply(self, play, seat, command):
            play.reveal(Hidden.SECRET)
            play.transfer("bank", seat, 1, "gift")
            super().apply(play, seat, command)

    room = ToyRoom(game=Revealing(), turn_seconds=60)
    while not room.finished:
        room.wake()
    game, record = read_record(json.dumps(room.record()).encode(), {"toy": room.game})
    for update, (_, outcome) in zip(Replay(game, record).updates(), room.history, strict=True):
        replayed, live_patch = json.loads(update), json.loads(outcome.patch)
        assert replayed["events"] == json.loads(outcome.events)
        assert replayed["patch"].get("deadline") == live_patch.get("deadline")
