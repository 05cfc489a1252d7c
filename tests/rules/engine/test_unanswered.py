"""What is typed for a person who has typed nothing."""

from typing import Annotated

import pytest
from msgspec import Meta

from tablee.in_process import Room
from tablee.testing.wire import logged, replay_of
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import Code, Command, Refused, Text
from tests.rules.potluck import Potluck


class Say(Command, frozen=True):
    text: Text


class Recite(Command, frozen=True):
    text: Annotated[str, Meta(min_length=2)]


class Speeches(Potluck):
    command_type = Say

    def actions(self, state, seat):
        return [] if seat in state.dish else [self.command_type.action()]

    def apply(self, play, seat, command):
        play.state.dish[seat] = command.text
        if not self.waiting_for(play.state):
            self.serve(play)


class InTurns(Speeches):
    def begin(self, play):
        super().begin(play)
        play.begin_turn(0)


class Recitals(Speeches):
    command_type = Recite


class Picky(Speeches):
    def __init__(self, accepts):
        self.accepts = accepts

    def apply(self, play, seat, command):
        if not self.accepts(command.text):
            raise Refused(Code.ILLEGAL, "Say more.")
        super().apply(play, seat, command)


class Eloquent(Speeches):
    def bot(self, sight, style):
        return Say("Cheers")


@pytest.mark.parametrize(
    ("game", "driver", "text"),
    [
        (Speeches(), pb.DRIVER_PERSON, ""),
        (InTurns(), pb.DRIVER_PERSON, ""),
        (Speeches(), pb.DRIVER_STAND_IN, ""),
        (Recitals(), pb.DRIVER_PERSON, "……"),
        (Picky(bool), pb.DRIVER_PERSON, "…"),
        (Picky(str.isalpha), pb.DRIVER_PERSON, "Bot"),
        (Eloquent(), pb.DRIVER_PERSON, "Cheers"),
        (Speeches(), pb.DRIVER_EASY, "Bot"),
    ],
)
def test_a_missing_answer_is_as_empty_as_the_game_allows(game, driver, text):
    room = Room(game, dict.fromkeys(range(2), driver), turn_seconds=30)
    while not room.finished:
        assert logged(room.wake())["command"]["text"] == text
    assert replay_of(room).to_the_end().winners
