"""Acquisition and Vendez !: buying a deal or an insurance, and selling a deal."""

from tablee_payday import commission, money, piles
from tablee_payday.box import Box, CardId, CommissionOn, PileName
from tablee_payday.commands import PASS, Buy, Sell
from tablee_payday.decisions import Offer, Sale
from tablee_payday.events import Bought, Declined, Reason, Sold
from tablee_payday.previews import (
    CommissionDue,
    DealGain,
    Parting,
    Prospects,
    PurchasePreview,
    SalePreview,
)
from tablee_payday.state import Player, State, ask
from tablee_payday.worth import Appraiser
from tablee_rules.engine import BANK, Action, Play, Seat


def draw(play: Play[State], seat: Seat) -> None:
    for card in piles.draw(play, seat, PileName.DEAL):
        ask(play, seat, Offer(card))


def offer_actions(state: State, seat: Seat, card: CardId) -> list[Action]:
    price = state.box.prices[card]
    gain: DealGain = {}
    if card in state.box.deals:
        commission = _commission_preview(state.box, card, CommissionOn.PURCHASE)
        gain = {"profit": state.box.deals[card].value - price, **commission}
    payment = money.payment_preview(state, seat, price)
    preview: PurchasePreview = {**payment, **prospects(state, seat, card), **gain}
    return [Buy.action(cost=price, preview=preview), PASS]


def _commission_preview(box: Box, card: CardId, occasion: CommissionOn) -> CommissionDue:
    is_due = box.figures.commission_on is occasion
    return {"commission": box.deals[card].commission} if is_due else {}


def prospects(state: State, seat: Seat, card: CardId) -> Prospects:
    """What the card would do for this seat, for the preview of a purchase or a bid."""
    if card in state.box.deals:
        chance = appraiser(state, seat).sale_chance(card)
        if not chance and state.can_sell(seat):
            return {"card": card, "sale_chance": 0, "crowded_out": True}
        return {"card": card, "sale_chance": chance}
    mail, cancelled_by = state.players[seat].mail, state.box.cancelled_by
    return {"card": card, "cancels": [bill for bill in mail if cancelled_by.get(bill) == card]}


def appraiser(state: State, seat: Seat) -> Appraiser:
    players = state.players
    return Appraiser(state.box, players[seat], state.months_left(seat), players.values())


def buy(play: Play[State], seat: Seat, card: CardId) -> None:
    box = play.state.box
    reason = Reason.DEAL if card in box.deals else Reason.INSURANCE
    money.pay(play, seat, BANK, box.prices[card], reason, card)
    play.state.players[seat].holding(card).append(card)
    play.emit(Bought(seat, card))
    if card in box.deals and box.figures.commission_on is CommissionOn.PURCHASE:
        commission.announce(play, seat, card)


def decline(play: Play[State], seat: Seat, card: CardId) -> None:
    piles.discard(play.state, [card])
    play.emit(Declined(seat, card))


def offer_sale(play: Play[State], seat: Seat) -> None:
    if play.state.players[seat].deals:
        ask(play, seat, Sale())


def sale_actions(player: Player) -> list[Action]:
    box = player.box
    sales = [
        sell_action(
            box, card, box.deals[card].value, _commission_preview(box, card, CommissionOn.SALE)
        )
        for card in player.deals
    ]
    return [*sales, PASS]


def sell_action(box: Box, card: CardId, proceeds: int, more: Parting | CommissionDue) -> Action:
    sale: SalePreview = {"proceeds": proceeds, "profit": proceeds - box.prices[card]}
    return Sell.action(card=card, preview={**sale, **more})


def sell(play: Play[State], seat: Seat, card: CardId) -> None:
    box = play.state.box
    sell_to_bank(play, seat, card, box.deals[card].value)
    if box.figures.commission_on is CommissionOn.SALE:
        commission.announce(play, seat, card)


def sell_to_bank(play: Play[State], seat: Seat, card: CardId, amount: int) -> None:
    play.state.players[seat].holding(card).remove(card)
    piles.discard(play.state, [card])
    play.emit(Sold(seat, card, amount))
    money.transfer(play, BANK, seat, amount, Reason.SALE, card)
