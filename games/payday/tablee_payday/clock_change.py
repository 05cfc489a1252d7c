"""Changement d'heure: everyone steps back a day, then follows their new square."""

from tablee_payday.box import PAYDAY, START
from tablee_payday.decisions import FollowSquare
from tablee_payday.dice import move
from tablee_payday.events import Cause, Reason
from tablee_payday.money import transfer
from tablee_payday.state import State
from tablee_rules.engine import BANK, Play, Seat


def step_back(play: Play[State], seat: Seat) -> None:
    seats = play.state.playing_from(seat)
    for other in seats:
        day = play.state.players[other].day
        if day != START:
            skips = day - 1 == play.state.box.clock_change_day
            move(play, other, day - 2 if skips else day - 1, Cause.CLOCK_CHANGE)
    play.state.do_next(*map(FollowSquare, seats))


def pay_bonus(play: Play[State], seat: Seat) -> None:
    """A trip to the 31st that is no payday, and counts no month."""
    move(play, seat, PAYDAY, Cause.CLOCK_CHANGE)
    transfer(play, BANK, seat, play.state.box.clock_change_bonus, Reason.CLOCK_CHANGE)
    move(play, seat, START, Cause.CLOCK_CHANGE)
