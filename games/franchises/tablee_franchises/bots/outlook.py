"""What things are worth to a player over the rest of the game, reckoned from the view alone."""

import math

from tablee_franchises import figures, networks
from tablee_franchises.box import Box
from tablee_franchises.networks import Network
from tablee_franchises.state import Business
from tablee_franchises.view import View
from tablee_rules.engine import Seat


class Outlook:
    def __init__(self, view: View, box: Box) -> None:
        self._view = view
        self.terms, self._prices = box.terms, box.board.prices
        self._mean_price = sum(self._prices.values()) // len(self._prices)
        self.businesses = {
            square: premises.business
            for square, premises in view.premises.items()
            if premises.business
        }
        self._chains: dict[Seat, dict[str, Network]] = {}
        playing = [seat for seat, player in view.players.items() if not player.bankrupt]
        self._rivals = len(playing) - 1
        self._rents_left = view.rounds - view.round + 1
        # This round counts for the share of the rivals who have yet to play in it.
        yet_to_play = self._rivals - playing.index(view.turn)
        rounds_left = view.rounds - view.round + yet_to_play / self._rivals
        # A turn's white rolls end on any square but a +1, each about as often.
        stops = box.outer_squares - len(box.board.extra_rolls)
        self._visits_each = rounds_left / stops
        # The shops that a player will have opened, halfway through what is left of the game.
        players, free = self._rivals + 1, len(view.premises) - len(self.businesses)
        taken = 1 - math.exp(-players * self._visits_each / 2)
        self._openings = round(free * taken / players)

    def chains(self, seat: Seat) -> dict[str, Network]:
        if seat not in self._chains:
            own = {at: shop for at, shop in self.businesses.items() if shop.operator == seat}
            self._chains[seat] = networks.by_sector(own)
        return self._chains[seat]

    def dearest_visit(self, seat: Seat) -> int:
        rival_shops = (shop for shop in self.businesses.values() if shop.operator != seat)
        return max((shop.consumption for shop in rival_shops), default=0)

    def is_overdrawn(self, seat: Seat) -> bool:
        return self._view.players[seat].cash < 0

    def price(self, square: int) -> int:
        return self._prices[square]

    def rent_to_come(self, square: int) -> float:
        return figures.rent(self.terms, self._prices[square]) * self._rents_left

    def brand_takings(self, seat: Seat, sector: str) -> float:
        """What a brand's shops will take, as they stand."""
        shops = self.chains(seat).get(sector, {}).values()
        visits = self._rivals * self._visits_each
        return visits * sum(shop.consumption for shop in shops if shop.branded)

    def of_brand(self, network: Network) -> float:
        shops = [(self._prices[square], shop.level) for square, shop in network.items()]
        return self._rivals * (self._takings(shops, True) - self._takings(shops, False))

    def of_opening(self, seat: Seat, square: int, sector: str) -> float:
        """What opening a shop would earn. Its cost is left out, since the shop is worth as much."""
        shop = Business(seat, sector, level=0, consumption=0)
        rent = 0 if self._view.premises[square].owner == seat else self.rent_to_come(square)
        return self._rivals * self._adds(seat, square, shop) - rent

    def of_business(self, square: int, seat: Seat, instead_of: Seat) -> float:
        """What `seat` gains if it runs the business and `instead_of` does not."""
        shop = self.businesses[square]
        return (
            figures.business_worth(self.terms, shop.level)
            + self._rivals * self._adds(seat, square, shop)
            + self._adds(instead_of, square, shop)
            # The rent that the seat would pay or, as the landlord, would no longer get.
            - self.rent_to_come(square)
        )

    def of_premises(self, square: int) -> float:
        return self._prices[square] + self.rent_to_come(square)

    def _adds(self, seat: Seat, square: int, shop: Business) -> float:
        """What one visitor will pay the seat's whole network because the shop is part of it."""
        chains = self.chains(seat)
        network = chains.get(shop.sector, {})
        others = [(self._prices[at], other.level) for at, other in network.items() if at != square]
        has_brand = shop.sector in self._view.players[seat].brands
        # Assume that the largest network will grow, or a bot would sell its first shop too cheaply.
        to_open = 0
        if len(network) == max(map(len, chains.values()), default=0):
            to_open = self._openings
            has_brand = has_brand or to_open >= self.terms.businesses_for_brand
        whole = [*others, (self._prices[square], shop.level)]
        return self._takings(whole, has_brand, to_open) - self._takings(others, has_brand, to_open)

    def _takings(self, shops: list[tuple[int, int]], has_brand: bool, to_open: int = 0) -> float:
        """From one visitor, for shops given by price and level, and `to_open` average ones."""
        terms, size = self.terms, len(shops) + to_open
        total = to_open * figures.consumption(terms, self._mean_price, size, has_brand, 0)
        for price, level in shops:
            total += figures.consumption(terms, price, size, has_brand, level)
        return self._visits_each * total
