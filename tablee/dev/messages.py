"""What the workbench and its workers say to each other, and how it goes down a pipe."""

import pickle
import struct
from pathlib import Path
from typing import Any

from msgspec import Struct

from tablee.dev.faults import Fault
from tablee.dev.source import Source
from tablee_proto.refusal import Code
from tablee_proto.v1.rules_pb2 import Step

# A mark, then the message's length. What comes without the mark is a dying worker's last words.
HEADER = struct.Struct("!cI")
MARK = b"\0"
# A real table gives up on the rules sooner, and a phone on its move later.
STEP_SECONDS = 3
LOAD_SECONDS = 20


class Bot(Struct, frozen=True):
    style: str
    # The seats that it leaves to the author.
    but: frozenset[int] = frozenset()


class Input(Struct, frozen=True):
    """One step's input, which can be played on any state."""

    step: Step
    # A step with no input of its own asks this bot for the next move.
    bot: Bot | None = None
    # The log's entry, for what a bot or a timer chose. A replay keeps that choice.
    entry: bytes = b""


class Load(Struct):
    """Always the first request. It is answered with `Loaded`."""

    source: Source


class Loaded(Struct):
    # JSON: the game's entry in `GET /api/games`.
    rulebook: bytes
    # Those of the author's that were imported.
    modules: list[Path]


class Call(Struct):
    """One of the rules service's calls, answered as the service would."""

    method: str
    request: Any


class Play(Struct):
    """Each input is answered with its `Outcome`, up to the first one that fails."""

    state: bytes
    inputs: list[Input]


class Inspect(Struct):
    """It is answered with JSON: for each state, all that is in it."""

    states: list[bytes]


Request = Load | Call | Play | Inspect


class Reply(Struct):
    # None if the request failed. The last of `faults` then says why.
    answer: Any = None
    # Present if the rules said no, which is not a bug of theirs.
    refusal: Code | None = None
    faults: list[Fault] = []
    printed: str = ""
    # The entry that a bot chose, even if playing it then failed.
    chosen: bytes = b""


def packed(message: Request | Reply) -> bytes:
    body = pickle.dumps(message)
    return HEADER.pack(MARK, len(body)) + body
