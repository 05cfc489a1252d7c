"""Offers to a rival, for premises or for a business. They reserve nothing and hold nobody up."""

from collections.abc import Callable

from msgspec.structs import replace

from tablee_franchises import networks
from tablee_franchises.commands import (
    AcceptOffer,
    AskPrice,
    DeclineOffer,
    OfferBusiness,
    OfferPremises,
    PayPrice,
    WithdrawOffer,
)
from tablee_franchises.events import (
    Accepted,
    Declined,
    Lapsed,
    Offered,
    OfferEvent,
    Reason,
    Withdrawn,
)
from tablee_franchises.previews import AskingPreview
from tablee_franchises.state import Limit, Lot, Offer, State
from tablee_rules.engine import Action, Funds, Play, Range, Seat

# Above any fortune.
HIGHEST_ASKING = 10_000_000


def buyer_actions(state: State, seat: Seat) -> list[Action]:
    actions = []
    barred = Limit.OFFERS if state.turn.offers == state.box.terms.offers_per_turn else None
    amount = Funds(1, state.players[seat].cash)
    here = state.here()
    if here is not None and state.premises[here].owner not in (None, seat):
        actions.append(OfferPremises.action(choices={"amount": amount}, barred=barred))
    squares = [
        square
        for square, premises in state.premises.items()
        if premises.business and premises.business.operator != seat
    ]
    actions.append(
        OfferBusiness.action(choices={"square": squares, "amount": amount}, barred=barred)
    )
    if state.offers:
        actions.append(WithdrawOffer.action(choices={"offer": list(state.offers)}))
    return actions


def payments(state: State, seat: Seat) -> list[Action]:
    return [
        PayPrice.action(
            offer=number,
            cost=asking.amount,
            affordable=state.players[seat].cash >= asking.amount,
            barred=state.purchase_bar(),
        )
        for number, asking in state.askings.items()
    ]


def seller_actions(state: State, seat: Seat, suggest: Callable[[Offer], int]) -> list[Action]:
    received = [number for number, offer in state.offers.items() if offer.seller == seat]
    if not received:
        return []
    cash, terms = state.players[state.turn.seat].cash, state.box.terms
    funded = [number for number in received if state.offers[number].amount <= cash]
    unfunded = [number for number in received if number not in funded]
    return [
        AcceptOffer.action(choices={"offer": funded}),
        AcceptOffer.action(choices={"offer": unfunded}, affordable=False),
        DeclineOffer.action(choices={"offer": received}),
        *(
            _asking(number, state.offers[number], suggest)
            for number in received
            if terms.asking_prices
        ),
    ]


def _asking(number: int, offer: Offer, suggest: Callable[[Offer], int]) -> Action:
    above_the_offer = Range(offer.amount + 1, HIGHEST_ASKING)
    preview: AskingPreview = {"suggested": min(suggest(offer), HIGHEST_ASKING)}
    return AskPrice.action(offer=number, choices={"amount": above_the_offer}, preview=preview)


def for_premises(play: Play[State], buyer: Seat, amount: int) -> None:
    square = play.state.players[buyer].square
    premises = play.state.premises[square]
    assert premises.owner is not None
    premises.courted = {buyer: play.state.round} | (premises.courted or {})
    _make(play, Offer(Lot.PREMISES, buyer, premises.owner, square, amount))


def for_business(play: Play[State], buyer: Seat, square: int, amount: int) -> None:
    business = play.state.business_on(square)
    business.courted = {buyer: play.state.round} | (business.courted or {})
    _make(play, Offer(Lot.BUSINESS, buyer, business.operator, square, amount))


def _make(play: Play[State], offer: Offer) -> None:
    state = play.state
    if state.box.terms.offers_replace:
        _end_each(play, Withdrawn, offer.is_for_the_same_thing)
    state.turn.offers += 1
    state.last_offer += 1
    state.offers[state.last_offer] = offer
    _tell(play, Offered, state.last_offer, offer)


def accept(play: Play[State], number: int) -> None:
    sale = play.state.offers.pop(number)
    _tell(play, Accepted, number, sale)
    _sell(play, sale)


def decline(play: Play[State], number: int, asking: int | None = None) -> None:
    offer = play.state.offers.pop(number)
    _tell(play, Declined, number, offer, asking)
    if asking:
        play.state.askings[number] = replace(offer, amount=asking)


def pay_price(play: Play[State], number: int) -> None:
    sale = play.state.askings.pop(number)
    play.state.turn.purchases += 1
    _tell(play, Accepted, number, sale, sale.amount)
    _sell(play, sale)


def withdraw(play: Play[State], number: int) -> None:
    _tell(play, Withdrawn, number, play.state.offers.pop(number))


def lapse(play: Play[State], is_void: Callable[[Offer], bool]) -> None:
    _end_each(play, Lapsed, is_void)


def lapse_all(play: Play[State]) -> None:
    lapse(play, lambda _: True)


def _sell(play: Play[State], sale: Offer) -> None:
    state = play.state
    lapse(play, sale.is_for_the_same_thing)
    match sale.kind:
        case Lot.PREMISES:
            state.premises[sale.square].pass_to(sale.buyer)
            play.transfer(sale.buyer, sale.seller, sale.amount, Reason.PREMISES)
        case Lot.BUSINESS:
            business = state.business_on(sale.square)
            business.operator, business.courted = sale.buyer, None
            business.second_hand = state.box.terms.brand_skips_second_hand or None
            play.transfer(sale.buyer, sale.seller, sale.amount, Reason.BUSINESS)
    networks.revalue(play, sale.buyer)
    networks.revalue(play, sale.seller)


def _end_each(play: Play[State], how: type[OfferEvent], ends: Callable[[Offer], bool]) -> None:
    """Ends the matching offers, each with an event, and the matching asking prices without one."""
    state = play.state
    state.askings = {number: each for number, each in state.askings.items() if not ends(each)}
    for number in [number for number, offer in state.offers.items() if ends(offer)]:
        _tell(play, how, number, state.offers.pop(number))


def _tell(
    play: Play[State], event: type[OfferEvent], number: int, offer: Offer, asking: int | None = None
) -> None:
    sector = play.state.business_on(offer.square).sector if offer.kind is Lot.BUSINESS else None
    play.emit(event(number, offer, sector, asking))
