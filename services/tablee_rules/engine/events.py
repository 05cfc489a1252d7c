"""What happened during a step, for the screens to animate. Every event is public."""

import re
from typing import Annotated, Final, Literal, NewType

from msgspec import Raw, Struct, field

from tablee_proto.wire.schema import shaped

Seat = NewType("Seat", Annotated[int, shaped("Seat")])
Party = Annotated[Seat | Literal["bank", "pot"], shaped("Account")]
BANK: Final = "bank"
POT: Final = "pot"


def snake_case(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class Event(Struct, tag_field="type", tag=snake_case, omit_defaults=True):
    """`class TurnBegan(Event)` goes out as `{"type": "turn_began", ...}`."""


# It is known by its four fields, so they go out even where a subclass gives one a default.
class Transfer(Event, omit_defaults=False):
    payer: Party = field(name="from")
    payee: Party = field(name="to")
    amount: int
    reason: Annotated[str, shaped("TransferReason")]


class Roll(Event):
    seat: Seat
    dice: list[int]
    purpose: Annotated[str, shaped("RollPurpose")] | None = None


class TurnBegan(Event):
    seat: Seat


class TimedOut(Event):
    seat: Seat


class Undone(Event):
    """A seat took back its move of that `version`, which had these `events`."""

    seat: Seat
    version: int
    events: Annotated[Raw, shaped("Events")]


class Paused(Event):
    pass


class Resumed(Event):
    pass


class LastRound(Event):
    pass


class GameOver(Event):
    winners: list[Seat]
    reason: str


# What the engine itself tells, in every game.
CommonEvent = TurnBegan | TimedOut | Undone | Paused | Resumed | LastRound | GameOver
