"""La commission: all who still play throw for it, and those who tie for the highest throw again."""

from tablee_payday.box import CardId
from tablee_payday.decisions import AwardCommission, ToRoll
from tablee_payday.dice import highest, leave_time_to_watch
from tablee_payday.events import CommissionOpened, Purpose, Reason
from tablee_payday.money import transfer
from tablee_payday.state import Commission, State, ask
from tablee_rules.engine import BANK, Play, Seat


def announce(play: Play[State], seat: Seat, card: CardId) -> None:
    state = play.state
    state.commission = Commission(seat, card, state.playing_from(seat), {})
    state.do_next(AwardCommission())


def award(play: Play[State]) -> None:
    """Pays the one rival who is left, or else calls for a round of throws."""
    state, commission = play.state, play.state.commission
    assert commission
    is_tie = bool(commission.throws)
    rivals = highest(commission.throws) if is_tie else commission.rivals
    if len(rivals) > 1:
        commission.rivals, commission.throws = rivals, {}
        play.emit(CommissionOpened(commission.seat, commission.card, list(rivals), is_tie))
        _call_for_throws(play, commission)
        return
    state.commission = None
    leave_time_to_watch(play)
    # Nobody is left if all who tied have resigned.
    for winner in rivals:
        amount = state.box.deals[commission.card].commission
        transfer(play, BANK, winner, amount, Reason.COMMISSION, commission.card)


def _call_for_throws(play: Play[State], commission: Commission) -> None:
    for rival in commission.rivals:
        if play.state.throws_by_hand(rival):
            ask(play, rival, ToRoll(Purpose.COMMISSION, commission.card))
        else:
            throw(play, rival)
    play.state.do_next(AwardCommission())


def throw(play: Play[State], seat: Seat) -> None:
    assert play.state.commission
    play.state.commission.throws[seat] = play.roll(seat, purpose=Purpose.COMMISSION)


def leave(state: State, seat: Seat) -> None:
    if state.commission and seat in state.commission.rivals:
        state.commission.rivals.remove(seat)
        state.commission.throws.pop(seat, None)
