"""Premises: buying from the bank, selling to it, and rent."""

from collections import defaultdict

from tablee_franchises import figures, networks
from tablee_franchises.commands import BuyPremises, SellPremises
from tablee_franchises.events import Reason, SquareTransfer
from tablee_franchises.previews import PremisesPreview
from tablee_franchises.state import State
from tablee_rules.engine import BANK, Action, Party, Play, Seat


def purchases(state: State, seat: Seat) -> list[Action]:
    here = state.here()
    if here is None or state.premises[here].owner is not None:
        return []
    if not state.box.terms.premises_for_sale:
        return []
    premises = state.premises[here]
    preview: PremisesPreview = {"rent": figures.rent(state.box.terms, premises.price)}
    if premises.business:
        preview["tenant"] = premises.business.operator
    return [
        BuyPremises.action(
            cost=premises.price,
            affordable=state.players[seat].cash >= premises.price,
            barred=state.purchase_bar(),
            preview=preview,
        )
    ]


def sales(state: State, seat: Seat) -> list[Action]:
    return [SellPremises.action(choices={"square": state.owned_by(seat)})]


def buy(play: Play[State], seat: Seat) -> None:
    square = play.state.players[seat].square
    premises = play.state.premises[square]
    premises.pass_to(seat)
    play.state.turn.purchases += 1
    play.book(SquareTransfer(seat, BANK, premises.price, Reason.PREMISES, square))
    networks.revalue(play, seat)


def sell(play: Play[State], seat: Seat, square: int) -> None:
    premises = play.state.premises[square]
    premises.pass_to(None)
    proceeds = figures.resale(play.state.box.terms, premises.price)
    play.book(SquareTransfer(BANK, seat, proceeds, Reason.PREMISES, square))
    networks.revalue(play, seat)


def rents(state: State) -> dict[tuple[Seat, Party], int]:
    """What each tenant owes each landlord a round, however many premises it is for."""
    due: dict[tuple[Seat, Party], int] = defaultdict(int)
    for premises in state.premises.values():
        business, owner = premises.business, premises.owner
        if business and business.operator != owner:
            rent = figures.rent(state.box.terms, premises.price)
            due[business.operator, BANK if owner is None else owner] += rent
    return due


def settle_rents(play: Play[State]) -> None:
    for (tenant, landlord), amount in rents(play.state).items():
        play.transfer(tenant, landlord, amount, Reason.RENT)
        if not isinstance(landlord, str):
            play.state.tallies[landlord].rents += amount
