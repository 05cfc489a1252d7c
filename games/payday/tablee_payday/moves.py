"""What each seat may do, and which part of the rulebook plays it."""

from typing import assert_never

from tablee_payday import (
    agenda,
    auction,
    commission,
    deals,
    ending,
    lottery,
    mail,
    money,
    month_end,
    savings,
    turn,
)
from tablee_payday import commands as c
from tablee_payday import decisions as d
from tablee_payday.box import CardId
from tablee_payday.events import Purpose
from tablee_payday.state import State
from tablee_payday.worth import bank_price
from tablee_rules.engine import Action, Play, Seat

_ROLL = c.Roll.action()
_RESIGN = c.Resign.action()


def actions(state: State, seat: Seat) -> list[Action]:
    """The answers to the seat's decision come first."""
    player = state.players[seat]
    if player.resigned:
        return []
    answers = _answers(state, seat, state.pending[seat]) if seat in state.pending else []
    if player.finished:
        return [*answers, _RESIGN]
    book = savings.actions(state, seat, _cash_wanted(state, seat))
    return [*answers, *book, *mail.gamble_actions(state, seat), _RESIGN]


def apply(play: Play[State], seat: Seat, command: c.AnyCommand) -> None:
    match command:
        case c.Deposit(amount):
            savings.deposit(play, seat, amount)
        case c.Withdraw(amount):
            savings.withdraw(play, seat, amount)
        case c.Gamble(amount):
            mail.gamble(play, seat, amount)
        case c.Resign():
            ending.resign(play, seat)
        case _:
            _answer(play, seat, play.state.pending.pop(seat), command)
    agenda.advance(play)


def _answers(state: State, seat: Seat, decision: d.Decision) -> list[Action]:
    match decision:
        case d.ToRoll():
            return [_ROLL]
        case d.Offer(card):
            return deals.offer_actions(state, seat, card)
        case d.Sale():
            return deals.sale_actions(state.players[seat])
        case d.Shortfall():
            return money.shortfall_actions(state, seat, decision)
        case d.ToEnter():
            return lottery.actions(state, seat)
        case d.Settle():
            return month_end.settlement_actions(state, seat)
        case d.ToBid():
            return auction.bid_actions(state, seat)
        case d.Unsold(card):
            return auction.unsold_actions(state, seat, card)
        case _:
            assert_never(decision)


def _cash_wanted(state: State, seat: Seat) -> int:
    """The cash that the seat's question takes, which a withdrawal could provide."""
    match state.pending.get(seat):
        case d.Offer(card):
            return state.box.prices[card]
        case d.Shortfall(amount):
            return amount
        case d.ToEnter():
            return state.box.figures.lottery.stake
        case d.ToBid() if state.auction:
            return state.auction.minimum
        case d.Settle():
            return month_end.cash_wanted(state, seat)
        case _:
            return 0


def _answer(play: Play[State], seat: Seat, decision: d.Decision, answer: c.Answer) -> None:
    match decision, answer:
        case d.ToRoll(None), c.Roll():
            turn.roll(play, seat)
        case d.ToRoll() as asked, c.Roll():
            _throw(play, seat, asked)
        case d.Offer(card), c.Buy():
            deals.buy(play, seat, card)
        case d.Offer(card), c.Pass():
            deals.decline(play, seat, card)
        case d.Sale(), c.Sell(name):
            deals.sell(play, seat, CardId(name))
        case d.Shortfall(amount, to, reason, subject), c.Borrow():
            money.pay(play, seat, to, amount, reason, subject)
        case d.ToEnter(), c.EnterLottery(number):
            lottery.enter(play, seat, number)
        case d.Settle(), c.Auction(name):
            auction.announce(play, seat, CardId(name))
        case d.Settle(), c.Repay(loans):
            month_end.repay(play, seat, loans)
        case d.ToBid(), c.Bid(amount):
            auction.answer(play, seat, amount)
        case d.ToBid(), c.Pass():
            auction.answer(play, seat, None)
        case d.Unsold(card), c.Sell():
            deals.sell_to_bank(play, seat, card, bank_price(play.state.box, card))
        case _, c.Pass():
            pass
        case _:
            raise AssertionError(f"{answer} was allowed in answer to {decision}")


def _throw(play: Play[State], seat: Seat, asked: d.ToRoll) -> None:
    if play.has_timed_out(seat):
        play.state.silent.append(seat)
    match asked:
        case d.ToRoll(Purpose.COMMISSION):
            commission.throw(play, seat)
        case d.ToRoll(Purpose.LOTTERY):
            lottery.throw(play, seat)
        case d.ToRoll(Purpose.BILL, card) if card:
            month_end.throw_for_bill(play, seat, card)
        case _:
            raise AssertionError(f"Nobody is asked {asked}")
