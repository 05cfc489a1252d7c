"""What things are worth to a player over the rest of the game, reckoned from the view alone."""

from tablee_rules.engine import Seat
from tablee_rules.franchises import figures, networks
from tablee_rules.franchises.box import BOARD, OUTER_SQUARES
from tablee_rules.franchises.networks import Network
from tablee_rules.franchises.state import Business
from tablee_rules.franchises.view import View

# A turn's white rolls end on any square but a +1, each about as often.
_STOPS = OUTER_SQUARES - len(BOARD.extra_rolls)


class Outlook:
    def __init__(self, view: View) -> None:
        self._view = view
        self.businesses = {
            square: premises.business
            for square, premises in view.premises.items()
            if premises.business
        }
        self._rivals = sum(not player.bankrupt for player in view.players.values()) - 1
        # The current round is half over, on average.
        self.rounds_left = view.rounds - view.round + 0.5
        self._visits_each = self.rounds_left / _STOPS

    def chains(self, seat: Seat) -> dict[str, Network]:
        own = {square: shop for square, shop in self.businesses.items() if shop.operator == seat}
        return networks.by_sector(own)

    def dearest_visit(self, seat: Seat) -> int:
        rival_shops = (shop for shop in self.businesses.values() if shop.operator != seat)
        return max((shop.consumption for shop in rival_shops), default=0)

    def rent_to_come(self, square: int) -> float:
        return figures.rent(BOARD.prices[square]) * (self.rounds_left + 0.5)

    def of_brand(self, network: Network) -> float:
        return self._rivals * (self._takings(network, True) - self._takings(network, False))

    def of_opening(self, seat: Seat, square: int, sector: str) -> float:
        """Its cost is left out: it comes back as the business's worth."""
        shop = Business(seat, sector, level=0, consumption=0)
        rent = 0 if self._view.premises[square].owner == seat else self.rent_to_come(square)
        return self._rivals * self._adds(seat, square, shop) - rent

    def of_business(self, square: int, seat: Seat, instead_of: Seat) -> float:
        """What `seat` gains if it runs the business and `instead_of` does not."""
        shop = self.businesses[square]
        return (
            figures.business_worth(shop.level)
            + self._rivals * self._adds(seat, square, shop)
            + self._adds(instead_of, square, shop)
            # Rent that it pays, or as the landlord no longer gets.
            - self.rent_to_come(square)
        )

    def of_premises(self, square: int) -> float:
        return BOARD.prices[square] + self.rent_to_come(square)

    def _adds(self, seat: Seat, square: int, shop: Business) -> float:
        """What one visitor will pay the seat's whole network because the shop is part of it."""
        others = {
            other: business
            for other, business in self.businesses.items()
            if business.operator == seat and business.sector == shop.sector and other != square
        }
        has_brand = shop.sector in self._view.players[seat].brands
        return self._takings(others | {square: shop}, has_brand) - self._takings(others, has_brand)

    def _takings(self, network: Network, has_brand: bool) -> float:
        return self._visits_each * sum(networks.consumptions(network, has_brand).values())
