"""What everyone sees. The piles and the bids stay out of it."""

from functools import lru_cache

from msgspec import Struct

from tablee_payday.box import Box, Card, CardId, Figures, Square
from tablee_payday.decisions import Decision
from tablee_payday.events import Payslip
from tablee_payday.money import later_interest
from tablee_payday.payslip import bills_due, payslip, unpriced_bills
from tablee_payday.savings import interest_on
from tablee_payday.state import Commission, Lottery, OpenAuction, State
from tablee_rules.engine import Seat


class Bounds(Struct, frozen=True):
    min: int
    max: int


class PlayerView(Struct):
    cash: int
    savings: int
    # How many loans the player has. `debt` is their sum.
    loans: int
    # The day of the month. Day 0 is the start.
    day: int
    month: int
    finished: bool
    resigned: bool
    debt: int
    # The cash and the savings, less the debt.
    capital: int
    # What the next payday would pay on the savings.
    savings_interest: int
    # What the next payday would charge for the loans.
    loan_interest: int
    # A card that is on offer is in the view's `pending`, and in no player's hand yet.
    deals: list[CardId]
    insurance: list[CardId]
    mail: list[CardId]
    # The mail that an insurance cancels.
    covered: tuple[CardId, ...]
    # The least and the most that the rest of the mail will cost, given the dice rolled so far.
    bills: Bounds
    # How many paydays the player has yet to reach.
    paydays_left: int
    # What the loans will cost on the payday of each later month. It is 0 in the last month.
    later_interest: int
    # What repaying every loan would cost on this month's payday. It is 0 in the last month.
    repayment: int
    # Whether a day for selling still lies ahead of the player, in this month or a later one.
    can_sell: bool


class View(Struct, omit_defaults=True):
    turn: Seat
    # The last month. A host's `last_round` lowers it to the furthest month that anyone has reached.
    months: int
    pot: int
    players: dict[Seat, PlayerView]
    # The decision that each seat owes. The table is waiting for these seats.
    pending: dict[Seat, Decision]
    # The calendar, the cards and the figures never change during a game.
    calendar: dict[int, Square]
    cards: dict[CardId, Card]
    figures: Figures
    lottery: Lottery | None = None
    auction: OpenAuction | None = None
    # The payslip so far, while a payday waits for a decision.
    payslip: Payslip | None = None
    commission: Commission | None = None


def view(state: State) -> View:
    return View(
        turn=state.turn,
        months=state.months,
        pot=state.pot,
        players={seat: _player(state, seat) for seat in state.players},
        pending=state.pending,
        calendar=state.box.calendar,
        cards=state.box.cards,
        figures=state.box.figures,
        lottery=state.lottery,
        auction=state.auction,
        payslip=payslip(state, bills_paid=False) if state.payday else None,
        commission=state.commission,
    )


def _player(state: State, seat: Seat) -> PlayerView:
    # This runs twice a move for every seat: keywords and uncached sums would slow it.
    player, months_left = state.players[seat], state.months_left(seat)
    covered, bills = _outlook(player.box, tuple(player.mail), tuple(player.insurance))
    if state.payday and state.payday.seat == seat:
        _, unpriced = _outlook(player.box, tuple(unpriced_bills(state)), tuple(player.insurance))
        bills = Bounds(bills_due(state) + unpriced.min, bills_due(state) + unpriced.max)
    return PlayerView(
        player.cash,
        player.savings,
        player.loans,
        player.day,
        player.month,
        player.finished,
        player.resigned,
        player.debt,
        player.capital,
        interest_on(player.box, player.savings),
        player.loan_interest,
        player.deals,
        player.insurance,
        player.mail,
        covered,
        bills,
        state.paydays_left(seat),
        later_interest(state, seat, player.loans),
        player.repayment_cost(player.loans) if months_left else 0,
        state.can_sell(seat),
    )


@lru_cache(maxsize=4096)
def _outlook(
    box: Box, mail: tuple[CardId, ...], insurance: tuple[CardId, ...]
) -> tuple[tuple[CardId, ...], Bounds]:
    """The bills that an insurance cancels, and what the others can come to."""
    covered = tuple(card for card in mail if box.cancelled_by.get(card) in insurance)
    due = [box.bills[card] for card in mail if card in box.bills and card not in covered]
    return covered, Bounds(sum(map(min, due)), sum(map(max, due)))
