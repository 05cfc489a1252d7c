"""Money, for the games that have any."""


def has_money(state_type: type) -> bool:
    """A game has money if its state can `credit(party, amount)` a seat's cash or the pot."""
    return hasattr(state_type, "credit")
