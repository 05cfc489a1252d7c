"""Carries the game on after an input, until somebody has to decide."""

from typing import assert_never

from tablee_payday import auction, commission, lottery, mail, money, month_end, squares, turn
from tablee_payday import decisions as d
from tablee_payday.ending import Ending
from tablee_payday.events import Purpose
from tablee_payday.state import State
from tablee_rules.engine import Play


def advance(play: Play[State]) -> None:
    state = play.state
    if len(state.round_from(state.turn)) == 1:
        play.end(Ending.LAST_PLAYING)
        return
    _drop_moot_decisions(play)
    while not state.pending:
        if state.agenda:
            _perform(play, state.agenda.pop(0))
        elif (seat := turn.next_player(state)) is not None:
            turn.begin(play, seat)
        else:
            play.end(Ending.MONTHS_PLAYED)
            return


def _drop_moot_decisions(play: Play[State]) -> None:
    """A withdrawal, a gamble, a resignation or a shortened game can make a question pointless."""
    state = play.state
    for seat, decision in list(state.pending.items()):
        match decision:
            case d.Shortfall(amount, to, reason, subject):
                if not money.must_choose(state.players[seat], amount):
                    del state.pending[seat]
                    money.pay(play, seat, to, amount, reason, subject)
            case d.Settle():
                if not month_end.has_choice(state, seat):
                    del state.pending[seat]
            case d.ToRoll(Purpose.LOTTERY):
                if lottery.is_deserted(state):
                    del state.pending[seat]


def _perform(play: Play[State], task: d.Task) -> None:
    match task:
        case d.FollowSquare(seat):
            squares.follow(play, seat)
        case d.OfferInsurance(seat, card):
            mail.offer_insurance(play, seat, card)
        case d.DrawLottery():
            lottery.draw(play)
        case d.AwardCommission():
            commission.award(play)
        case d.RollBills(seat):
            month_end.roll_bills(play, seat)
        case d.OfferSettlement(seat):
            month_end.offer_settlement(play, seat)
        case d.RevealBids(seat):
            auction.reveal(play, seat)
        case d.PayBills(seat):
            month_end.pay_bills(play, seat)
        case d.CloseMonth(seat):
            month_end.close(play, seat)
        case _:
            assert_never(task)
