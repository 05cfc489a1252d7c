"""Reads the JSON that people send: options, commands and the entries of a record."""

from functools import cache
from typing import Any, TypeVar

import msgspec

from tablee_proto.refusal import Code, Refused
from tablee_rules.engine.actions import Undo
from tablee_rules.engine.bank import has_money
from tablee_rules.engine.game import AnyGame
from tablee_rules.engine.limits import MAX_WORD_LENGTH
from tablee_rules.engine.log import Entry
from tablee_rules.engine.options import AnyDeclaration, declarations

T = TypeVar("T")


class Codec:
    def __init__(self, game: AnyGame) -> None:
        entry: Any = Entry
        self.options = msgspec.json.Decoder(game.options_type)
        self.command = msgspec.json.Decoder(game.command_type | Undo)
        self.entry = msgspec.json.Decoder(entry[game.command_type | Undo])


codec_of = cache(Codec)
_CHOSEN = msgspec.json.Decoder(dict[str, Any])


@cache
def offered_options(game: AnyGame) -> dict[str, AnyDeclaration]:
    offered = declarations(game.options_type)
    if not has_money(game.state_type):
        del offered["currency"]
    return offered


def read_options(game: AnyGame, text: bytes) -> bytes:
    """Checks the options that a host has chosen, and gives them all, with the defaults."""
    chosen, offered = read(_CHOSEN, text or b"{}", "options"), offered_options(game)
    types = {field.name: field.type for field in msgspec.structs.fields(game.options_type)}
    for name, value in chosen.items():
        if name not in offered:
            known = ", ".join(offered)
            raise _bad(f"No option is called `{name[:MAX_WORD_LENGTH]}`. There are: {known}.")
        try:
            msgspec.convert(value, types[name])
        except msgspec.ValidationError:
            raise _bad(f"The option `{name}` is {offered[name].in_words()}.") from None
    every = msgspec.to_builtins(msgspec.convert(chosen, game.options_type))
    return msgspec.json.encode({name: every[name] for name in offered})


def read(decoder: msgspec.json.Decoder[T], text: bytes | msgspec.Raw, what: str) -> T:
    """Decodes JSON that nobody has checked."""
    try:
        return decoder.decode(text)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise _bad(f"Bad {what}: {str(error)[:200]}") from None
    except RecursionError:
        raise _bad(f"Bad {what}: nested too deeply") from None


def _bad(message: str) -> Refused:
    return Refused(Code.BAD_REQUEST, message)
