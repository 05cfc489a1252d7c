"""What everyone sees. The piles and the bids stay out of it."""

from msgspec import Struct

from tablee_rules.engine import Seat
from tablee_rules.payday.box import BILLS, CALENDAR, CARDS, FIGURES, Card, CardId, Figures, Square
from tablee_rules.payday.decisions import Decision
from tablee_rules.payday.events import Payslip
from tablee_rules.payday.payslip import payslip
from tablee_rules.payday.savings import interest_on
from tablee_rules.payday.state import Lottery, OpenAuction, Player, State

_BOUNDS = {card: (min(amounts), max(amounts)) for card, amounts in BILLS.items()}


class Bounds(Struct):
    min: int
    max: int


class PlayerView(Struct):
    cash: int
    savings: int
    loans: int
    day: int
    month: int
    finished: bool
    resigned: bool
    debt: int
    capital: int
    savings_interest: int
    loan_interest: int
    deals: list[CardId]
    insurance: list[CardId]
    mail: list[CardId]
    covered: list[CardId]
    bills: Bounds


class View(Struct, omit_defaults=True):
    turn: Seat
    months: int
    pot: int
    players: dict[Seat, PlayerView]
    pending: dict[Seat, Decision]
    calendar: dict[int, Square]
    cards: dict[CardId, Card]
    figures: Figures
    lottery: Lottery | None = None
    auction: OpenAuction | None = None
    payslip: Payslip | None = None


def view(state: State) -> View:
    return View(
        turn=state.turn,
        months=state.months,
        pot=state.pot,
        players={seat: _player(player) for seat, player in state.players.items()},
        pending=state.pending,
        calendar=CALENDAR,
        cards=CARDS,
        figures=FIGURES,
        lottery=state.lottery,
        auction=state.auction,
        payslip=payslip(state, bills_paid=False) if state.payday else None,
    )


def _player(player: Player) -> PlayerView:
    covered, bills = [], Bounds(0, 0)
    for card in player.mail:
        if player.insurance and player.is_covered(card):
            covered.append(card)
        elif card in _BOUNDS:
            least, most = _BOUNDS[card]
            bills.min += least
            bills.max += most
    return PlayerView(
        cash=player.cash,
        savings=player.savings,
        loans=player.loans,
        day=player.day,
        month=player.month,
        finished=player.finished,
        resigned=player.resigned,
        debt=player.debt,
        capital=player.capital,
        savings_interest=interest_on(player.savings),
        loan_interest=player.loan_interest,
        deals=player.deals,
        insurance=player.insurance,
        mail=player.mail,
        covered=covered,
        bills=bills,
    )
