"""The JSON Schema of all that is said at a table, for one game or for any."""

from collections.abc import Callable
from types import NoneType
from typing import Annotated, Any, get_args, get_type_hints

from msgspec import Raw, Struct

from tablee_proto.refusal import Code
from tablee_proto.wire import definitions
from tablee_proto.wire.answers import RecordedPlayer
from tablee_proto.wire.schema import Schema, Schemas, closed, merged, ref, shaped
from tablee_rules.engine import events, undo
from tablee_rules.engine.actions import Action, Command, Range, Undo, commands_in
from tablee_rules.engine.bots import Hint
from tablee_rules.engine.codec import offered_options
from tablee_rules.engine.common_view import CommonView
from tablee_rules.engine.events import Seat
from tablee_rules.engine.game import AnyGame
from tablee_rules.engine.log import Entry, Summary
from tablee_rules.engine.options import AnyDeclaration
from tablee_rules.engine.preview import Forecast, Refusing
from tablee_rules.engine.result import Result
from tablee_rules.engine.rulebook import Rulebooks
from tablee_rules.engine.shapes import Offering, Shapes

DIALECT = "https://json-schema.org/draft/2020-12/schema"


class _Hand(Struct, omit_defaults=True):
    actions: list[Annotated[Any, shaped("Action")]]
    # The whole command that the game recommends for the main button.
    advice: Annotated[Any, shaped("Command")] = None
    # The moves that the seat cannot make just now.
    blocked: list[Annotated[Any, shaped("BlockedAction")]] | None = None
    # The version of the move that the command `undo` would take back.
    undo: int | None = None


class GameRecord(Summary, kw_only=True):
    """A finished game, from which `tablee verify` plays it again."""

    options: Annotated[Raw, shaped("Options")]
    seed: str
    result: Result
    players: dict[Seat, RecordedPlayer]
    log: list[Entry[Annotated[Any, shaped("Command")]]]


_ANY_OBJECT: Schema = {"type": "object"}
_TYPED: Schema = {
    "type": "object",
    "properties": {"type": {"type": "string"}},
    "required": ["type"],
}
# The engine's own types, by name.
_COMMON: dict[str, Any] = {
    "Account": get_args(events.Party)[0],
    "CommonEvent": events.CommonEvent,
    "Transfer": events.Transfer,
    "Roll": events.Roll,
    "Range": Range,
    "Hint": Hint,
    "Preview": Forecast | Refusing,
    "Declaration": AnyDeclaration,
    "Rulebooks": Rulebooks,
    "GameRecord": GameRecord,
    "AnyCommand": _TYPED | {"additionalProperties": True},
}
# What each game defines in its own way.
OF_A_GAME = (
    *("View", "Hand", "Event", "Command", "Action", "BlockedAction"),
    *("Finances", "Options", "ManualFigures"),
)
_WORDS = ("TransferReason", "RollPurpose", "BlockedReason")
MESSAGES = (*definitions.MESSAGES, "Rulebooks", "GameRecord")


def schemas_of(game: AnyGame | None) -> Schemas:
    """Without a game, what holds at every table."""
    shapes = game.shapes if game else Shapes()
    schemas = Schemas([*definitions.NAMES, *_COMMON, *OF_A_GAME, *_WORDS, *shapes.named])
    definitions.define_shared(schemas)
    for name, shape in _COMMON.items():
        schemas.define(name, shape)
    for command in get_args(game.command_type | Undo) if game else ():
        schemas.rename(command, f"{command.__name__}Command")
    for name, shape in {**dict.fromkeys(_WORDS, str), **shapes.named}.items():
        schemas.define(name, _with_engines_words(schemas, name, shape))
    for name, shape in _parts(schemas, game, shapes).items():
        schemas.define(name, shape)
    return schemas


def document(game: AnyGame | None) -> Schema:
    """A frame of either direction is valid against it. `$defs` has every other message too."""
    return {
        "$schema": DIALECT,
        "title": f"Tablée: {game.name if game else 'any game'}",
        "anyOf": [ref("ClientFrame"), ref("ServerFrame")],
        "$defs": schemas_of(game).reached_from([*MESSAGES, *OF_A_GAME]),
    }


