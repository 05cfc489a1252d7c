"""Brands: creating one, its listing on the market, its dividends, and what ends it."""

from tablee_franchises import figures, listings, networks, shares
from tablee_franchises.commands import CreateBrand
from tablee_franchises.events import Branded, Delisted, Reason, ShareTransfer
from tablee_franchises.networks import Network
from tablee_franchises.previews import BrandPreview
from tablee_franchises.state import Business, Listing, State
from tablee_rules.engine import BANK, Action, Code, Play, Refused, Seat, clean_name


def actions(state: State, seat: Seat, chains: dict[str, Network]) -> list[Action]:
    player = state.players[seat]
    sectors = [
        sector
        for sector, network in chains.items()
        if len(network) >= state.box.terms.businesses_for_brand and sector not in player.brands
    ]
    if not sectors:
        return []
    shops: dict[int, int] = {}
    for sector in sectors:
        shops |= networks.consumptions(state.box, chains[sector], has_brand=True)
    best = max(shops, key=shops.__getitem__)
    return [
        CreateBrand.action(
            cost=state.box.terms.brand,
            affordable=player.cash >= state.box.terms.brand,
            choices={"sector": sectors},
            preview=BrandPreview(
                shops=shops, best_visit=(state.business_on(best).consumption, shops[best])
            ),
        )
    ]


def create(play: Play[State], seat: Seat, sector: str, typed_name: str | None) -> None:
    if typed_name is not None and not play.state.box.terms.brand_names:
        raise Refused(Code.ILLEGAL, "This game began before brands could have names.")
    symbol = f"{sector[:3].upper()}{seat}"
    name = clean_name(typed_name) if typed_name and not typed_name.isspace() else None
    if name:
        play.state.brand_names[symbol] = name
    play.state.players[seat].brands[sector] = symbol
    play.state.listings[symbol] = Listing(bases=[])
    play.emit(Branded(seat, sector, symbol, name))
    play.transfer(seat, BANK, play.state.box.terms.brand, Reason.BRAND)
    networks.revalue(play, seat)


def pay_dividends(play: Play[State], visited: Business) -> None:
    """The bank pays them, so that a brand's owner loses nothing by who holds its shares."""
    state = play.state
    if not (visited.branded and state.box.terms.dividend_percent):
        return
    symbol = state.players[visited.operator].brands[visited.sector]
    for seat, player in state.players.items():
        if held := player.shares.get(symbol):
            amount = figures.dividend(state.box.terms, visited.consumption, held)
            play.book(ShareTransfer(BANK, seat, amount, Reason.DIVIDEND, symbol, held))
            state.tallies[seat].trading += amount


def delist(play: Play[State], symbol: str, cents: int) -> None:
    """Takes a brand off the market. The bank pays its holders `cents` a share."""
    del play.state.listings[symbol]
    listings.publish(play)
    play.emit(Delisted(symbol, cents))
    for seat, player in play.state.players.items():
        if symbol in player.shares:
            shares.cash_in(play, seat, symbol, player.shares[symbol], cents)


def settle_buy_outs(play: Play[State]) -> None:
    """Resigning never waits for the market: the first move with a price makes the buy-out."""
    awaiting = [symbol for symbol, listing in play.state.listings.items() if listing.awaits_buy_out]
    for symbol in awaiting:
        if play.price_to_show(symbol) is not None:
            delist(play, symbol, play.price(symbol))
