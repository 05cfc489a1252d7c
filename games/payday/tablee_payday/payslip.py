"""The account of the payday under way, line by line."""

from tablee_payday.box import CardId
from tablee_payday.events import BillLine, Payslip
from tablee_payday.state import State


def bills_due(state: State) -> int:
    assert state.payday
    player = state.players[state.payday.seat]
    return sum(bill.amount for bill in state.payday.bills if not player.is_covered(bill.card))


def deficit(state: State) -> int:
    """What the payday's cash lacks to cover loans and bills. At 0 or less, the seat is solvent."""
    assert state.payday
    player = state.players[state.payday.seat]
    return player.debt + bills_due(state) - player.cash


def unpriced_bills(state: State) -> list[CardId]:
    """The bills that are not on the payslip yet."""
    assert state.payday
    priced = [bill.card for bill in state.payday.bills]
    mail = state.players[state.payday.seat].mail
    return [card for card in mail if card in state.box.bills and card not in priced]


def bills_cancelled_by(state: State, card: CardId) -> int:
    """What the payday's bills would rise by without this card."""
    assert state.payday
    cancelled_by = state.box.cancelled_by
    return sum(bill.amount for bill in state.payday.bills if cancelled_by.get(bill.card) == card)


def payslip(state: State, *, bills_paid: bool) -> Payslip:
    payday = state.payday
    assert payday
    player, bills = state.players[payday.seat], bills_due(state)
    received = state.box.figures.salary + payday.savings_interest + payday.borrowed
    paid = payday.loan_interest + payday.repaid + (bills if bills_paid else 0)
    return Payslip(
        seat=payday.seat,
        month=player.month,
        cash_before=payday.cash_before,
        salary=state.box.figures.salary,
        savings_interest=payday.savings_interest,
        loan_interest=payday.loan_interest,
        repaid=payday.repaid,
        borrowed=payday.borrowed,
        other=player.cash - (payday.cash_before + received - paid),
        bills=[
            BillLine(bill.card, bill.amount, player.is_covered(bill.card), bill.die)
            for bill in payday.bills
        ],
        bills_total=bills,
        cash_after=player.cash,
        after_bills=None if bills_paid else player.cash - bills,
        to_throw=[card for card in unpriced_bills(state) if len(state.box.bills[card]) > 1] or None,
    )
