"""A turn, from its first roll to the next player's, and the end of a round."""

from tablee_franchises import brands, businesses, loans, networks, offers, premises, shares
from tablee_franchises.commands import EndTurn, GoBankrupt, RollAll, RollBlack, RollWhite
from tablee_franchises.events import ClosingBell, Ending, RoundBegan
from tablee_franchises.state import State, Turn
from tablee_rules.engine import Action, Play, Seat

_ROLL_WHITE = RollWhite.action()
_ROLL_BLACK = RollBlack.action()
_ROLL_ALL = RollAll.action()
_END_TURN = EndTurn.action()
_GO_BANKRUPT = GoBankrupt.action()


def actions(state: State, seat: Seat) -> list[Action]:
    turn = state.turn
    if turn.white_owed and state.box.terms.one_throw:
        return [_ROLL_ALL]
    rolls = []
    if turn.white_owed:
        rolls.append(_ROLL_WHITE)
    if turn.black_owed and turn.has_moved:
        rolls.append(_ROLL_BLACK)
    return rolls or [_END_TURN if state.players[seat].cash >= 0 else _GO_BANKRUPT]


def has_played_last(state: State, seat: Seat) -> bool:
    """Whether the last round has moved on from this seat."""
    if state.round < state.rounds:
        return False
    order = list(state.players)
    return order.index(seat) < order.index(state.turn.seat)


def begin_round(play: Play[State]) -> None:
    state = play.state
    playing = state.playing()
    play.emit(RoundBegan(state.round))
    state.dealings, state.tips, state.reserved = {}, {}, {}
    if state.has_bell_rung() and not state.box.terms.tips:
        play.emit(ClosingBell())
    _begin(play, playing[0])
    if state.box.terms.tips:
        play.call_for_news()
    for seat in playing:
        play.record_fortune(seat, shares.fortune(state, seat))


def make_last_round(play: Play[State]) -> None:
    state = play.state
    had_rung = state.has_bell_rung()
    state.rounds, state.tips, state.reserved = state.round, {}, {}
    if state.has_bell_rung() and not had_rung:
        play.run_market(0)
        # While the round's news is still awaited, nobody has had a tip to buy on.
        if state.box.terms.tips and state.box.terms.jumps_at_the_bell and not play.awaits_news:
            play.call_for_news()
        if not play.awaits_news:
            play.emit(ClosingBell())


def end_if_nothing_is_left(play: Play[State]) -> None:
    """Ends the turn if the player has nothing left to decide.

    Sales, orders and new offers do not count, since they can be made before the dice.
    """
    state, seat = play.state, play.state.turn.seat
    if actions(state, seat) != [_END_TURN] or state.offers:
        return
    chains = networks.by_sector(state.run_by(seat))
    purchases = [
        *businesses.investments(state, seat, chains),
        *premises.purchases(state, seat),
        *brands.actions(state, seat, chains),
        *offers.payments(state, seat),
    ]
    if all(purchase.reason for purchase in purchases):
        end(play)


def end(play: Play[State]) -> None:
    state = play.state
    offers.lapse_all(play)
    order = list(state.players)
    for seat in order[order.index(state.turn.seat) + 1 :]:
        if not state.players[seat].bankrupt:
            _begin(play, seat)
            return
    premises.settle_rents(play)
    loans.cover_overdrafts(play)
    if state.round == state.rounds:
        play.end(Ending.ROUND_LIMIT)
    else:
        state.round += 1
        begin_round(play)


def _begin(play: Play[State], seat: Seat) -> None:
    play.state.turn = Turn(seat)
    play.begin_turn(seat)
    shares.note_prices(play)
    seconds = 0 if play.state.has_bell_rung() else play.state.box.terms.market_seconds_per_turn
    play.run_market(1000 * seconds)
