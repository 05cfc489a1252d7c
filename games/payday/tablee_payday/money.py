"""Prêts: payments, and the loans that cover what they lack."""

from tablee_payday.box import Box
from tablee_payday.commands import Borrow
from tablee_payday.decisions import Shortfall
from tablee_payday.events import Loan, Payment, Reason, Subject
from tablee_payday.previews import Borrowing, PaymentPreview
from tablee_payday.state import Player, State, ask
from tablee_rules.engine import BANK, Action, Party, Play, Seat, Transfer

# The award that a transfer counts for, and whether receiving (1) or paying (-1) earns it.
AWARDS = {
    Reason.DEAL: ("dealer", 1),
    Reason.SALE: ("dealer", 1),
    Reason.COMMISSION: ("dealer", 1),
    Reason.AUCTION: ("dealer", 1),
    Reason.SAVINGS_INTEREST: ("saver", 1),
    Reason.POT: ("lucky", 1),
    Reason.LOTTERY: ("lucky", 1),
    Reason.GAMBLE: ("lucky", 1),
    Reason.BILL: ("bill_payer", -1),
    Reason.LOAN: ("borrower", 1),
}


def transfer(
    play: Play[State],
    payer: Party,
    payee: Party,
    amount: int,
    reason: Reason,
    subject: Subject = None,
) -> None:
    _book(play, Payment(payer, payee, amount, reason, subject), reason)


def _book(play: Play[State], payment: Transfer, reason: Reason) -> None:
    play.book(payment)
    if reason in AWARDS:
        award, sign = AWARDS[reason]
        for party, gain in (payment.payer, -payment.amount), (payment.payee, payment.amount):
            if isinstance(party, int):
                tally = play.state.players[party].tally
                tally[award] = tally.get(award, 0) + sign * gain


def loans_needed(box: Box, cash: int, amount: int) -> int:
    return max(0, -((cash - amount) // box.figures.loan.amount))


def later_interest(state: State, seat: Seat, loans: int) -> int:
    """What these loans cost on each later month's payday: nothing, if no month follows."""
    return loans * state.box.figures.loan.interest if state.months_left(seat) else 0


def _borrowing(state: State, seat: Seat, amount: int) -> Borrowing:
    loans = loans_needed(state.box, state.players[seat].cash, amount)
    lent = loans * state.box.figures.loan.amount
    return Borrowing(loans, lent, later_interest(state, seat, loans))


def payment_preview(state: State, seat: Seat, amount: int) -> PaymentPreview:
    borrowing = _borrowing(state, seat, amount)
    cash_after = state.players[seat].cash + borrowing.amount - amount
    if borrowing.loans:
        return {"cash_after": cash_after, "borrow": borrowing}
    return {"cash_after": cash_after}


def pay(
    play: Play[State], seat: Seat, to: Party, amount: int, reason: Reason, subject: Subject = None
) -> None:
    """The bank lends what is missing."""
    state = play.state
    borrowing = _borrowing(state, seat, amount)
    if borrowing.loans:
        state.players[seat].new_loans += borrowing.loans
        _book(
            play, Loan(BANK, seat, borrowing.amount, Reason.LOAN, borrowing.interest), Reason.LOAN
        )
        if state.payday:
            state.payday.borrowed += borrowing.amount
    transfer(play, seat, to, amount, reason, subject)


def charge(
    play: Play[State], seat: Seat, to: Party, amount: int, reason: Reason, subject: Subject = None
) -> None:
    """A compulsory payment, which waits if the player may prefer their savings to a loan."""
    if must_choose(play.state.players[seat], amount):
        ask(play, seat, Shortfall(amount, to, reason, subject))
    else:
        pay(play, seat, to, amount, reason, subject)


def must_choose(player: Player, amount: int) -> bool:
    return (
        amount > player.cash
        and not player.finished
        and player.savings > 0
        and player.cash + player.savings >= player.box.figures.savings.withdrawal_fee
    )


def shortfall_actions(state: State, seat: Seat, shortfall: Shortfall) -> list[Action]:
    return [Borrow.action(preview=payment_preview(state, seat, shortfall.amount))]
