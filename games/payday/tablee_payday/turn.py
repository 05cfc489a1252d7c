"""À votre tour: the roll, and whose turn comes next."""

from tablee_payday.box import PAYDAY
from tablee_payday.decisions import FollowSquare, ToRoll
from tablee_payday.dice import move
from tablee_payday.events import Cause, Purpose, Reason
from tablee_payday.money import transfer
from tablee_payday.state import State
from tablee_rules.engine import POT, Play, Seat


def begin(play: Play[State], seat: Seat) -> None:
    """Begins a turn, and records everyone's capital if the turn opens a new round."""
    state = play.state
    order = list(state.players)
    if order.index(seat) <= order.index(state.turn):
        for other in state.round_from(seat):
            play.record_fortune(other, state.players[other].capital)
    state.turn, state.silent = seat, []
    state.pending[seat] = ToRoll()
    play.begin_turn(seat)


def roll(play: Play[State], seat: Seat) -> None:
    state = play.state
    die = play.roll(seat, purpose=Purpose.MOVE)
    if die == state.box.figures.pot_face:
        transfer(play, POT, seat, state.pot, Reason.POT)
    move(play, seat, min(state.players[seat].day + die, PAYDAY), Cause.ROLL)
    state.do_next(FollowSquare(seat))


def next_player(state: State) -> Seat | None:
    playing = state.playing_from(state.turn)
    # The same player goes again when all the others are done.
    return next((seat for seat in playing if seat != state.turn), playing[0] if playing else None)
