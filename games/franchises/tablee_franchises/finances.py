"""One player's figures, which a preview gives from before and after a command."""

from collections.abc import Mapping

from msgspec import Struct

from tablee_franchises import advice, premises, shares
from tablee_franchises.commands import Move
from tablee_franchises.state import State
from tablee_rules.engine import Seat


class Holding(Struct):
    value: int
    gain: int


class Finances(Struct, omit_defaults=True):
    cash: int
    premises: int
    businesses: int
    shares: int
    fortune: int
    # Each round: what the player is paid, less what they pay.
    rent: int
    holdings: dict[str, Holding]
    loan: int | None = None
    # While the player may trade.
    most_to_buy: dict[str, int] | None = None
    # What selling everything would fetch, while the player is overdrawn in their own turn. If that
    # is enough, `rescue` is the sale to make first.
    raisable: int | None = None
    rescue: Move | None = None


def breakdown(state: State, seat: Seat, prices: Mapping[str, int]) -> dict[str, int]:
    """The parts of a net worth."""
    player = state.players[seat]
    buildings = sum(state.premises[square].price for square in state.owned_by(seat))
    parts = {
        "cash": player.cash,
        "premises": buildings,
        "businesses": player.assets - buildings,
        "shares": sum(shares.values(player, prices).values()),
    }
    return parts | {"loan": -(player.loan or 0)} if state.box.terms.rescue_loans else parts


def finances_of(state: State, seat: Seat, prices: Mapping[str, int]) -> Finances:
    player = state.players[seat]
    last_known = {**state.noted_cents, **prices}
    parts = breakdown(state, seat, last_known)
    rents = premises.rents(state).items()
    finances = Finances(
        parts["cash"],
        parts["premises"],
        parts["businesses"],
        parts["shares"],
        fortune=sum(parts.values()),
        rent=sum(due for (_, landlord), due in rents if landlord == seat)
        - sum(due for (tenant, _), due in rents if tenant == seat),
        holdings={
            symbol: Holding(value, gain=value - player.paid[symbol])
            for symbol, value in shares.values(player, last_known).items()
        },
        loan=player.loan,
    )
    if shares.may_trade(state, seat):
        finances.most_to_buy = shares.most_to_buy(state, seat, prices)
    if seat == state.turn.seat and player.cash < 0:
        finances.raisable, finances.rescue = advice.rescue(state, seat, prices)
    return finances
