"""What the market is told of the players' brands."""

from tablee_franchises.state import State
from tablee_rules.engine import Play


def raise_base(play: Play[State], symbol: str, cents: int) -> None:
    """Raises a brand's base price, until the closing bell.

    A base never falls, so that players cannot move the price by passing businesses to and fro.
    """
    bases = play.state.listings[symbol].bases
    if not bases or (cents > bases[-1][1] and not play.state.has_bell_rung()):
        bases.append((play.tick, cents))
        publish(play)


def publish(play: Play[State]) -> None:
    play.list_brands({symbol: listing.bases for symbol, listing in play.state.listings.items()})
