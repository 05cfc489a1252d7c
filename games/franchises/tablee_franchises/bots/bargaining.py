"""Making and answering offers.

A bot sells above what a thing is worth to it and buys below, by one valuation of its position.
Each deal thus leaves it better off by that measure, and so does any string of deals.
"""

import math
from collections.abc import Iterator

from tablee_franchises import figures
from tablee_franchises.bots import investing
from tablee_franchises.bots.outlook import Outlook
from tablee_franchises.bots.reasons import Why
from tablee_franchises.box import Box
from tablee_franchises.commands import (
    AcceptOffer,
    AskPrice,
    DeclineOffer,
    EndTurn,
    Move,
    OfferBusiness,
    OfferPremises,
    PayPrice,
)
from tablee_franchises.state import Business, Lot, Offer, Premises
from tablee_franchises.view import View
from tablee_rules.engine import Sight, Style

MARGIN = 1.1
# Below this many times a business's worth, an offer would only annoy.
TEMPTING = 1.25
# A valuation counts on shops yet to be opened, so no one deal gets more of the cash than this.
MOST_OF_CASH = 0.5
ROUNDS_BETWEEN_OFFERS = 2
ROUND_SUM = 100
NOW_AND_THEN = 0.2


def answer(sight: Sight[View, Box], style: Style) -> Move:
    """Answers the highest offer first."""
    offers = sight.view.offers
    received = (number for number, offer in offers.items() if offer.seller == sight.seat)
    number = max(received, key=lambda number: offers[number].amount)
    # A bot that minds a person's seat does not sell what is theirs.
    may_sell = style in (Style.EASY, Style.HARD)
    return answer_to(sight, number) if may_sell else DeclineOffer(number)


def answer_to(sight: Sight[View, Box], number: int) -> Move:
    view, offer = sight.view, sight.view.offers[number]
    least = _asking_price(Outlook(view, sight.box), offer)
    asking, cash = _round_sum(least), view.players[offer.buyer].cash
    if least <= offer.amount <= cash:
        return sight.because(AcceptOffer(number), Why.OFFER_IS_GOOD, least=least)
    if offer.amount > cash:
        return sight.because(DeclineOffer(number), Why.BUYER_CANNOT_PAY, cash=max(0, cash))
    may_ask = offer.amount < asking <= cash and sight.find(AskPrice)
    refusal = AskPrice(number, asking) if may_ask else DeclineOffer(number)
    return sight.because(refusal, Why.OFFER_TOO_LOW, least=asking)


def pay_price(sight: Sight[View, Box]) -> Move | None:
    """Takes an asking price that is below what the thing is worth to the bot."""
    for action in sight.all(PayPrice):
        asking = sight.view.askings[number := action.command["offer"]]
        outlook = Outlook(sight.view, sight.box)
        worth = _gain(outlook, asking)
        most = min(worth, _budget(sight, outlook))
        if asking.amount < most:
            return sight.because(PayPrice(number), Why.PRICE_IS_FAIR, worth=worth)
        sight.because(EndTurn(), Why.PRICE_TOO_HIGH, price=asking.amount, most=max(0, most))
    return None


def price_to_ask(view: View, box: Box, offer: Offer) -> int:
    """The bot's own asking price or, if the offer meets that, the next round sum."""
    return _round_sum(max(_asking_price(Outlook(view, box), offer), offer.amount + 1))


def propose(sight: Sight[View, Box]) -> Move | None:
    """Offers for what it gains most by. It asks each operator or owner once for each thing."""
    view, seat = sight.view, sight.seat
    if not (sight.find(OfferBusiness) or sight.find(OfferPremises)):
        return None
    outlook = Outlook(sight.view, sight.box)
    things: list[Business | Premises] = [*outlook.businesses.values(), *view.premises.values()]
    asked = [thing.courted[seat] for thing in things if thing.courted and seat in thing.courted]
    if any(view.round - when < ROUNDS_BETWEEN_OFFERS for when in asked):
        return None
    budget = _budget(sight, outlook)
    profits = {
        offer: profit
        for offer, profit in (*_for_businesses(sight, outlook), *_for_premises(sight, outlook))
        if offer.amount <= budget
    }
    return max(profits, key=profits.__getitem__, default=None)


def _for_businesses(
    sight: Sight[View, Box], outlook: Outlook
) -> Iterator[tuple[OfferBusiness | OfferPremises, float]]:
    seat, sectors = sight.seat, outlook.chains(sight.seat)
    for square, shop in outlook.businesses.items():
        if shop.operator == seat or shop.sector not in sectors or seat in (shop.courted or ()):
            continue
        wish = Offer(Lot.BUSINESS, seat, shop.operator, square, 0)
        gain = _gain(outlook, wish)
        amount = _round_sum(min(_asking_price(outlook, wish), gain / MARGIN))
        if amount >= TEMPTING * figures.business_worth(sight.box.terms, shop.level):
            yield OfferBusiness(square, amount), gain - amount


def _for_premises(
    sight: Sight[View, Box], outlook: Outlook
) -> Iterator[tuple[OfferBusiness | OfferPremises, float]]:
    """Offers the price and half of the rent to come, which tempts an owner who needs cash."""
    square = sight.view.players[sight.seat].square
    if not (sight.find(OfferPremises) and square in outlook.businesses):
        return
    premises, rent = sight.view.premises[square], outlook.rent_to_come(square)
    amount = _round_sum(premises.price + rent / 2)
    is_new = sight.seat not in (premises.courted or ())
    if is_new and amount < premises.price + rent and investing.can_spare(sight, outlook, amount):
        yield OfferPremises(amount), premises.price + rent - amount


def propose_now_and_then(sight: Sight[View, Box]) -> Move | None:
    return propose(sight) if sight.random.random() < NOW_AND_THEN else None


def _asking_price(outlook: Outlook, offer: Offer) -> float:
    """What the seller loses, and half of whatever more the buyer gains, with a margin."""
    if offer.kind is Lot.PREMISES:
        if outlook.is_overdrawn(offer.seller):
            # Ask only the price: an overdrawn seller would get less from the bank.
            return outlook.price(offer.square)
        return MARGIN * outlook.of_premises(offer.square)
    loss = outlook.of_business(offer.square, offer.seller, instead_of=offer.buyer)
    worth = figures.business_worth(outlook.terms, outlook.businesses[offer.square].level)
    return MARGIN * max(worth, loss, (loss + _gain(outlook, offer)) / 2)


def _gain(outlook: Outlook, offer: Offer) -> float:
    if offer.kind is Lot.PREMISES:
        return outlook.of_premises(offer.square)
    return outlook.of_business(offer.square, offer.buyer, instead_of=offer.seller)


def _budget(sight: Sight[View, Box], outlook: Outlook) -> float:
    cash = sight.view.players[sight.seat].cash
    return min(MOST_OF_CASH * cash, cash - investing.reserve(sight, outlook))


def _round_sum(amount: float) -> int:
    return math.ceil(amount / ROUND_SUM) * ROUND_SUM
