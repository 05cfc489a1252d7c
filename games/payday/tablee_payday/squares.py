"""Le plateau: what each day of the month does."""

from typing import assert_never

from tablee_payday import box, clock_change, deals, lottery, mail, month_end, piles
from tablee_payday.events import Reason, SquareReached
from tablee_payday.money import charge, transfer
from tablee_payday.state import State
from tablee_rules.engine import BANK, POT, Play, Seat

PAUSES_TO_READ_A_SQUARE = 3


def follow(play: Play[State], seat: Seat) -> None:
    state = play.state
    day = state.players[seat].day
    play.emit(SquareReached(seat, day))
    play.leave_time_to_read(seat, PAUSES_TO_READ_A_SQUARE)
    match square := state.box.calendar[day]:
        case box.MailDay(cards):
            mail.draw(play, seat, cards)
        case box.DealDay():
            deals.draw(play, seat)
        case box.SaleDay():
            deals.offer_sale(play, seat)
        case box.EventDay():
            _draw_event(play, seat)
        case box.Sunday():
            pass
        case box.Prize(amount=amount):
            transfer(play, BANK, seat, amount, Reason.SQUARE, day)
        case box.Expense(amount=amount, to=to):
            charge(play, seat, to, amount, Reason.SQUARE, day)
        case box.Election(amount):
            for voter in state.playing_from(seat):
                charge(play, voter, POT, amount, Reason.ELECTION)
        case box.Birthday(amount):
            for guest in state.round_from(seat)[1:]:
                charge(play, guest, seat, amount, Reason.BIRTHDAY)
        case box.ClockChange():
            clock_change.step_back(play, seat)
        case box.Start():
            # Only a clock change makes anyone follow Départ.
            clock_change.pay_bonus(play, seat)
        case box.LotteryDay():
            lottery.announce(play, seat)
        case box.LastDay():
            month_end.arrive(play, seat)
        case _:
            assert_never(square)


def _draw_event(play: Play[State], seat: Seat) -> None:
    (card,) = piles.draw(play, seat, box.PileName.EVENT)
    piles.discard(play.state, [card])
    match play.state.box.events[card]:
        case box.Windfall(amount):
            transfer(play, BANK, seat, amount, Reason.EVENT, card)
        case box.Mishap(amount):
            charge(play, seat, POT, amount, Reason.EVENT, card)
