"""Leaving the game, by bankruptcy or by resigning."""

from tablee_franchises import brands, offers, turn
from tablee_franchises.events import Bankrupt, Ending, Reason, Resigned
from tablee_franchises.state import State
from tablee_rules.engine import BANK, Play, Seat


def go_bankrupt(play: Play[State], seat: Seat) -> None:
    fail_together(play, [seat])
    _play_on_without(play, seat)


def resign(play: Play[State], seat: Seat) -> None:
    state = play.state
    play.emit(Resigned(seat))
    state.players[seat].resigned = True
    for symbol in state.players[seat].brands.values():
        state.listings[symbol].awaits_buy_out = True
    state.tallies[seat].outlasted = _already_out(state)
    _wind_up(play, seat)
    _play_on_without(play, seat)


def fail_together(play: Play[State], seats: list[Seat]) -> None:
    state = play.state
    outlasted = _already_out(state)
    for seat in seats:
        play.emit(Bankrupt(seat))
        for symbol in state.players[seat].brands.values():
            brands.delist(play, symbol, cents=0)
        state.tallies[seat].outlasted = outlasted
        _wind_up(play, seat)


def _already_out(state: State) -> int:
    return len(state.players) - len(state.playing())


def _wind_up(play: Play[State], seat: Seat) -> None:
    state = play.state
    player = state.players[seat]
    offers.lapse(play, lambda offer: seat in (offer.buyer, offer.seller))
    state.tips.pop(seat, None)
    for square in state.owned_by(seat):
        state.premises[square].pass_to(None)
    for square in state.run_by(seat):
        state.premises[square].business = None
    player.bankrupt, player.assets, player.loan = True, 0, None
    player.shares, player.paid, player.brands = {}, {}, {}
    if player.cash < 0:
        state.tallies[seat].debt = -player.cash
        play.transfer(BANK, seat, -player.cash, Reason.BANKRUPTCY)
    else:
        play.transfer(seat, BANK, player.cash, Reason.BANKRUPTCY)


def _play_on_without(play: Play[State], seat: Seat) -> None:
    if len(play.state.playing()) == 1:
        play.end(Ending.LAST_SOLVENT)
    elif seat == play.state.turn.seat:
        turn.end(play)
