"""The auction of a deal or an insurance, by sealed bids."""

from tablee_payday.box import Box, CardId
from tablee_payday.clearance import best_order
from tablee_payday.commands import PASS, Auction, Bid
from tablee_payday.deals import prospects, sell_action
from tablee_payday.decisions import OfferSettlement, RevealBids, ToBid, Unsold
from tablee_payday.dice import highest, roll_off
from tablee_payday.events import (
    Answered,
    AuctionCancelled,
    AuctionOpened,
    AuctionRevealed,
    AuctionWon,
    Purpose,
    Reason,
)
from tablee_payday.money import transfer
from tablee_payday.payslip import bills_cancelled_by, deficit
from tablee_payday.previews import AuctionPreview, Forfeit, Parting
from tablee_payday.state import OpenAuction, State, ask
from tablee_payday.worth import bank_price
from tablee_rules.engine import Action, Funds, Hidden, Play, Seat


def _minimum_bid(box: Box, card: CardId) -> int:
    return box.step_up(bank_price(box, card))


def _bidders(state: State, seller: Seat, card: CardId) -> list[Seat]:
    minimum = _minimum_bid(state.box, card)
    return [seat for seat in state.playing_from(seller)[1:] if state.players[seat].means >= minimum]


def auctionable(state: State, seller: Seat) -> list[CardId]:
    assert state.payday
    player = state.players[seller]
    cards = player.deals + player.insurance if deficit(state) > 0 else []
    return [card for card in cards if card not in state.payday.auctioned]


def is_spare(state: State, seller: Seat, card: CardId) -> bool:
    """Whether even the bank's price is more than keeping the card could bring."""
    if card in state.box.deals:
        return not state.months_left(seller)
    return bills_cancelled_by(state, card) < bank_price(state.box, card)


def _parting_preview(state: State, seller: Seat, card: CardId, advised: bool) -> Parting:
    bills_back = bills_cancelled_by(state, card)
    spare = is_spare(state, seller, card)
    preview: Parting = {"bills_back": bills_back, "spare": spare, "advised": advised}
    others = [one for one in auctionable(state, seller) if one != card and one in state.box.deals]
    if others and not state.months_left(seller):
        preview["forfeit"] = Forfeit(deficit(state) + bills_back, others)
    return preview


def _gains(state: State, seller: Seat) -> dict[CardId, int]:
    """By spare card that can still be auctioned, what its lowest bid would take off the deficit."""
    return {
        card: _minimum_bid(state.box, card) - bills_cancelled_by(state, card)
        for card in auctionable(state, seller)
        if is_spare(state, seller, card)
    }


def first_to_auction(state: State, seller: Seat) -> CardId | None:
    return next(iter(best_order(_gains(state, seller), deficit(state))), None)


def is_worth_selling(state: State, seller: Seat, card: CardId) -> bool:
    """Whether to sell an unsold card to the bank, which may end the seller's right to auction."""
    gains, lacking = _gains(state, seller), deficit(state)
    gain = bank_price(state.box, card) - bills_cancelled_by(state, card)
    if_sold, if_kept = (
        sum(gains[other] for other in best_order(gains, left)) for left in (lacking - gain, lacking)
    )
    return is_spare(state, seller, card) and gain + if_sold >= if_kept


def auction_actions(state: State, seller: Seat) -> list[Action]:
    advised = first_to_auction(state, seller)
    return [_auction_action(state, seller, card, advised) for card in auctionable(state, seller)]


def _auction_action(state: State, seller: Seat, card: CardId, advised: CardId | None) -> Action:
    preview: AuctionPreview = {
        "minimum": _minimum_bid(state.box, card),
        "bank_price": bank_price(state.box, card),
        "bidders": _bidders(state, seller, card),
        **_parting_preview(state, seller, card, card == advised),
    }
    return Auction.action(card=card, preview=preview)


def announce(play: Play[State], seller: Seat, card: CardId) -> None:
    state = play.state
    assert state.payday
    state.payday.auctioned.append(card)
    minimum, bidders = _minimum_bid(state.box, card), _bidders(state, seller, card)
    state.auction = OpenAuction(seller, card, minimum, bidders)
    play.emit(AuctionOpened(seller, card, minimum, list(bidders)))
    for bidder in bidders:
        ask(play, bidder, ToBid())
    state.do_next(RevealBids(seller), OfferSettlement(seller))


def bid_actions(state: State, seat: Seat) -> list[Action]:
    assert state.auction
    most = state.box.step_down(state.players[seat].cash)
    amounts = Funds(state.auction.minimum, most, state.box.figures.step)
    preview = prospects(state, seat, state.auction.card)
    return [Bid.action(choices={"amount": amounts}, preview=preview), PASS]


def answer(play: Play[State], seat: Seat, bid: int | None) -> None:
    """Records a bid or a pass, which look the same to others. Only a timeout is public."""
    assert play.state.auction
    if bid is not None:
        play.state.bids[seat] = bid
    if timed_out := play.has_timed_out(seat):
        play.state.auction.timed_out.append(seat)
    play.emit(Answered(seat, timed_out))


def veil(state: State, seat: Seat) -> None:
    """The seat's bid stands, but its new holder cannot tell it from a pass.

    What it may spend would give the bid away, so all its cash is set aside until the bids open.
    """
    has_answered = state.auction and seat in state.auction.bidders and seat not in state.pending
    if has_answered and seat not in state.veiled:
        state.veiled.append(seat)


def reveal(play: Play[State], seller: Seat) -> None:
    state = play.state
    assert state.auction
    card = state.auction.card
    if state.auction.bidders:
        play.reveal(Hidden.SECRET)
    bids = {seat: state.bids[seat] for seat in state.auction.bidders if seat in state.bids}
    state.auction, state.bids, state.veiled = None, {}, []
    play.emit(AuctionRevealed(seller, card, bids))
    if not bids:
        ask(play, seller, Unsold(card))
        return
    buyer = roll_off(play, highest(bids), Purpose.AUCTION_TIE)
    state.players[seller].holding(card).remove(card)
    state.players[buyer].holding(card).append(card)
    play.emit(AuctionWon(buyer, card, bids[buyer]))
    transfer(play, buyer, seller, bids[buyer], Reason.AUCTION, card)


def unsold_actions(state: State, seat: Seat, card: CardId) -> list[Action]:
    price = bank_price(state.box, card)
    preview = _parting_preview(state, seat, card, is_worth_selling(state, seat, card))
    return [sell_action(state.box, card, price, preview), PASS]


def leave(play: Play[State], seat: Seat) -> None:
    """A bidder's bid lapses. If the seller leaves, no bid is ever shown."""
    state = play.state
    auction = state.auction
    if auction and seat == auction.seller:
        for bidder in auction.bidders:
            state.pending.pop(bidder, None)
        state.auction, state.bids, state.veiled = None, {}, []
        play.emit(AuctionCancelled(seat, auction.card))
    elif auction and seat in auction.bidders:
        auction.bidders.remove(seat)
        state.bids.pop(seat, None)
