"""Le vainqueur: resigning, shortening the game, and the final count."""

from enum import StrEnum, auto

from tablee_payday import auction, commission, lottery, piles
from tablee_payday.decisions import Offer, SeatTask, Shortfall
from tablee_payday.events import Resigned
from tablee_payday.money import AWARDS
from tablee_payday.state import Player, State
from tablee_rules.engine import Play, Scores, Seat, Standing, awards


class Ending(StrEnum):
    MONTHS_PLAYED = auto()
    LAST_PLAYING = auto()


def resign(play: Play[State], seat: Seat) -> None:
    play.emit(Resigned(seat))
    play.state.players[seat].resigned = True
    _leave(play, seat)


def make_last_month(state: State) -> None:
    """Makes the furthest month that anyone has reached the last, so that all play as many."""
    state.months = max(player.month for player in state.players.values() if not player.resigned)


def score(play: Play[State]) -> Scores:
    state = play.state
    # A game can stop in the middle of anything.
    for seat in state.players:
        _leave(play, seat)
    state.lottery, state.commission, state.agenda = None, None, []
    stayed = {seat: player for seat, player in state.players.items() if not player.resigned}
    totals = {
        award: {seat: player.tally.get(award, 0) for seat, player in stayed.items()}
        for award, _ in AWARDS.values()
    }
    standings = {seat: _standing(player) for seat, player in state.players.items()}
    return Scores(standings, awards(**totals))


def _standing(player: Player) -> Standing:
    breakdown = {"cash": player.cash, "savings": player.savings, "loans": -player.debt}
    return Standing(player.capital, breakdown, (not player.resigned, player.capital))


def _leave(play: Play[State], seat: Seat) -> None:
    """Takes the seat out of all that is under way, which goes on for the others."""
    state = play.state
    if isinstance(decision := state.pending.pop(seat, None), Offer):
        piles.discard(state, [decision.card])
    piles.discard_hand(state, state.players[seat])
    lottery.cancel_entry(play, seat)
    auction.leave(play, seat)
    commission.leave(state, seat)
    if state.payday and state.payday.seat == seat:
        state.payday = None
    state.pending = {
        other: decision
        for other, decision in state.pending.items()
        if not (isinstance(decision, Shortfall) and decision.to == seat)
    }
    state.agenda = [
        task for task in state.agenda if not (isinstance(task, SeatTask) and task.seat == seat)
    ]
