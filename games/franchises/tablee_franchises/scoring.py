"""The end: forced sales, net worth, ranks and awards."""

from tablee_franchises import (
    bankruptcy,
    brands,
    businesses,
    figures,
    finances,
    offers,
    premises,
    shares,
)
from tablee_franchises.events import Ending
from tablee_franchises.state import State
from tablee_rules.engine import Award, Play, Scores, Seat, Standing, awards


def symbols_needed(state: State) -> list[str]:
    return [symbol for player in state.players.values() for symbol in player.shares]


def score(play: Play[State], reason: str) -> Scores:
    state = play.state
    offers.lapse_all(play)
    shares.note_prices(play)
    brands.settle_buy_outs(play)
    if reason == Ending.ROUND_LIMIT:
        # All sell before anyone fails and voids a brand, so that playing order favours nobody.
        for seat in state.playing():
            _cover_overdraft(play, seat)
        short = [seat for seat in state.playing() if state.players[seat].cash < 0]
        bankruptcy.fail_together(play, short)
    return Scores({seat: _standing(state, seat) for seat in state.players}, _awards(state))


def _cover_overdraft(play: Play[State], seat: Seat) -> None:
    state = play.state
    player = state.players[seat]
    for symbol, held in list(player.shares.items()):
        if player.cash < 0:
            cents = play.price(symbol)
            needed = figures.shares_to_raise(-player.cash, cents)
            shares.cash_in(play, seat, symbol, min(held, needed), cents)
    for square in sorted(state.owned_by(seat), key=state.box.board.prices.__getitem__):
        if player.cash < 0:
            premises.sell(play, seat, square)
    own = state.run_by(seat)
    for square in sorted(own, key=lambda square: own[square].level):
        if player.cash < 0:
            businesses.close(play, seat, square)


def _standing(state: State, seat: Seat) -> Standing:
    player, tally = state.players[seat], state.tallies[seat]
    breakdown = finances.breakdown(state, seat, state.noted_cents)
    worth = sum(breakdown.values())
    rank = (0, tally.outlasted, -tally.debt) if player.bankrupt else (1, worth)
    return Standing(worth, breakdown, rank)


def _awards(state: State) -> list[Award]:
    tallies = state.tallies
    return awards(
        shopkeeper={seat: tally.takings for seat, tally in tallies.items()},
        best_customer={seat: tally.consumed for seat, tally in tallies.items()},
        landlord={seat: tally.rents for seat, tally in tallies.items()},
        lucky={seat: tally.luck for seat, tally in tallies.items()},
        trader={
            seat: tallies[seat].trading
            + sum(shares.values(player, state.noted_cents).values())
            - sum(player.paid.values())
            for seat, player in state.players.items()
        },
    )
