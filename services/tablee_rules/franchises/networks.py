"""A network is the businesses that one player runs in one sector."""

from tablee_rules.engine import Play, Seat
from tablee_rules.franchises import figures
from tablee_rules.franchises.box import BOARD
from tablee_rules.franchises.state import Business, State

# By square.
Network = dict[int, Business]


def by_sector(businesses: dict[int, Business]) -> dict[str, Network]:
    networks: dict[str, Network] = {}
    for square, business in businesses.items():
        networks.setdefault(business.sector, {})[square] = business
    return networks


def consumptions(network: Network, has_brand: bool) -> dict[int, int]:
    return {
        square: figures.consumption(BOARD.prices[square], len(network), has_brand, business.level)
        for square, business in network.items()
    }


def revalue(play: Play[State], seat: Seat) -> None:
    """Updates every figure that follows from what the seat owns and runs."""
    state = play.state
    player = state.players[seat]
    player.assets = sum(BOARD.prices[square] for square in state.owned_by(seat))
    for sector, network in by_sector(state.run_by(seat)).items():
        has_brand = sector in player.brands
        for square, consumption in consumptions(network, has_brand).items():
            business = network[square]
            business.consumption = consumption
            business.branded = figures.is_branded(len(network), has_brand) or None
            player.assets += figures.business_worth(business.level)
        if has_brand:
            _raise_base(play, player.brands[sector], network)


def _raise_base(play: Play[State], symbol: str, network: Network) -> None:
    """A base never falls, so passing businesses to and fro pumps nothing."""
    bases = play.state.listings[symbol].bases
    cents = figures.brand_base_cents(len(network), sum(shop.level for shop in network.values()))
    if not bases or cents > bases[-1][1]:
        bases.append((play.tick, cents))
