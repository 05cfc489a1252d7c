"""What clients send, as types. A game's own commands and options stay raw.

A struct with `omit_defaults` has fields that a client may leave out.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Raw, Struct, json

from tablee_proto.wire.schema import shaped
from tablee_proto.wire.table import COLOURS, MAX_HALL_TABLES, Hall, Level, Pace, Seat, TableCode

# Every button of one screen.
MAX_PREVIEWS = 32
# Every seat of the largest game and the host, with room for some that no longer work.
MAX_TOKENS = 32
# As long as the longest --table-ttl.
MAX_KEPT_DAYS = 365
# A hall's move code lasts for weeks, so it must be far harder to guess than a seat's.
HALL_MOVE_CODE_LENGTH = 12

ReactionKind = Annotated[Literal["bravo", "laugh", "wow", "ouch", "love"], shaped("ReactionKind")]
_Options = Annotated[dict[str, Any], shaped("AnyOptions")]
_Tokens = Annotated[list[str], Meta(max_length=MAX_TOKENS)]


class _Command(Struct, tag_field="type", forbid_unknown_fields=True, omit_defaults=True):
    pass


class Start(_Command, tag="start"):
    tour: bool = False


class AddBot(_Command, tag="add_bot"):
    level: Level


class Reorder(_Command, tag="reorder"):
    seats: list[Seat]


class Shuffle(_Command, tag="shuffle"):
    pass


class Kick(_Command, tag="kick"):
    seat: Seat


class Configure(_Command, tag="configure"):
    game: str | None = None
    options: _Options | None = None


class Rematch(Configure, tag="rematch"):
    tour: bool = False


class SkipTour(_Command, tag="skip_tour"):
    # With a seat, that player is ready to skip. Without one, a host ends the tour for everyone.
    seat: Seat | None = None


class Lock(_Command, tag="lock"):
    pass


class Unlock(_Command, tag="unlock"):
    pass


class MuteReactions(_Command, tag="mute_reactions"):
    pass


class UnmuteReactions(_Command, tag="unmute_reactions"):
    pass


class SetPace(_Command, tag="set_pace"):
    pace: Pace


class Rename(_Command, tag="rename"):
    seat: Seat
    name: str


class MakeHost(_Command, tag="make_host"):
    seat: Seat


class Pause(_Command, tag="pause"):
    pass


class Resume(_Command, tag="resume"):
    pass


class LastRound(_Command, tag="last_round"):
    pass


class AskStandIn(_Command, tag="stand_in"):
    seat: Seat


class TakeBack(_Command, tag="take_back"):
    seat: Seat


class MoveSeat(_Command, tag="move_seat"):
    seat: Seat


class PickColour(_Command, tag="pick_colour"):
    seat: Seat
    colour: Annotated[int, Meta(ge=COLOURS[0], le=COLOURS[-1])]


class MoveHall(_Command, tag="move_hall"):
    # A random secret, with which another computer can become the organiser once.
    move_code: Annotated[str, Meta(min_length=HALL_MOVE_CODE_LENGTH)]
    # All of the hall's, which that computer is told.
    tables: Annotated[list[TableCode], Meta(max_length=MAX_HALL_TABLES)]


_LobbyCommand = Start | AddBot | Reorder | Shuffle | Configure | Rematch | Lock | Unlock
_GameCommand = Pause | Resume | LastRound | SkipTour
HostCommand = _LobbyCommand | _GameCommand | MuteReactions | UnmuteReactions | SetPace | MoveHall
SeatCommand = Kick | Rename | MakeHost | AskStandIn | TakeBack | MoveSeat | PickColour
TableCommand = HostCommand | SeatCommand


class MoveFrame(Struct, tag_field="type", tag="command"):
    id: str
    seat: Seat
    version: int
    command: Annotated[Raw, shaped("Command")]


class TableFrame(Struct, tag_field="type", tag="table", omit_defaults=True):
    id: str
    command: Annotated[TableCommand, shaped("TableCommand")]
    version: int | None = None


class PreviewFrame(Struct, tag_field="type", tag="preview"):
    id: str
    seat: Seat
    # `null` previews doing nothing.
    commands: Annotated[
        list[Annotated[Raw, shaped("CommandOrNull")]], Meta(max_length=MAX_PREVIEWS)
    ]


class AskHintFrame(Struct, tag_field="type", tag="hint"):
    id: str
    seat: Seat


class ReactFrame(Struct, tag_field="type", tag="react", omit_defaults=True):
    id: str
    reaction: ReactionKind
    # The sender's seat. A spectator leaves it out.
    seat: Seat | None = None


Frame = MoveFrame | TableFrame | PreviewFrame | AskHintFrame | ReactFrame


class Hello(Struct, omit_defaults=True):
    """Always first. With no token, the socket is a public screen."""

    type: Literal["hello"]
    tokens: _Tokens = []


class Ping(Struct, tag_field="type", tag="ping"):
    pass


class Tokens(Struct, omit_defaults=True):
    tokens: _Tokens = []


class Keep(Struct, forbid_unknown_fields=True):
    days: Annotated[int, Meta(ge=1, le=MAX_KEPT_DAYS)]


class NewTable(Struct, forbid_unknown_fields=True, omit_defaults=True):
    game: str
    options: _Options | None = None
    # The table is made on a TV, so the first player to join becomes a host too.
    shared_screen: bool = False
    hall: Hall | None = None


class NewSeat(Struct):
    name: str


class Claim(Struct, omit_defaults=True):
    move_code: str
    # For a bot's seat. A person's keeps its name.
    name: str | None = None
    # The claimant expects their own seat, so a bot's is refused as `illegal`.
    own: bool = False


class HallClaim(Struct):
    move_code: str


class Trouble(Struct, omit_defaults=True):
    """Why a page shows the plain screens in place of a game's own."""

    cause: Literal["failed", "other_kit", "too_new"]
    # What the browser said. Only its start is logged.
    detail: str = ""


FRAME: json.Decoder[Frame] = json.Decoder(Frame)
NEW_TABLE = json.Decoder(NewTable)
NEW_SEAT = json.Decoder(NewSeat)
CLAIM = json.Decoder(Claim)
HALL_CLAIM = json.Decoder(HallClaim)
KEEP = json.Decoder(Keep)
HELLO = json.Decoder(Hello)
TOKENS = json.Decoder(Tokens)
TROUBLE = json.Decoder(Trouble)
