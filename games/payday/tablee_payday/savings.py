"""Épargne: the savings book."""

from functools import lru_cache
from itertools import count

from tablee_payday.box import FACES, Box, Saving
from tablee_payday.commands import Bar, Deposit, Withdraw
from tablee_payday.decisions import Shortfall
from tablee_payday.events import Reason
from tablee_payday.money import transfer
from tablee_payday.previews import DepositPreview, WithdrawalPreview
from tablee_payday.state import State
from tablee_rules.engine import BANK, Action, Funds, Play, Seat

_BARRED_DEPOSITS = {bar: Deposit.action(barred=bar) for bar in Bar}


def interest_on(box: Box, balance: int) -> int:
    terms = box.figures.savings
    if balance < terms.minimum:
        return 0
    return -(-balance // terms.bracket) * terms.interest


def actions(state: State, seat: Seat, cash_wanted: int) -> tuple[Action, ...]:
    """`cash_wanted` is what the seat's open question takes, if it is to need no loan."""
    box, player, cash = state.box, state.players[seat], state.spendable(seat)
    if box.figures.savings.allowed is Saving.NEVER:
        return ()
    if bar := _deposit_bar(state, seat):
        depositing = _BARRED_DEPOSITS[bar]
    else:
        is_last_call = player.day + max(FACES) > box.figures.savings.last_day
        depositing = _deposit_action(box, cash, player.savings, is_last_call)
    if not player.savings:
        return (depositing,)
    return depositing, _withdraw_action(box, cash, player.savings, max(0, cash_wanted - cash))


def _deposit_bar(state: State, seat: Seat) -> Bar | None:
    player = state.players[seat]
    if player.day > state.box.figures.savings.last_day:
        return Bar.TOO_LATE
    if player.loans and state.box.figures.savings.allowed is Saving.DEBT_FREE:
        return Bar.IN_DEBT
    if isinstance(state.pending.get(seat), Shortfall):
        return Bar.PAYMENT_DUE
    return Bar.SEALED_ANSWER if seat in state.veiled else None


def deposit(play: Play[State], seat: Seat, amount: int) -> None:
    transfer(play, seat, BANK, amount, Reason.DEPOSIT)
    play.state.players[seat].savings += amount


def withdraw(play: Play[State], seat: Seat, amount: int) -> None:
    play.state.players[seat].savings -= amount
    transfer(play, BANK, seat, amount, Reason.WITHDRAWAL)
    transfer(play, seat, BANK, play.state.box.figures.savings.withdrawal_fee, Reason.WITHDRAWAL_FEE)


# Every step lists every seat's actions, and most seats' money has not moved.
@lru_cache(maxsize=4096)
def _deposit_action(box: Box, cash: int, balance: int, is_last_call: bool) -> Action:
    terms, step = box.figures.savings, box.figures.step
    amounts = Funds(max(step, terms.minimum - balance), box.step_down(cash), step)
    scale, today = _rising_scale(box, balance, amounts), interest_on(box, balance)
    rewarding = [amount for amount, interest in scale.items() if interest > today]
    preview: DepositPreview = {"interest_from": scale, "suggested": _spread(rewarding)}
    if is_last_call and rewarding:
        preview["last_call"] = True
    return Deposit.action(choices={"amount": amounts}, preview=preview)


def _spread(amounts: list[int]) -> list[int]:
    """The least, a middle one and the greatest."""
    return sorted({amounts[0], amounts[len(amounts) // 2], amounts[-1]}) if amounts else []


@lru_cache(maxsize=4096)
def _withdraw_action(box: Box, cash: int, balance: int, missing: int) -> Action:
    terms, step = box.figures.savings, box.figures.step
    amounts = Funds(max(step, box.step_up(terms.withdrawal_fee - cash)), balance, step)
    preview: WithdrawalPreview = {"interest_from": _falling_scale(box, balance, amounts)}
    if missing:
        preview["missing"] = missing
        if (needed := box.step_up(missing + terms.withdrawal_fee)) <= balance:
            preview["needed"] = needed
    return Withdraw.action(cost=terms.withdrawal_fee, choices={"amount": amounts}, preview=preview)


# A scale is the monthly interest, by the least amount moved that leads to it. A long game's
# savings span hundreds of brackets, so it is built from ranges.
def _rising_scale(box: Box, balance: int, amounts: Funds) -> dict[int, int]:
    terms, step = box.figures.savings, box.figures.step
    interest = interest_on(box, balance + amounts.min)
    bracket_top = interest // terms.interest * terms.bracket
    starts = range(bracket_top + step - balance, amounts.max + 1, terms.bracket)
    return dict(zip((amounts.min, *starts), count(interest, terms.interest)))


def _falling_scale(box: Box, balance: int, amounts: Funds) -> dict[int, int]:
    terms, step = box.figures.savings, box.figures.step
    interest = interest_on(box, balance - amounts.min)
    if not interest:
        return {amounts.min: 0}
    bracket_bottom = (interest // terms.interest - 1) * terms.bracket
    starts = range(balance - bracket_bottom, balance, terms.bracket)
    below_minimum = balance - terms.minimum + step
    return dict(zip((amounts.min, *starts, below_minimum), count(interest, -terms.interest)))
