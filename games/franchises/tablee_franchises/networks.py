"""A network is the businesses that one player runs in one sector."""

from tablee_franchises import figures, listings
from tablee_franchises.box import Box
from tablee_franchises.state import Business, State
from tablee_rules.engine import Play, Seat

# By square.
Network = dict[int, Business]


def by_sector(businesses: dict[int, Business]) -> dict[str, Network]:
    networks: dict[str, Network] = {}
    for square, business in businesses.items():
        networks.setdefault(business.sector, {})[square] = business
    return networks


def consumptions(box: Box, network: Network, has_brand: bool) -> dict[int, int]:
    terms, prices = box.terms, box.board.prices
    return {
        square: figures.consumption(terms, prices[square], len(network), has_brand, business.level)
        for square, business in network.items()
    }


def revalue(play: Play[State], seat: Seat) -> None:
    """Updates every figure that follows from what the seat owns and runs."""
    state = play.state
    player = state.players[seat]
    player.assets = sum(state.box.board.prices[square] for square in state.owned_by(seat))
    for sector, network in by_sector(state.run_by(seat)).items():
        has_brand = sector in player.brands
        for square, consumption in consumptions(state.box, network, has_brand).items():
            business = network[square]
            business.consumption = consumption
            business.branded = figures.is_branded(state.box.terms, len(network), has_brand) or None
            player.assets += figures.business_worth(state.box.terms, business.level)
        if has_brand:
            levels = [business.level for business in network.values() if not business.second_hand]
            cents = figures.brand_base_cents(state.box.terms, len(levels), sum(levels))
            listings.raise_base(play, player.brands[sector], cents)
