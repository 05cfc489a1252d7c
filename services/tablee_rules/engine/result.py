"""The end of a game, in one shape for every podium."""

from collections.abc import Mapping, Sequence
from typing import Self

from msgspec import Struct

from tablee_rules.engine.events import Seat


class Standing(Struct):
    score: int
    # The score's parts, by name. A debt is negative.
    breakdown: dict[str, int]
    # The greater ranks first, equals share a place, and the first place wins.
    rank: tuple[int, ...]


class Award(Struct):
    award: str
    seats: list[Seat]
    amount: int


class Scores(Struct):
    standings: dict[Seat, Standing]
    awards: list[Award]

    @classmethod
    def by_points(cls, points: Mapping[Seat, int], awards: Sequence[Award] = ()) -> Self:
        """The most points win."""
        return cls._by("points", points, awards)

    @classmethod
    def by_cash(cls, cash: Mapping[Seat, int], awards: Sequence[Award] = ()) -> Self:
        """The richest wins."""
        return cls._by("cash", cash, awards)

    @classmethod
    def _by(cls, part: str, scores: Mapping[Seat, int], awards: Sequence[Award]) -> Self:
        standings = {seat: Standing(own, {part: own}, (own,)) for seat, own in scores.items()}
        return cls(standings, list(awards))


class Result(Struct):
    winners: list[Seat]
    scores: dict[Seat, int]
    # Why the game ended. Any game can end with `log_limit`, and each has reasons of its own.
    reason: str
    # The best comes first.
    ranking: list[Seat]
    # Seats that tie share a place.
    places: dict[Seat, int]
    # The parts of each score, by name. A debt is negative.
    breakdown: dict[Seat, dict[str, int]]
    # Each seat's fortune at the start and after each round of turns, and then its score. The lists
    # may differ in length. If each holds only the score, the game has no chart.
    history: dict[Seat, list[int]]
    awards: list[Award]


def awards(**figures: Mapping[Seat, int]) -> list[Award]:
    """Gives each award to the seats with the highest figure, if that is above zero."""
    return [
        Award(name, [seat for seat in by_seat if by_seat[seat] == best], best)
        for name, by_seat in figures.items()
        if (best := max(by_seat.values(), default=0)) > 0
    ]


def rank(scores: Scores, reason: str, fortunes: Sequence[tuple[Seat, int]]) -> Result:
    standings = scores.standings
    places = {
        seat: 1 + sum(other.rank > standing.rank for other in standings.values())
        for seat, standing in standings.items()
    }
    return Result(
        winners=[seat for seat in places if places[seat] == 1],
        scores={seat: standing.score for seat, standing in standings.items()},
        reason=reason,
        ranking=sorted(places, key=places.__getitem__),
        places=places,
        breakdown={seat: standing.breakdown for seat, standing in standings.items()},
        history={
            seat: [*(amount for owner, amount in fortunes if owner == seat), standing.score]
            for seat, standing in standings.items()
        },
        awards=scores.awards,
    )
