"""Épargne: the savings book."""

from functools import lru_cache
from itertools import count

from tablee_rules.engine import BANK, Action, Funds, Play, Seat
from tablee_rules.payday.box import FIGURES, PRICES, step_down, step_up
from tablee_rules.payday.commands import Deposit, Withdraw
from tablee_rules.payday.decisions import Offer, Shortfall
from tablee_rules.payday.events import Reason
from tablee_rules.payday.money import transfer
from tablee_rules.payday.state import State

TERMS = FIGURES.savings
STEP = FIGURES.step


def interest_on(balance: int) -> int:
    if balance < TERMS.minimum:
        return 0
    return -(-balance // TERMS.bracket) * TERMS.interest


def actions(state: State, seat: Seat) -> tuple[Action, ...]:
    player = state.players[seat]
    may_deposit, missing = player.day <= TERMS.last_day and not player.loans, 0
    match state.pending.get(seat):
        case Offer(card):
            missing = PRICES[card] - player.cash
        case Shortfall(amount):
            may_deposit, missing = False, amount - player.cash
    return _actions(state.spendable(seat), player.savings, may_deposit, missing)


def deposit(play: Play[State], seat: Seat, amount: int) -> None:
    transfer(play, seat, BANK, amount, Reason.DEPOSIT)
    play.state.players[seat].savings += amount


def withdraw(play: Play[State], seat: Seat, amount: int) -> None:
    play.state.players[seat].savings -= amount
    transfer(play, BANK, seat, amount, Reason.WITHDRAWAL)
    transfer(play, seat, BANK, TERMS.withdrawal_fee, Reason.WITHDRAWAL_FEE)


# Every step lists every seat's actions, and most seats' money has not moved.
@lru_cache(maxsize=4096)
def _actions(cash: int, balance: int, may_deposit: bool, missing: int) -> tuple[Action, ...]:
    deposits = [_deposit_action(cash, balance)] if may_deposit else []
    withdrawals = [_withdraw_action(cash, balance, missing)] if balance else []
    return (*deposits, *withdrawals)


def _deposit_action(cash: int, balance: int) -> Action:
    amounts = Funds(max(STEP, TERMS.minimum - balance), step_down(cash), STEP)
    preview = {"interest_from": _rising_scale(balance, amounts)}
    return Deposit.action(choices={"amount": amounts}, preview=preview)


def _withdraw_action(cash: int, balance: int, missing: int) -> Action:
    amounts = Funds(max(STEP, step_up(TERMS.withdrawal_fee - cash)), balance, STEP)
    preview: dict[str, object] = {"interest_from": _falling_scale(balance, amounts)}
    needed = step_up(missing + TERMS.withdrawal_fee)
    if missing > 0 and needed <= balance:
        preview["needed"] = needed
    return Withdraw.action(cost=TERMS.withdrawal_fee, choices={"amount": amounts}, preview=preview)


# A scale is the monthly interest, by the least amount moved that leads to it. A long game's
# savings span hundreds of brackets, so it is built from ranges.
def _rising_scale(balance: int, amounts: Funds) -> dict[int, int]:
    interest = interest_on(balance + amounts.min)
    bracket_top = interest // TERMS.interest * TERMS.bracket
    starts = range(bracket_top + STEP - balance, amounts.max + 1, TERMS.bracket)
    return dict(zip((amounts.min, *starts), count(interest, TERMS.interest)))


def _falling_scale(balance: int, amounts: Funds) -> dict[int, int]:
    interest = interest_on(balance - amounts.min)
    if not interest:
        return {amounts.min: 0}
    bracket_bottom = (interest // TERMS.interest - 1) * TERMS.bracket
    starts = range(balance - bracket_bottom, balance, TERMS.bracket)
    below_minimum = balance - TERMS.minimum + STEP
    return dict(zip((amounts.min, *starts, below_minimum), count(interest, -TERMS.interest)))
