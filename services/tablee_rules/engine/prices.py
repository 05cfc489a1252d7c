"""The quotes that came with a step, and which of them it used."""

from collections.abc import Iterable

import msgspec

from tablee_proto.refusal import Code, Refused

_decode = msgspec.json.Decoder(dict[str, int]).decode


class Prices:
    def __init__(self, quoted: bytes | dict[str, int] = b"") -> None:
        """Takes `{symbol: cents}`. As JSON, it is parsed only by the few steps that need it."""
        self._quoted = quoted
        self.used: dict[str, int] = {}

    def quoted(self) -> dict[str, int]:
        if isinstance(self._quoted, bytes):
            self._quoted = _decode(self._quoted or b"{}")
        return self._quoted

    def cover(self, symbols: Iterable[str]) -> bool:
        return all(symbol in self.quoted() for symbol in symbols)

    def use(self, symbol: str) -> int:
        cents = self.quoted().get(symbol)
        if cents is None:
            raise Refused(Code.NEEDS_QUOTES, f"The price of {symbol} is not known just now.")
        self.used[symbol] = cents
        return cents
