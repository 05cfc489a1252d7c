"""Moves that are first played on a rules test's `Position`, and then at a real table."""

from collections import deque
from contextlib import contextmanager
from typing import NamedTuple

from tablee_rules.engine.log import Entry
from tablee_rules.engine.match import Match


class Move(NamedTuple):
    # The position that the move starts from, or None if the move before led there.
    arranged: Match | None
    entry: Entry
    draws: list[int]


def copy_of(match):
    return Match.load(match.game, match.dump())


class Rehearsal:
    """Mixed into a `Position`, it notes each move for `SeededParty.follow`."""

    def start_noting(self):
        self.moves = deque()
        self._left = self._packed()

    @contextmanager
    def noting(self, entry, draws):
        arranged = None if self._packed() == self._left else copy_of(self.match)
        move = Move(arranged, entry, list(draws))
        yield
        self.moves.append(move)
        self._left = self._packed()

    def _packed(self):
        return self.match.packer.pack_state(self.match.state)
