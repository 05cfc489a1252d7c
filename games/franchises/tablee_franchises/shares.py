"""MonteMarket: buying and selling shares at the server's price."""

from collections.abc import Mapping

from tablee_franchises import figures
from tablee_franchises.commands import BuyShares, SellShares
from tablee_franchises.events import Reason, ShareTransfer
from tablee_franchises.state import Dealings, Limit, Player, State
from tablee_rules.engine import BANK, COMPANIES, Action, Code, Play, Range, Refused, Seat

_NO_DEALINGS = Dealings()


def actions(state: State, seat: Seat) -> list[Action]:
    terms = state.box.terms
    barred = None if _has_orders_left(state, seat) else Limit.ORDERS
    player = state.players[seat]
    most = min(terms.shares_per_order, max(player.shares.values(), default=0))
    return [
        BuyShares.action(
            affordable=player.cash > 0,
            barred=barred or (Limit.BUYING if left_to_spend(state, seat) == 0 else None),
            choices={
                "symbol": _for_sale(state, seat),
                "quantity": Range(1, terms.shares_per_order),
            },
        ),
        SellShares.action(
            choices={"symbol": list(player.shares), "quantity": Range(1, most)}, barred=barred
        ),
    ]


def may_trade(state: State, seat: Seat) -> bool:
    on_turn_or_free = seat == state.turn.seat or state.box.terms.trade_any_time
    return on_turn_or_free and not state.players[seat].bankrupt


def left_to_spend(state: State, seat: Seat) -> int | None:
    """On shares, in this round. None if the table has no such limit."""
    limit = state.box.terms.buying_limit
    return limit - state.dealings.get(seat, _NO_DEALINGS).spent if limit else None


def _has_orders_left(state: State, seat: Seat) -> bool:
    return state.dealings.get(seat, _NO_DEALINGS).orders < state.box.terms.orders_per_turn


def _count_order(state: State, seat: Seat, spent: int = 0) -> None:
    so_far = state.dealings.get(seat, _NO_DEALINGS)
    state.dealings[seat] = Dealings(so_far.orders + 1, so_far.spent + spent)


def _for_sale(state: State, seat: Seat) -> list[str]:
    held, most = state.players[seat].shares, state.box.terms.shares_per_brand
    rival_brands = [
        symbol
        for rival, other in state.players.items()
        if rival != seat
        for symbol in other.brands.values()
        if held.get(symbol, 0) < most
    ]
    if not state.reserved:
        return [*COMPANIES, *rival_brands]
    tipped = state.tips[seat].symbol if seat in state.tips else None
    free = [one for one in COMPANIES if state.reserved.get(one, seat) == seat or one == tipped]
    return [*free, *rival_brands]


def _reserve(state: State, seat: Seat, symbol: str) -> None:
    """Reserves the company that the seat has put most into, tipped or not, so as to tell nothing.

    A seat has only one, or a share of each company would close the market to its rivals.
    """
    if not (state.box.terms.reservations and symbol in COMPANIES and state.round < state.rounds):
        return
    paid = state.players[seat].paid
    rivals = {one: holder for one, holder in state.reserved.items() if holder != seat}
    to_beat = sum(paid.get(one, 0) for one in state.reserved if one not in rivals)
    # To buy what a rival has reserved proves a tip, so that purchase always takes it over.
    if symbol in rivals or paid[symbol] > to_beat:
        state.reserved = rivals | {symbol: seat}


def buy(play: Play[State], seat: Seat, order: BuyShares) -> None:
    player, symbol = play.state.players[seat], order.symbol
    held = player.shares.get(symbol, 0) + order.quantity
    most = play.state.box.terms.shares_per_brand
    if symbol in play.state.listings and held > most:
        raise Refused(Code.ILLEGAL, f"Nobody may hold over {most} of a brand.")
    cents = play.price(symbol)
    if order.limit is not None and cents > order.limit:
        raise Refused(Code.PRICE_MOVED, f"{symbol} has risen to {cents} cents.")
    cost = figures.purchase_cost(order.quantity, cents)
    if cost > player.cash:
        raise Refused(Code.INSUFFICIENT_FUNDS, f"These shares cost {cost}.")
    if (left := left_to_spend(play.state, seat)) is not None and cost > left:
        raise Refused(Code.INSUFFICIENT_FUNDS, f"You may spend only {left} more in this round.")
    _count_order(play.state, seat, cost)
    play.state.noted_cents[symbol] = cents
    player.shares[symbol] = held
    player.paid[symbol] = player.paid.get(symbol, 0) + cost
    _reserve(play.state, seat, symbol)
    play.book(ShareTransfer(seat, BANK, cost, Reason.SHARES, symbol, order.quantity))


def most_to_buy(state: State, seat: Seat, prices: Mapping[str, int]) -> dict[str, int]:
    """By symbol, the largest purchase that would be accepted at these prices."""
    player, terms = state.players[seat], state.box.terms
    left = left_to_spend(state, seat)
    funds = player.cash if left is None else min(player.cash, left)
    if not _has_orders_left(state, seat) or funds <= 0:
        return {}
    most = {}
    for symbol in filter(prices.__contains__, _for_sale(state, seat)):
        most[symbol] = min(terms.shares_per_order, figures.shares_for(funds, prices[symbol]))
        if symbol in state.listings:
            most[symbol] = min(most[symbol], terms.shares_per_brand - player.shares.get(symbol, 0))
    return most


def sell(play: Play[State], seat: Seat, order: SellShares) -> None:
    symbol = order.symbol
    held = play.state.players[seat].shares[symbol]
    if order.quantity > held:
        raise Refused(Code.ILLEGAL, f"You hold only {held} of {symbol}.")
    cents = play.price(symbol)
    if order.limit is not None and cents < order.limit:
        raise Refused(Code.PRICE_MOVED, f"{symbol} has fallen to {cents} cents.")
    _count_order(play.state, seat)
    play.state.noted_cents[symbol] = cents
    cash_in(play, seat, symbol, order.quantity, cents)


def cash_in(play: Play[State], seat: Seat, symbol: str, quantity: int, cents: int) -> None:
    """The shares leave with their part of what the holding cost."""
    player = play.state.players[seat]
    cost = player.paid[symbol] * quantity // player.shares[symbol]
    player.paid[symbol] -= cost
    player.shares[symbol] -= quantity
    if not player.shares[symbol]:
        del player.shares[symbol], player.paid[symbol]
    proceeds = figures.sale_proceeds(quantity, cents)
    play.state.tallies[seat].trading += proceeds - cost
    play.book(ShareTransfer(BANK, seat, proceeds, Reason.SHARES, symbol, quantity, proceeds - cost))


def note_prices(play: Play[State]) -> None:
    """Notes the prices of all held shares. It does not wait for a market that is out of reach."""
    held = (symbol for player in play.state.players.values() for symbol in player.shares)
    play.state.noted_cents = {
        symbol: cents for symbol in held if (cents := play.price_to_show(symbol)) is not None
    }


def fortune(state: State, seat: Seat) -> int:
    """The net worth, with shares at their noted prices."""
    player = state.players[seat]
    return player.worth_without_shares + sum(values(player, state.noted_cents).values())


def values(player: Player, prices: Mapping[str, int]) -> dict[str, int]:
    """What each holding would fetch. One that has no price counts at cost."""
    return {
        symbol: figures.sale_proceeds(quantity, prices[symbol])
        if symbol in prices
        else player.paid[symbol]
        for symbol, quantity in player.shares.items()
    }
