"""Jour de paye, in the rulebook's six steps."""

from tablee_payday import mail, piles
from tablee_payday.auction import auction_actions, auctionable
from tablee_payday.box import START, CardId, FixedBill
from tablee_payday.commands import Auction, Bar, Pass, Repay
from tablee_payday.decisions import (
    CloseMonth,
    OfferSettlement,
    PayBills,
    RollBills,
    Settle,
    ToRoll,
)
from tablee_payday.dice import move
from tablee_payday.events import BillRolled, Cause, Finished, Purpose, Reason
from tablee_payday.money import (
    charge,
    later_interest,
    loans_needed,
    payment_preview,
    transfer,
)
from tablee_payday.payslip import bills_due, deficit, payslip, unpriced_bills
from tablee_payday.previews import Repayment, RepayPreview
from tablee_payday.savings import interest_on
from tablee_payday.state import Bill, Payday, Player, State, ask
from tablee_rules.engine import BANK, Action, Funds, Play, Range, Seat

PAUSES_TO_READ_A_PAYSLIP = 6


def arrive(play: Play[State], seat: Seat) -> None:
    """Steps 1 to 3: the salary, then the interest earned and owed."""
    state = play.state
    player = state.players[seat]
    state.payday = Payday(seat, player.cash, interest_on(state.box, player.savings))
    transfer(play, BANK, seat, state.box.figures.salary, Reason.SALARY)
    transfer(play, BANK, seat, state.payday.savings_interest, Reason.SAVINGS_INTEREST)
    charge(play, seat, BANK, player.loan_interest, Reason.LOAN_INTEREST)
    state.do_next(RollBills(seat), OfferSettlement(seat), PayBills(seat), CloseMonth(seat))


def roll_bills(play: Play[State], seat: Seat) -> None:
    """Insured bills are rolled too, with no tap, since the insurance may yet be auctioned."""
    state = play.state
    player, payday = state.players[seat], state.payday
    assert payday
    # Only now is step 3 sure to have been paid.
    payday.loan_interest = player.loan_interest
    for card in unpriced_bills(state):
        if isinstance(face := state.box.mail[card], FixedBill):
            payday.bills.append(Bill(card, face.amount))
        elif player.is_covered(card) or not state.throws_by_hand(seat):
            throw_for_bill(play, seat, card)
    if left := unpriced_bills(state):
        ask(play, seat, ToRoll(Purpose.BILL, left[0]))
        state.do_next(RollBills(seat))


def throw_for_bill(play: Play[State], seat: Seat, card: CardId) -> None:
    assert play.state.payday
    die = play.roll(seat, purpose=Purpose.BILL)
    amount = play.state.box.bills[card][die - 1]
    play.state.payday.bills.append(Bill(card, amount, die))
    play.emit(BillRolled(seat, card, amount))


def offer_settlement(play: Play[State], seat: Seat) -> None:
    """Step 4: auctions, then a repayment or, in the last month, a last gamble."""
    if has_choice(play.state, seat):
        ask(play, seat, Settle())


def has_choice(state: State, seat: Seat) -> bool:
    player = state.players[seat]
    if auctionable(state, seat):
        return True
    if not state.months_left(seat):
        return mail.gamble_card(player) is not None and player.means >= state.box.figures.step
    return player.loans > 0 and player.means >= player.repayment_cost(1)


def settlement_actions(state: State, seat: Seat) -> list[Action]:
    player, bills = state.players[seat], bills_due(state)
    actions = auction_actions(state, seat)
    if player.deals and not state.months_left(seat) and deficit(state) <= 0:
        # The deals are about to be lost, so the player will wonder why they cannot be sold.
        actions.append(Auction.action(barred=Bar.SOLVENT))
    if player.loans and state.months_left(seat):
        actions.append(_repay_action(state, seat, bills))
    return [*actions, Pass.action(preview=payment_preview(state, seat, bills))]


def cash_wanted(state: State, seat: Seat) -> int:
    """What settling takes without a loan: the bills or, once those are covered, a repayment too."""
    player, bills = state.players[seat], bills_due(state)
    if bills <= player.cash and player.loans and state.months_left(seat):
        return bills + player.repayment_cost(1)
    return bills


def repay(play: Play[State], seat: Seat, loans: int) -> None:
    player, payday = play.state.players[seat], play.state.payday
    assert payday
    terms, recent = play.state.box.figures.loan, player.recent_among(loans)
    player.old_loans -= loans - recent
    player.new_loans -= recent
    payday.loan_interest += recent * terms.interest
    payday.repaid = loans * terms.amount
    transfer(play, seat, BANK, recent * terms.interest, Reason.LOAN_INTEREST)
    transfer(play, seat, BANK, payday.repaid, Reason.REPAYMENT)


def pay_bills(play: Play[State], seat: Seat) -> None:
    """Step 5."""
    charge(play, seat, BANK, bills_due(play.state), Reason.BILL)


def close(play: Play[State], seat: Seat) -> None:
    """Step 6."""
    state = play.state
    player = state.players[seat]
    play.emit(payslip(state, bills_paid=True))
    play.leave_time_to_read(seat, PAUSES_TO_READ_A_PAYSLIP)
    state.payday = None
    if not state.months_left(seat):
        play.emit(Finished(seat, unsold=list(player.deals)))
        piles.discard_hand(state, player)
        player.finished = True
    else:
        mail.clear(state, player)
        player.old_loans, player.new_loans = player.loans, 0
        player.month += 1
        move(play, seat, START, Cause.NEW_MONTH)


def _repay_action(state: State, seat: Seat, bills: int) -> Action:
    player = state.players[seat]
    by_loans: dict[int, Repayment] = {
        loans: {
            **payment_preview(state, seat, cost + bills),
            "cost": cost,
            "interest_saved": interest_saved(state, seat, loans),
        }
        for loans in range(1, player.loans + 1)
        if (cost := player.repayment_cost(loans)) <= player.cash
    }
    counts = (Range if len(by_loans) == player.loans else Funds)(1, len(by_loans))
    preview: RepayPreview = {"by_loans": by_loans, "least": player.repayment_cost(1)}
    return Repay.action(choices={"loans": counts}, preview=preview)


def interest_saved(state: State, seat: Seat, loans: int) -> int:
    """What repaying these loans now saves, against keeping them to the end. It may be negative.

    One of this month's costs a month's interest to repay, which is all that it would cost to keep
    through a last month.
    """
    player = state.players[seat]
    monthly = later_interest(state, seat, _shed(player, loans, bills_due(state)))
    paid_now = player.recent_among(loans) * state.box.figures.loan.interest
    return monthly * state.months_left(seat) - paid_now


def _shed(player: Player, repaid: int, bills: int) -> int:
    """The net number of loans that repaying removes, since the bills may force new ones."""
    cash_left = player.cash - player.repayment_cost(repaid)
    forced = loans_needed(player.box, cash_left, bills) - loans_needed(
        player.box, player.cash, bills
    )
    return repaid - forced