def _with_engines_words(schemas: Schemas, name: str, shape: Any) -> Any:
    word = {"TransferReason": undo.REASON, "BlockedReason": Code.INSUFFICIENT_FUNDS.value}.get(name)
    if word is None or shape is str:
        return shape
    return {"anyOf": [schemas.of(shape), {"enum": [word]}]}


def _parts(schemas: Schemas, game: AnyGame | None, shapes: Shapes) -> dict[str, Any]:
    common_view = schemas.inline(CommonView)
    seed_hash = closed({"seed_hash": {"type": "string"}}, ["seed_hash"])
    action = schemas.inline(Action)
    unblocked = {name: each for name, each in action["properties"].items() if name != "reason"}
    view = private = _ANY_OBJECT
    parts: dict[str, Any] = {
        "Event": _TYPED,
        "Command": ref("AnyCommand"),
        "Action": closed(unblocked, ["command"]),
        "BlockedAction": closed(action["properties"], ["command", "reason"]),
        "Finances": {},
        "ManualFigures": {},
        "Options": ref("AnyOptions"),
    }
    if game:
        view, private = (_returned(schemas, method) for method in (game.view, game.private))
        # A table that was set up under an earlier release lacks the newer options.
        options = schemas.inline(game.options_type)["properties"]
        parts["Options"] = closed({name: options[name] for name in offered_options(game)})
        parts["Command"] = game.command_type | Undo
        parts["Finances"] = _returned(schemas, game.finances, otherwise={})
        parts["ManualFigures"] = _returned(schemas, game.manual_figures, otherwise={})
        if shapes.events:
            own = get_args(shapes.events) or [shapes.events]
            common = [ref("CommonEvent"), ref("Transfer"), ref("Roll")]
            parts["Event"] = {"anyOf": [*common, *map(schemas.of, own)]}
        if shapes.actions is not None:
            offerings = {
                c: shapes.actions.get(c, Offering()) for c in commands_in(game.command_type)
            }
            both = [_actions(schemas, *each) for each in offerings.items()]
            parts["Action"] = {"anyOf": [allowed for allowed, _ in both]}
            parts["BlockedAction"] = {"anyOf": [blocked for _, blocked in both]}
    parts["View"] = merged(merged(seed_hash, common_view), view)
    # Before a game, and for a newcomer after one, a hand has nothing private.
    parts["Hand"] = merged(schemas.inline(_Hand), private | {"required": []})
    return parts


def _returned(
    schemas: Schemas, method: Callable[..., object], otherwise: Schema = _ANY_OBJECT
) -> Schema:
    """What a method is annotated to return, if that is an object with named fields."""
    try:
        schema = schemas.inline(get_type_hints(method, include_extras=True)["return"])
    except (KeyError, NameError, TypeError):
        return otherwise
    return schema if "properties" in schema else otherwise


def _actions(schemas: Schemas, command: type[Command], offering: Offering) -> tuple[Schema, Schema]:
    """The command's action, allowed and blocked."""
    fields = schemas.inline(command)["properties"]
    fixed = {name: fields[name] for name in ("type", *offering.fixed)}
    parts = {"command": closed(fixed, fixed)}
    if offering.has_cost:
        parts["cost"] = {"type": "integer"}
    if offering.choices:
        choices = {name: schemas.of(shape) for name, shape in offering.choices.items()}
        parts["choices"] = closed(choices, choices)
    required = list(parts)
    if offering.preview:
        is_optional = NoneType in get_args(offering.preview)
        preview = get_args(offering.preview)[0] if is_optional else offering.preview
        parts["preview"] = schemas.of(preview)
        required += [] if is_optional else ["preview"]
    blocked = parts | {"command": closed(fixed, ["type"]), "reason": ref("BlockedReason")}
    return closed(parts, required), closed(blocked, ["command", "reason"])
