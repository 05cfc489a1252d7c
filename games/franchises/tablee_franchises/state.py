"""A game of Franchises, between two moves.

The view shows players, premises and offers as they are here, so a step builds nothing to show them.
Their derived figures are kept up to date by `networks.revalue`. Nothing here refers back to what
holds it, so the garbage collector is spared it all.
"""

from enum import StrEnum

from msgspec import Struct, field

from tablee_franchises.box import Box
from tablee_rules.engine import Jump, Party, Seat


class Player(Struct, omit_defaults=True, gc=False):
    cash: int
    # The worth of the player's premises and businesses.
    assets: int
    square: int
    money_square: int
    bankrupt: bool
    shares: dict[str, int]
    # By symbol, what the shares still held cost.
    paid: dict[str, int]
    # By sector, the brand's symbol.
    brands: dict[str, str]
    resigned: bool | None = None
    # What the bank has lent, at a table where nobody goes bankrupt. It comes off the fortune.
    loan: int | None = None

    @property
    def worth_without_shares(self) -> int:
        return self.cash + self.assets - (self.loan or 0)


class Business(Struct, omit_defaults=True, gc=False):
    operator: Seat
    sector: str
    level: int
    consumption: int
    branded: bool | None = None
    # By seat, the round of its first offer to this operator, so that a bot asks only once.
    courted: dict[Seat, int] | None = None
    # It was bought from a player, and adds nothing to the price of a brand's shares.
    second_hand: bool | None = None


class Premises(Struct, omit_defaults=True, gc=False):
    price: int
    owner: Seat | None = None
    business: Business | None = None
    # By seat, the round of its first offer to this owner, so that a bot asks only once.
    courted: dict[Seat, int] | None = None

    def pass_to(self, owner: Seat | None) -> None:
        self.owner, self.courted = owner, None


class Lot(StrEnum):
    """What an offer is for."""

    PREMISES = "premises"
    BUSINESS = "business"


class Offer(Struct, gc=False):
    kind: Lot
    buyer: Seat
    seller: Seat
    square: int
    amount: int

    def is_for_the_same_thing(self, other: "Offer") -> bool:
        return (self.kind, self.square) == (other.kind, other.square)


class Limit(StrEnum):
    """Why an action is blocked, other than for want of cash."""

    OFFERS = "offer_limit"
    ORDERS = "order_limit"
    PURCHASES = "purchase_limit"
    BUYING = "buying_limit"


class Turn(Struct, array_like=True, gc=False):
    seat: Seat
    has_moved: bool = False
    white_owed: bool = True
    black_owed: bool = True
    has_upgraded: bool = False
    offers: int = 0
    purchases: int = 0


class Dealings(Struct, frozen=True, array_like=True, gc=False):
    """What one player has done on the market in this round."""

    orders: int = 0
    spent: int = 0


class Listing(Struct, array_like=True, gc=False):
    """A brand on the market."""

    # (from tick, cents) for each new high of the base, oldest first.
    bases: list[tuple[int, int]]
    # Its owner resigned, and the bank buys it out as soon as there is a price.
    awaits_buy_out: bool = False


class Tally(Struct, array_like=True, gc=False):
    """What the podium needs to know of a player."""

    takings: int = 0
    consumed: int = 0
    rents: int = 0
    luck: int = 0
    trading: int = 0
    # For one who is out: how many were out before, and the debt that they left.
    outlasted: int = 0
    debt: int = 0


class State(Struct, array_like=True, gc=False):
    box: Box
    rounds: int
    turn: Turn
    # In playing order.
    players: dict[Seat, Player]
    premises: dict[int, Premises]
    tallies: dict[Seat, Tally]
    round: int = 1
    offers: dict[int, Offer] = field(default_factory=dict)
    last_offer: int = 0
    listings: dict[str, Listing] = field(default_factory=dict)
    # The price of each held share as the turn began, or at an order since, for the standings.
    noted_cents: dict[str, int] = field(default_factory=dict)
    dealings: dict[Seat, Dealings] = field(default_factory=dict)
    # The sellers' asking prices in this turn, by the id of the offer that each declined.
    askings: dict[int, Offer] = field(default_factory=dict)
    # By symbol. A name outlasts its brand, for the story.
    brand_names: dict[str, str] = field(default_factory=dict)
    # Each is its seat's secret.
    tips: dict[Seat, Jump] = field(default_factory=dict)
    # By company, the seat that has reserved it in this round.
    reserved: dict[str, Seat] = field(default_factory=dict)

    def credit(self, party: Party, amount: int) -> None:
        if isinstance(party, str):
            raise ValueError(f"Franchises keeps no account for the {party}")
        self.players[party].cash += amount

    def playing(self) -> list[Seat]:
        return [seat for seat, player in self.players.items() if not player.bankrupt]

    def here(self) -> int | None:
        """The premises on which this turn's white rolls ended."""
        square = self.players[self.turn.seat].square
        return square if not self.turn.white_owed and square in self.premises else None

    def has_bell_rung(self) -> bool:
        return self.box.terms.closing_bell and self.round == self.rounds

    def purchase_bar(self) -> str | None:
        """Why the turn allows no further purchase, if it does not."""
        is_reached = 0 < self.box.terms.purchases_per_turn <= self.turn.purchases
        return Limit.PURCHASES if is_reached else None

    def owned_by(self, seat: Seat) -> list[int]:
        return [square for square, premises in self.premises.items() if premises.owner == seat]

    def run_by(self, seat: Seat) -> dict[int, Business]:
        return {
            square: business
            for square, premises in self.premises.items()
            if (business := premises.business) and business.operator == seat
        }

    def business_on(self, square: int) -> Business:
        business = self.premises[square].business
        if business is None:
            raise LookupError(f"no business on square {square}")
        return business
