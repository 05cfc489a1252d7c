"""What a player can send."""

from typing import Annotated

from msgspec import Meta

from tablee_rules.engine import MAX_NAME_LENGTH, Amount, Command, Word


class RollWhite(Command, frozen=True):
    pass


class RollBlack(Command, frozen=True):
    pass


class RollAll(Command, frozen=True):
    pass


class EndTurn(Command, frozen=True):
    pass


class GoBankrupt(Command, frozen=True):
    pass


class Resign(Command, frozen=True):
    any_time = True
    final = True


class BuyPremises(Command, frozen=True):
    repeatable = True


class SellPremises(Command, frozen=True):
    square: Amount


class OpenBusiness(Command, frozen=True):
    repeatable = True
    sector: Word


class CloseBusiness(Command, frozen=True):
    square: Amount


class Upgrade(Command, frozen=True):
    pass


class CreateBrand(Command, frozen=True):
    optional_fields = ("name",)
    sector: Word
    # As it was typed, with room for the spaces and marks that cleaning removes.
    name: Annotated[str, Meta(max_length=10 * MAX_NAME_LENGTH)] | None = None


class OfferPremises(Command, frozen=True):
    repeatable = True
    amount: Amount


class OfferBusiness(Command, frozen=True):
    repeatable = True
    square: Amount
    amount: Amount


class Answer(Command, frozen=True):
    """A seller's. The buyer sees it at once, so it cannot be undone."""

    any_time = True
    final = True
    offer: Amount


class AcceptOffer(Answer, frozen=True):
    pass


class DeclineOffer(Answer, frozen=True):
    pass


class AskPrice(Answer, frozen=True):
    """Declines an offer, and says what the seller would take."""

    amount: Amount


class PayPrice(Command, frozen=True):
    offer: Amount


class WithdrawOffer(Command, frozen=True):
    offer: Amount


class Order(Command, frozen=True):
    optional_fields = ("limit",)
    symbol: Word
    quantity: Amount
    # The price that the player saw, in cents.
    limit: Amount | None = None


class BuyShares(Order, frozen=True):
    repeatable = True


class SellShares(Order, frozen=True):
    pass


Move = (
    RollWhite
    | RollBlack
    | RollAll
    | EndTurn
    | GoBankrupt
    | Resign
    | BuyPremises
    | SellPremises
    | OpenBusiness
    | CloseBusiness
    | Upgrade
    | CreateBrand
    | OfferPremises
    | OfferBusiness
    | AcceptOffer
    | DeclineOffer
    | AskPrice
    | PayPrice
    | WithdrawOffer
    | BuyShares
    | SellShares
)
