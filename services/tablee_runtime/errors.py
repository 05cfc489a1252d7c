"""Refusals that every service makes the same way."""

from typing import Self, TypeVar

import msgspec

from tablee_proto.refusal import Code, Refused

Parsed = TypeVar("Parsed")


class Outage(Refused):
    """A part that we depend on is down or overloaded. Trying again may work."""

    def __init__(self, message: str) -> None:
        super().__init__(Code.UNAVAILABLE, message)

    @classmethod
    def of_fault(cls) -> Self:
        """The refusal that a client gets for an exception. It reveals no detail."""
        return cls("the server failed")


def parse(decoder: msgspec.json.Decoder[Parsed], data: bytes | str | msgspec.Raw) -> Parsed:
    """Decode JSON that a client sent, or refuse it."""
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Refused(Code.BAD_REQUEST, str(error)) from None
