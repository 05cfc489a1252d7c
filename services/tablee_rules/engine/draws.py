"""All of a game's chance, from its seed. docs/fair-dice.md specifies it for other checkers."""

import hashlib
import hmac
from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec import Struct

T = TypeVar("T")

SEED_BYTES = 32
_SPAN = 2**64


class Draws(Struct, array_like=True):
    seed: bytes
    count: int = 0

    def below(self, bound: int) -> int:
        """One of 0 to `bound` - 1, all equally likely."""
        # The last, incomplete run of `bound` values would favour the low ones.
        fair_span = _SPAN - _SPAN % bound
        while True:
            value = int.from_bytes(self.secret(f"draw:{self.count}")[:8])
            self.count += 1
            if value < fair_span:
                return value % bound

    def choice(self, items: Sequence[T]) -> T:
        """One of the items."""
        return items[self.below(len(items))]

    def shuffle(self, items: list[Any]) -> None:
        """Shuffles in place."""
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def secret(self, label: str) -> bytes:
        """32 bytes that tell nothing of the seed, nor of any other label's."""
        return hmac.digest(self.seed, label.encode(), "sha256")


def hash_of(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()
