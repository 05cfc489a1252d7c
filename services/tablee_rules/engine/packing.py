"""A match as it is stored, and the migrations that open what an earlier release stored."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Raw, Struct, msgpack

from tablee_proto.refusal import Code, Refused
from tablee_rules.engine.codec import codec_of
from tablee_rules.engine.common import Common, Timing
from tablee_rules.engine.editions import ENGINE_EDITION, Migration, too_new
from tablee_rules.engine.game import AnyGame
from tablee_rules.engine.limits import MAX_OPEN_BOXES

T = TypeVar("T")


def _add_state_version(packed: list[Any]) -> list[Any]:
    _, common, timing, state = packed
    return [2, 1, common, timing, state]


def _add_engine_edition(packed: list[Any]) -> list[Any]:
    """Only raises the format, so that an older release refuses a state that it would misread."""
    return [3, *packed[1:]]


# For the engine's own part: the first turns format 1 into format 2, and so on.
_MIGRATIONS: list[Migration] = [_add_state_version, _add_engine_edition]
FORMAT = len(_MIGRATIONS) + 1


class Packed(Struct, Generic[T], array_like=True, tag=FORMAT):
    """A MessagePack array that starts with its format number."""

    state_version: int
    common: Common
    timing: Timing
    state: T


_decode = msgpack.Decoder(Packed[Raw]).decode


class Packer:
    """Encodes the states of the tables that share a box. The box itself is stored as nil."""

    def __init__(self, game: AnyGame, edition: int, options: bytes) -> None:
        if edition not in game.editions:
            raise too_new(f"edition {edition} of {game.name}")
        self.box = game.open_box(game.editions[edition], codec_of(game).options.decode(options))
        self.state_version = len(game.migrations) + 1
        self._game = game
        self._decode_state = msgpack.Decoder(game.state_type, dec_hook=lambda *_: self.box).decode
        self._encode = msgpack.Encoder(enc_hook=self._leave_out_box).encode

    def pack(self, common: Common, timing: Timing, state: object) -> bytes:
        return self._encode(Packed(self.state_version, common, timing, state))

    def pack_state(self, state: object) -> bytes:
        return self._encode(state)

    def unpack_state(self, state: Raw | bytes, version: int) -> Any:
        if version != self.state_version:
            what = f"state version {version} of {self._game.name}"
            state = _migrate(msgpack.decode(state), version, self._game.migrations, what)
        return self._decode_state(state)

    def _leave_out_box(self, value: object) -> None:
        if type(value) is not type(self.box):
            raise TypeError(
                f"A state cannot hold a {type(value).__name__}. Keep to numbers, text, lists, "
                "dicts and structs."
            )


packer_for = lru_cache(maxsize=MAX_OPEN_BOXES)(Packer)


def unpack(game: AnyGame, data: bytes) -> tuple[Packer, Common, Timing, Any]:
    try:
        packed = _in_todays_format(data)
        if packed.common.engine_edition > ENGINE_EDITION:
            raise too_new(f"edition {packed.common.engine_edition} of the engine")
        packer = packer_for(game, packed.common.edition, packed.common.options)
        state = packer.unpack_state(packed.state, packed.state_version)
        return packer, packed.common, packed.timing, state
    # A migration that meets damaged data can fail in any of these ways.
    except (msgspec.DecodeError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise Refused(Code.UNREADABLE, f"The game's state is damaged: {error}") from None


def _in_todays_format(data: bytes) -> Packed[Raw]:
    try:
        return _decode(data)
    except msgspec.ValidationError:
        packed = msgpack.decode(data)
        return _decode(_migrate(packed, packed[0], _MIGRATIONS, f"state format {packed[0]}"))


def _migrate(stored: Any, version: int, migrations: Sequence[Migration], what: str) -> bytes:
    if version > len(migrations) + 1:
        raise too_new(what)
    for migration in migrations[version - 1 :]:
        stored = migration(stored)
    return msgpack.encode(stored)
