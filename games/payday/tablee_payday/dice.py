"""Moving a pawn, and letting the die choose between players."""

from tablee_payday.events import Cause, Move, Purpose
from tablee_payday.state import State
from tablee_rules.engine import Play, Seat

PAUSES_TO_SEE_WHO_WON = 2


def move(play: Play[State], seat: Seat, day: int, cause: Cause) -> None:
    player = play.state.players[seat]
    play.emit(Move(seat, player.day, day, cause))
    player.day = day


def roll_off(play: Play[State], seats: list[Seat], purpose: Purpose) -> Seat:
    """The highest roll wins; those who tie for it roll again."""
    while len(seats) > 1:
        rolls = {seat: play.roll(seat, purpose=purpose) for seat in seats}
        seats = highest(rolls)
    return seats[0]


def leave_time_to_watch(play: Play[State]) -> None:
    """The last throw of a commission or a lottery stays in sight before a bot plays on."""
    for seat in play.state.players:
        play.leave_time_to_read(seat, PAUSES_TO_SEE_WHO_WON)


def highest(figures: dict[Seat, int]) -> list[Seat]:
    best = max(figures.values())
    return [seat for seat, figure in figures.items() if figure == best]
