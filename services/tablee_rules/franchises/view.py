"""What everyone sees. Franchises has no secret but its chance."""

from msgspec import Struct

from tablee_rules.engine import Seat
from tablee_rules.franchises import figures
from tablee_rules.franchises.box import BOARD, TERMS, Terms
from tablee_rules.franchises.state import Offer, Player, Premises, State

_BOARD = {
    "extra_rolls": BOARD.extra_rolls,
    "services": BOARD.services,
    "money_track": BOARD.money_track,
    "sectors": BOARD.sectors,
    "rent": {square: figures.rent(price) for square, price in BOARD.prices.items()},
    "resale": {square: figures.resale(price) for square, price in BOARD.prices.items()},
    "business_worth": [figures.business_worth(level) for level in range(TERMS.top_level + 1)],
}


class View(Struct):
    round: int
    rounds: int
    turn: Seat
    players: dict[Seat, Player]
    premises: dict[int, Premises]
    offers: dict[int, Offer]
    board: dict[str, object]
    terms: Terms


def view_of(state: State) -> View:
    return View(
        round=state.round,
        rounds=state.rounds,
        turn=state.turn.seat,
        players=state.players,
        premises=state.premises,
        offers=state.offers,
        board=_BOARD,
        terms=TERMS,
    )
