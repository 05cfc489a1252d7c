"""A game's log and record, as docs/fair-dice.md describes them."""

import zlib
from enum import StrEnum
from typing import Annotated, Any, Generic

import msgspec
from msgspec import Meta, Raw, Struct

from tablee_proto.news import News
from tablee_rules.engine.actions import CommandT
from tablee_rules.engine.bots import Style
from tablee_rules.engine.common import Common, Driver
from tablee_rules.engine.editions import FIRST_EDITION
from tablee_rules.engine.events import Seat
from tablee_rules.engine.limits import MAX_AMOUNT, MAX_LOG_ENTRIES, MAX_UNIX_MS

_encode_sorted = msgspec.json.Encoder(order="deterministic").encode


class Signal(StrEnum):
    START = "start"
    HAND_OVER = "hand_over"
    PAUSE = "pause"
    RESUME = "resume"
    LAST_ROUND = "last_round"
    RESTART_COUNTDOWNS = "restart_countdowns"
    # A person let `answer_seconds` run out.
    SILENCE = "silence"
    # The prices that the final count was waiting for have come.
    SCORE = "score"
    # The market has sent the jumps and the tips of a new round.
    NEWS = "news"


class Seating(Struct, omit_defaults=True):
    seat: Seat
    driver: Driver
    new_holder: bool = False


class Entry(Struct, Generic[CommandT], omit_defaults=True, forbid_unknown_fields=True):
    """One accepted input: a seat's command, or a signal."""

    version: Annotated[int, Meta(ge=0)]
    at: Annotated[int, Meta(ge=0, le=MAX_UNIX_MS)]
    seat: Seat | None = None
    id: str | None = None
    bot: Style | None = None
    command: CommandT | None = None
    signal: Signal | None = None
    drivers: list[Seating] | None = None
    news: News | None = None
    quotes: dict[str, Annotated[int, Meta(ge=1, le=MAX_AMOUNT)]] | None = None
    # The table's pace, if countdowns waited for this entry's reveal to be read.
    pace: Annotated[int, Meta(ge=1)] | None = None
    check: str | None = None

    def seal(self, previous_check: int) -> tuple[int, bytes]:
        """Chains a checksum onto the log, so that an edit is found at the entry that it changed.

        Gives the checksum, and the entry's JSON with it.
        """
        self.check = None
        text = _encode_sorted(self)
        check = zlib.crc32(text, previous_check)
        self.check = f"{check:08x}"
        return check, b'%b,"check":"%08x"}' % (text[:-1], check)


def first_check(common: Common, options: bytes) -> int:
    """What the first entry's checksum is chained onto."""
    # Both editions go into the starting value, which is 0 for the first of each.
    editions = (common.engine_edition - FIRST_EDITION) << 16 | common.edition - FIRST_EDITION
    return zlib.crc32(msgspec.json.encode([Raw(options), list(common.drivers)]), editions)


class Header(Struct, kw_only=True):
    """The part of a record that says which rules can read the rest."""

    # The edition of the rules that all games share.
    format: int
    game: str
    edition: Annotated[int, Meta(ge=FIRST_EDITION)] = FIRST_EDITION


class Summary(Header, kw_only=True):
    options: Raw
    seed: Annotated[str, Meta(pattern=r"\A[0-9a-fA-F]{64}\Z")]
    seed_hash: str
    # In playing order.
    seats: list[Annotated[Seat, Meta(ge=0, lt=2**32)]]
    result: Any


class Named(Struct):
    # The checksums leave names out, so a record may be shared without them.
    name: str | None = None


class Record(Summary, kw_only=True):
    """The session service adds the names and the log to a game's summary."""

    players: dict[Seat, Named] = {}
    log: Annotated[list[Raw], Meta(max_length=MAX_LOG_ENTRIES)]
