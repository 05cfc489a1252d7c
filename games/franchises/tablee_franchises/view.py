"""What everyone sees. The only secrets of Franchises are its chance and its tips."""

from collections import Counter
from functools import cache, lru_cache
from itertools import product
from typing import TypedDict

from msgspec import Struct

from tablee_franchises import figures, shares
from tablee_franchises.box import Box, MoneySquare, Terms
from tablee_franchises.state import Offer, Player, Premises, State
from tablee_rules.engine import MAX_OPEN_BOXES, Jump, Seat


class BoardView(TypedDict):
    extra_rolls: list[int]
    services: list[int]
    money_track: list[MoneySquare]
    sectors: list[str]
    # `rent` and `resale`, which is what the bank pays for premises, are by square.
    rent: dict[int, int]
    resale: dict[int, int]
    # By level.
    business_worth: list[int]


class Private(TypedDict, total=False):
    # The seat has played its last turn, and the game goes on.
    played_last: bool
    # This round's secret.
    tip: Jump
    # On shares in this round, at a table with a buying limit.
    left_to_spend: int


class View(Struct, omit_defaults=True):
    round: int
    rounds: int
    turn: Seat
    players: dict[Seat, Player]
    premises: dict[int, Premises]
    offers: dict[int, Offer]
    # By the id of the offer that a seller declined, that offer at the price that they ask.
    askings: dict[int, Offer]
    # By symbol.
    brand_names: dict[str, str]
    # What each holder's shares were worth when the rules last looked at their prices.
    portfolios: dict[Seat, int]
    fortunes: dict[Seat, int]
    board: BoardView
    terms: Terms
    # While a white roll is owed: by square, the chances in 36 that it ends there.
    threats: dict[int, int] | None = None
    # By company, the seat that has reserved it in this round. A rival needs a tip on it to buy.
    reserved: dict[str, Seat] | None = None


def view_of(state: State) -> View:
    portfolios = {
        seat: sum(shares.values(player, state.noted_cents).values())
        for seat, player in state.players.items()
        if player.shares
    }
    square = state.players[state.turn.seat].square
    return View(
        round=state.round,
        rounds=state.rounds,
        turn=state.turn.seat,
        players=state.players,
        premises=state.premises,
        offers=state.offers,
        askings=state.askings,
        brand_names=state.brand_names,
        portfolios=portfolios,
        fortunes={
            seat: player.worth_without_shares + portfolios.get(seat, 0)
            for seat, player in state.players.items()
        },
        board=_board(state.box),
        terms=state.box.terms,
        threats=_reach(square, state.box.outer_squares) if state.turn.white_owed else None,
        reserved=state.reserved or None,
    )


@cache
def _reach(square: int, squares: int) -> dict[int, int]:
    throws = product(range(1, 7), repeat=2)
    return dict(Counter((square + sum(dice)) % squares for dice in throws))


@lru_cache(MAX_OPEN_BOXES)
def _board(box: Box) -> BoardView:
    board, terms = box.board, box.terms
    levels = range(terms.top_level + 1)
    return {
        "extra_rolls": board.extra_rolls,
        "services": board.services,
        "money_track": board.money_track,
        "sectors": board.sectors,
        "rent": {square: figures.rent(terms, price) for square, price in board.prices.items()},
        "resale": {square: figures.resale(terms, price) for square, price in board.prices.items()},
        "business_worth": [figures.business_worth(terms, level) for level in levels],
    }
