from contextlib import suppress
from random import Random
from statistics import fmean

from tablee.in_process import Room, any_but_resign, next_to_move
from tablee_franchises import GAME
from tablee_proto.refusal import Refused
from tablee_proto.v1 import rules_pb2 as pb

SEATS = range(4)
SOCKETS = len(SEATS) + 1
# The frame around events and patch, and the one around a seat's actions.
UPDATE = len('{"type":"update","version":999,"events":,"patch":}')
YOU = len(',"you":{"host":false,"seats":{"0":}}')


def update_sizes(seed):
    room, random = Room(GAME, dict.fromkeys(SEATS, pb.DRIVER_PERSON), seed), Random(seed)
    while not room.finished:
        match, before = room.match, room.outcome.private_views
        seat = next_to_move(match)
        with suppress(Refused):
            outcome = room.move(seat, any_but_resign(match.actions(seat), random))
            changed = [you for who, you in outcome.private_views.items() if you != before[who]]
            private = sum(YOU + len(you) for you in changed)
            yield UPDATE + len(outcome.events) + len(outcome.patch) + private / SOCKETS


def test_in_random_play_an_update_frame_averages_under_480_bytes_a_socket():
    assert fmean(size for seed in range(4) for size in update_sizes(seed)) < 480
