"""The part of a match's state that is the same in every game."""

import struct
from enum import StrEnum

from msgspec import Struct, field

from tablee_rules.engine.clocks import Countdown, MarketTime
from tablee_rules.engine.draws import Draws
from tablee_rules.engine.editions import FIRST_EDITION
from tablee_rules.engine.events import Seat
from tablee_rules.engine.result import Result

# A point of the podium's chart: a seat and an amount.
FORTUNE = struct.Struct("<Iq")


class Driver(StrEnum):
    PERSON = "person"
    EASY = "easy"
    HARD = "hard"
    STAND_IN = "stand_in"


class EndedTurn(Struct, array_like=True):
    """A turn that an undoable move has ended, with the clocks and limits that it had."""

    seat: Seat | None
    forfeited: bool
    undos: dict[Seat, int]
    # These keep running if they were, so that a move and its undo win no time. `running` says which
    # were.
    turn_countdown: Countdown
    answer_countdown: Countdown
    running: tuple[bool, bool]
    market: MarketTime | None


class Checkpoint(Struct, array_like=True):
    """How to undo one move."""

    # The move's version, and its events as JSON.
    version: int
    events: bytes
    # The game's state before the move, as its difference from `Undoable.base`.
    state: bytes
    state_version: int
    # The listings from before the move, if it changed them.
    listings: bytes | None
    fortunes_length: int
    # The time that the move added to the answer countdown, by leading to a new question.
    answer_gain_ms: int
    # Whether the move asked a new question. Older releases did not store it, so assume it did.
    has_asked: bool = True
    ended_turn: EndedTurn | None = None


class Undoable(Struct, array_like=True):
    """The latest moves, all by one seat, for as long as it may undo them."""

    seat: Seat
    # The game's state before the first of them.
    base: bytes
    # Oldest first, and never none.
    checkpoints: list[Checkpoint]


class Common(Struct, array_like=True):
    draws: Draws
    # In playing order.
    drivers: dict[Seat, Driver] = field(default_factory=dict)
    options: bytes = b"{}"
    log_length: int = 0
    log_check: int = 0
    turn: Seat | None = None
    turn_countdown: Countdown = field(default_factory=Countdown)
    answer_countdown: Countdown = field(default_factory=Countdown)
    # The turn ran out of time, so a bot is finishing it.
    turn_forfeited: bool = False
    market: MarketTime | None = None
    # A `Listings` message, kept encoded: every outcome carries it, and few steps change it.
    listings: bytes = b""
    paused: bool = False
    last_round: bool = False
    # Packed (seat, amount) pairs, so that a step does not slow down as they pile up.
    fortunes: bytes = b""
    # Why play has stopped. The result follows as soon as there are prices.
    ending: str | None = None
    result: Result | None = None
    edition: int = FIRST_EDITION
    # The option `undo`. A game that began before there was one plays without.
    allows_undo: bool = False
    undoable: Undoable | None = None
    # By seat, the moves that it has undone since its own latest turn began.
    undos: dict[Seat, int] = field(default_factory=dict)
    # The game has called for the market's news. Play goes on without it.
    awaits_news: bool = False
    engine_edition: int = FIRST_EDITION
    # The last round was called in a pause, and the game is told when play resumes.
    last_round_waits: bool = False

    @property
    def awaits_count(self) -> bool:
        return self.ending is not None and self.result is None


class Timing(Struct, array_like=True):
    """What keeps live play moving. It follows settings and limits, so no replay rebuilds it."""

    # When the next bot moves.
    due_at: int | None = None
    # The people whose answer to an offer the bot has already waited for.
    consulted: list[Seat] = field(default_factory=list)
    # The seats whose person has, in this turn, taken over from their stand-in or moved beside it.
    overruled: list[Seat] = field(default_factory=list)
    # How often this turn's countdowns have started afresh.
    restarts: int = 0
    # By seat, its `repeatable` moves in this game.
    repeats: dict[Seat, int] = field(default_factory=dict)
    # `overruled` and `restarts` as the turn before left them, in case an undo takes it up again.
    overruled_before: list[Seat] = field(default_factory=list)
    restarts_before: int = 0
