"""A required field that an action leaves free, and a move that all owe at once."""

import json
from enum import Enum
from random import Random
from typing import Annotated

import msgspec
import pytest
from msgspec import Meta

from tablee.bench import player, screen
from tablee.client import fill_in
from tablee.in_process import Room
from tablee.testing.wire import event_types
from tablee_proto.v1.rules_pb2 import DRIVER_PERSON
from tablee_rules.engine import Amount, Command, Seat, Text
from tablee_rules.engine.actions import check
from tests.rules.potluck import DISHES, POTLUCK, Bring, Toast
from tests.rules.wire import view

Suit = Enum("Suit", {"HEARTS": "hearts", "CLUBS": "clubs"})


def command_with(shape):
    return msgspec.defstruct("Move", [("field", shape)], bases=(Command,), frozen=True)


def test_words_become_choices_and_the_rest_blanks():
    assert (Bring.action().choices, Bring.action().blanks) == ({"dish": DISHES}, None)
    assert Bring.action(choices={"dish": ["pie"]}).choices == {"dish": ["pie"]}
    assert Toast.action(loud=True).blanks == {"text": "Bot"}
    assert Toast.action().max_lengths == {"text": 40}


@pytest.mark.parametrize(
    "shape",
    [
        *(bool, int, Amount, Annotated[int, Meta(gt=4)], Suit, Text),
        *(Annotated[str, Meta(min_length=9)], Annotated[str, Meta(max_length=1)]),
    ],
)
def test_every_bot_can_fill_in_a_free_field(shape):
    kind = command_with(shape)
    action = kind.action()
    sent = msgspec.json.encode(action)
    for fields in (
        action.at_random(Random(0)),
        fill_in(json.loads(sent)),
        player.choose([msgspec.json.decode(sent, type=screen.Action)], Random(0)),
    ):
        check(msgspec.convert(fields, kind), [action], awaited=True)


@pytest.mark.parametrize("shape", [Seat, list[int], float, Annotated[str, Meta(pattern="^x")]])
def test_a_field_that_nobody_could_fill_in_is_named(shape):
    with pytest.raises(TypeError, match=r"`Move\.field`. Give it `choices`"):
        command_with(shape).action()


def test_the_turn_timer_covers_a_move_that_all_owe_at_once():
    room = Room(POTLUCK, dict.fromkeys(range(3), DRIVER_PERSON), turn_seconds=30)
    room.move(1, Bring("pie"))
    assert (view(room)["deadline"], view(room)["deadline_for"]) == (room.now + 30_000, [0, 2])
    assert event_types(room.wake()) == ["timed_out"]
    assert event_types(room.wake())[:2] == ["timed_out", "served"]
    assert view(room)["deadline"] == room.now + room.outcome.reading_ms + 30_000
