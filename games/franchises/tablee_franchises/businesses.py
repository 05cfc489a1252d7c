"""Businesses: opening, upgrading and closing them."""

from tablee_franchises import figures, networks
from tablee_franchises.box import Box
from tablee_franchises.commands import CloseBusiness, OpenBusiness, Upgrade
from tablee_franchises.events import Reason, SquareTransfer
from tablee_franchises.networks import Network
from tablee_franchises.previews import OpeningPreview, UpgradePreview
from tablee_franchises.state import Business, Player, State
from tablee_rules.engine import BANK, Action, Play, Seat


def investments(state: State, seat: Seat, chains: dict[str, Network]) -> list[Action]:
    here = state.here()
    if here is None:
        return []
    player, business = state.players[seat], state.premises[here].business
    if business is None:
        return [_opening(state.box, player, chains, state.purchase_bar())]
    top_level = state.box.terms.top_level
    if business.operator != seat or business.level == top_level or state.turn.has_upgraded:
        return []
    return [_upgrade(state.box, player, business, len(chains[business.sector]))]


def closures(own: dict[int, Business]) -> list[Action]:
    return [CloseBusiness.action(choices={"square": list(own)})]


def _opening(box: Box, player: Player, chains: dict[str, Network], barred: str | None) -> Action:
    price = box.board.prices[player.square]
    preview: OpeningPreview = {"consumption": figures.consumption(box.terms, price, 1, False, 0)}
    if chains:
        sizes = {sector: len(network) + 1 for sector, network in chains.items()}
        preview["networks"] = {
            sector: (size, figures.consumption(box.terms, price, size, sector in player.brands, 0))
            for sector, size in sizes.items()
        }
    return OpenBusiness.action(
        cost=box.terms.opening,
        affordable=player.cash >= box.terms.opening,
        barred=barred,
        choices={"sector": box.board.sectors},
        preview=preview,
    )


def _upgrade(box: Box, player: Player, business: Business, size: int) -> Action:
    cost = figures.upgrade_cost(box.terms, size)
    has_brand = business.sector in player.brands
    after = figures.consumption(
        box.terms, box.board.prices[player.square], size, has_brand, business.level + 1
    )
    return Upgrade.action(
        cost=cost, affordable=player.cash >= cost, preview=UpgradePreview(consumption=after)
    )


def open_here(play: Play[State], seat: Seat, sector: str) -> None:
    square = play.state.players[seat].square
    play.state.premises[square].business = Business(seat, sector, level=0, consumption=0)
    play.state.turn.purchases += 1
    play.book(
        SquareTransfer(seat, BANK, play.state.box.terms.opening, Reason.BUSINESS, square, sector)
    )
    networks.revalue(play, seat)


def upgrade_here(play: Play[State], seat: Seat) -> None:
    state = play.state
    square = state.players[seat].square
    business = state.business_on(square)
    network = networks.by_sector(state.run_by(seat))[business.sector]
    business.level += 1
    state.turn.has_upgraded = True
    cost = figures.upgrade_cost(state.box.terms, len(network))
    play.book(
        SquareTransfer(seat, BANK, cost, Reason.UPGRADE, square, business.sector, business.level)
    )
    networks.revalue(play, seat)


def close(play: Play[State], seat: Seat, square: int) -> None:
    sector = play.state.business_on(square).sector
    play.state.premises[square].business = None
    play.book(
        SquareTransfer(BANK, seat, play.state.box.terms.closing, Reason.BUSINESS, square, sector)
    )
    networks.revalue(play, seat)
