"""The names that the schemas give to what all games share. The rules service adds the rest."""

from typing import Annotated, Any, get_args

from tablee_proto.refusal import Code
from tablee_proto.wire import answers, frames, requests, table
from tablee_proto.wire.schema import Schema, Schemas, closed, ref, shaped

# What a whole frame or a whole body can be.
MESSAGES: dict[str, Any] = {
    "ClientFrame": requests.Frame | requests.Hello | requests.Ping,
    "ServerFrame": frames.ServerFrame,
    "ReplayUpdates": list[answers.Update],
    **{
        shape.__name__: shape
        for shape in (
            requests.NewTable,
            requests.NewSeat,
            requests.Claim,
            requests.HallClaim,
            requests.Tokens,
            requests.Keep,
            requests.Trouble,
            table.PublicTable,
            answers.Refusal,
            answers.Health,
            answers.Info,
            answers.HostTicket,
            answers.CreatedTable,
            answers.SeatTicket,
            answers.HallTicket,
            answers.OwnAddresses,
            answers.StoryPage,
            answers.MarketHistory,
            answers.Row,
            answers.RowPage,
            answers.ClosedTable,
        )
    },
}


def _list_of(name: str) -> Schema:
    return {"type": "array", "items": ref(name)}


def _unmarked(shape: Any) -> Any:
    return get_args(shape)[0]


_PARTS: dict[str, Any] = {
    "Seat": {"type": "integer"},
    "BotLevel": _unmarked(table.Level),
    "Pace": _unmarked(table.Pace),
    "ReactionKind": _unmarked(requests.ReactionKind),
    "TableCommand": requests.TableCommand,
    "ErrorCode": {"enum": [code.value for code in Code if code is not Code.NEEDS_QUOTES]},
    # An id of the wrong type is handed back too.
    "RefusedId": str | int,
    "OptionValue": int | bool | str | list[table.Seat],
    "AnyOptions": dict[str, Annotated[Any, shaped("OptionValue")]],
    "ViewOrNone": {"anyOf": [ref("View"), closed({}) | {"description": "In the lobby."}]},
    "Patch": {"type": "object", "description": "A JSON merge patch (RFC 7386) on the view."},
    "CommandOrNull": {"anyOf": [ref("Command"), {"type": "null"}]},
    "Events": _list_of("Event"),
    "Previews": _list_of("Preview"),
    "Prices": {"description": "By symbol, in cents.", "type": "object"}
    | {"additionalProperties": {"type": "integer"}},
    "Headlines": list[frames.Headline],
    "StoryEntry": answers.StoryEntry,
    "RowStatus": answers.RowStatus,
}
NAMES = (*_PARTS, *MESSAGES)


def define_shared(schemas: Schemas) -> None:
    for command in get_args(_PARTS["TableCommand"]):
        schemas.rename(command, f"{command.__name__}TableCommand")
    for frame in get_args(MESSAGES["ClientFrame"]):
        schemas.rename(frame, f"{frame.__name__.removesuffix('Frame')}Request")
    for name, shape in (_PARTS | MESSAGES).items():
        if isinstance(shape, type) and shape.__name__ == name:
            schemas.rename(shape, name)
    for name, shape in (_PARTS | MESSAGES).items():
        schemas.define(name, shape)
