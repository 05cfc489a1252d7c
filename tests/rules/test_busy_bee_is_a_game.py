"""What makes the tutorial's game worth playing, on seeded games."""

from random import Random

import pytest
from busy_bee import GAME

from tablee.in_process import Room
from tablee_proto.v1 import rules_pb2 as pb


def share_of_the_win(room, seat):
    points = room.match.state.view.points
    winners = [one for one in points if points[one] == max(points.values())]
    return (seat in winners) / len(winners)


def test_a_bot_beats_random_moves_and_each_move_scores_what_its_square_showed():
    wins = 0
    for seed in range(20):
        bot, random = seed % 2, Random(seed)
        room = Room(GAME, {bot: pb.DRIVER_HARD, 1 - bot: pb.DRIVER_PERSON}, seed)
        while not room.finished:
            before = room.match.state
            if (seat := before.view.turn) == bot:
                room.wake()
                continue
            action = random.choice(GAME.actions(before, seat))
            room.move(seat, command := action.at_random(random))
            scored = room.match.state.view.points[seat] - before.view.points[seat]
            assert scored == action.preview[command["square"]]
        wins += share_of_the_win(room, bot)
    assert wins >= 18


@pytest.mark.release
@pytest.mark.parametrize("players", [2, 5])
def test_the_first_seat_has_no_great_advantage(players):
    wins, games = 0, 1000
    for seed in range(games):
        room = Room(GAME, dict.fromkeys(range(players), pb.DRIVER_HARD), seed)
        while not room.finished:
            room.wake()
        wins += share_of_the_win(room, 0)
    assert wins / games == pytest.approx(1 / players, abs=0.04)
