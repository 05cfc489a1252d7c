"""In a game that allows it, the end of a turn is undone, and no clock or limit starts again."""

import pytest

from tablee.in_process import BOT_DELAY_MS
from tablee.testing.wire import UNDO, event_types, previews, undo_offer
from tablee_proto import market_clock
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import limits
from tablee_rules.engine.waking import PAUSES_TO_UNDO
from tests.rules.toy import MARKET_MS, EndTurn, Roll, Toy, ToyRoom, Wave
from tests.rules.wire import refused, view

PERSON, HARD = pb.DRIVER_PERSON, pb.DRIVER_HARD


class Forgiving(Toy):
    undoes_turn_ends = True


def after_rolling(*drivers, game=Forgiving, **options):
    room = ToyRoom(*drivers, game=game(), **options)
    room.move(0, Roll())
    return room


def market_time_left(room):
    clock = room.outcome.exchange.clock
    return clock.stops_at_ms - market_clock.elapsed_ms(clock, room.now)


def test_it_is_undone_until_another_seat_acts():
    room = after_rolling()
    before = view(room)
    assert previews(room.game, room.step(), 0, [EndTurn()])[0]["undoable"]
    room.move(0, EndTurn())
    assert room.move(0, UNDO).withdrawn == [1]
    assert (view(room), room.match.common.turn) == (before, 0)
    room.move(0, EndTurn())
    room.move(1, Wave())
    assert undo_offer(room, 0) is None


@pytest.mark.parametrize("next_player", [PERSON, HARD])
def test_the_turns_countdown_runs_on_meanwhile_except_in_a_pause(next_player):
    room = after_rolling(PERSON, next_player, turn_seconds=60)
    deadline = view(room)["deadline"]
    room.move(0, EndTurn())
    room.now += 2_000
    room.signal(pb.SIGNAL_PAUSE)
    room.now += 500_000
    room.signal(pb.SIGNAL_RESUME)
    room.move(0, UNDO)
    assert (view(room)["deadline"], view(room)["deadline_for"]) == (deadline + 500_000, [0])


def test_a_turn_whose_time_has_run_out_meanwhile_is_finished_by_the_bot():
    room = after_rolling(turn_seconds=60)
    room.now += 50_000
    room.move(0, EndTurn())
    room.now += 20_000
    assert room.move(0, UNDO).wake_at_ms <= room.now
    assert event_types(room.wake()) == ["timed_out", "turn_began"]


def test_the_market_runs_no_longer_for_it():
    room = after_rolling()
    room.now += MARKET_MS - 10_000
    room.move(0, EndTurn())
    room.now += 4_000
    room.move(0, UNDO)
    assert market_time_left(room) == 6_000
    room.move(0, EndTurn())
    room.now += 20_000
    room.move(0, UNDO)
    assert market_time_left(room) == 0
    room.move(0, EndTurn())
    assert market_time_left(room) == MARKET_MS - 14_000


def test_nobody_gains_an_undo_or_a_restart_by_it():
    room = after_rolling(turn_seconds=60)
    room.move(1, Wave())
    room.move(1, UNDO)
    for _ in range(limits.MAX_RESTARTS_PER_TURN):
        room.signal(pb.SIGNAL_RESTART_COUNTDOWNS)
    room.move(0, EndTurn())
    room.move(0, UNDO)
    assert room.match.common.undos == {0: 1, 1: 1}
    with refused("limit_reached"):
        room.signal(pb.SIGNAL_RESTART_COUNTDOWNS)


def test_a_seat_that_plays_twice_running_runs_out_of_undos_too():
    class Solitaire(Forgiving):
        def _begin_turn(self, play, seat):
            super()._begin_turn(play, 0)

    room = after_rolling(game=Solitaire)
    for _ in range(limits.MAX_UNDOS_PER_TURN):
        room.move(0, EndTurn())
        room.move(0, UNDO)
    room.move(0, EndTurn())
    assert undo_offer(room, 0) is None


def test_a_bot_leaves_time_for_it_once_and_again_after_a_pause():
    room = after_rolling(PERSON, HARD)
    due = room.move(0, EndTurn()).wake_at_ms
    assert due == room.now + PAUSES_TO_UNDO * BOT_DELAY_MS
    room.now += 100
    assert room.move(0, Wave()).wake_at_ms == due
    room.signal(pb.SIGNAL_PAUSE)
    assert room.signal(pb.SIGNAL_RESUME).wake_at_ms == due + 100
    assert room.wake().wake_at_ms > room.now
    assert undo_offer(room, 0) is None


def test_a_bot_does_not_wait_where_there_is_nothing_to_undo():
    for room in after_rolling(PERSON, HARD, game=Toy), after_rolling(PERSON, HARD, undo=False):
        assert room.move(0, EndTurn()).wake_at_ms == room.now + BOT_DELAY_MS
