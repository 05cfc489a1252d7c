"""What a bot does with its money on the board, and the shares that it buys on a whim."""

from tablee_franchises import figures
from tablee_franchises.bots.outlook import Outlook
from tablee_franchises.bots.reasons import Why
from tablee_franchises.box import Box
from tablee_franchises.commands import (
    BuyPremises,
    BuyShares,
    CreateBrand,
    EndTurn,
    Move,
    OpenBusiness,
    Upgrade,
)
from tablee_franchises.view import View
from tablee_rules.engine import COMPANIES, Command, Sight

INVESTMENTS = {kind.tag for kind in (OpenBusiness, Upgrade, CreateBrand, BuyPremises)}

# Enough for any Dépense card.
POCKET_MONEY = 3_500
# Premises earn little and resell at a loss, so they get only the cash that nothing better needs.
# This is at a rent of 1 %, and a higher rent shrinks it.
CUSHION = 20_000
# An overdraft can wait for the next salary, so a bot keeps only part of the dearest visit in hand.
SHARE_OF_DEAREST_VISIT = 0.5

# Chances: that a hard bot takes on a rival's sector, that an easy one seizes an opening, and that
# it buys shares.
RIVALRY = 0.3
WHIM = 0.6
FLUTTER = 0.1
FLUTTER_DOLLARS = 2_000


def reserve(sight: Sight[View, Box], outlook: Outlook) -> float:
    return POCKET_MONEY + SHARE_OF_DEAREST_VISIT * outlook.dearest_visit(sight.seat)


def can_spare(sight: Sight[View, Box], outlook: Outlook, amount: int) -> bool:
    """Whether nothing better than premises is likely to need this money."""
    return sight.view.players[sight.seat].cash - amount >= _cushion(sight, outlook)


def _cushion(sight: Sight[View, Box], outlook: Outlook) -> float:
    return CUSHION / max(1, sight.box.terms.rent_percent) + 2 * reserve(sight, outlook)


def soundly(sight: Sight[View, Box]) -> Move | None:
    """Grows one network. Shops and upgrades count in net worth for what they cost, or more."""
    if _leaves(sight, Upgrade, POCKET_MONEY):
        return sight.because(Upgrade(), Why.STOREY_KEEPS_ITS_WORTH, kept=POCKET_MONEY)
    outlook = Outlook(sight.view, sight.box)
    me = sight.view.players[sight.seat]
    chains = outlook.chains(sight.seat)
    if _leaves(sight, OpenBusiness, POCKET_MONEY):
        gains = {
            sector: outlook.of_opening(sight.seat, me.square, sector)
            for sector in chains or [_first_sector(sight, outlook)]
        }
        best = max(gains, key=gains.__getitem__)
        if gains[best] > 0:
            why = _why_open(sight, has_shops=bool(chains))
            shops = len(chains.get(best, ()))
            return sight.because(OpenBusiness(best), why, gain=gains[best], shops=shops)
        sight.because(EndTurn(), Why.SHOP_EARNS_NOTHING)
    if _leaves(sight, CreateBrand, POCKET_MONEY):
        for sector, network in chains.items():
            if sector not in me.brands:
                gain, cost = outlook.of_brand(network), sight.box.terms.brand
                if gain > cost:
                    return sight.because(CreateBrand(sector), Why.BRAND_PAYS, gain=gain, cost=cost)
                sight.because(EndTurn(), Why.BRAND_TOO_DEAR, gain=gain, cost=cost)
    return _premises(sight, outlook, me.square) if sight.find(BuyPremises) else None


def _why_open(sight: Sight[View, Box], has_shops: bool) -> Why:
    if not has_shops:
        return Why.FIRST_SHOP
    return Why.GROWS_NETWORK if sight.box.terms.bonus_percent_per_branch else Why.ANOTHER_SHOP


def _premises(sight: Sight[View, Box], outlook: Outlook, square: int) -> Move | None:
    rent = outlook.rent_to_come(square) if square in outlook.businesses else 0
    price, kept = outlook.price(square), _cushion(sight, outlook)
    if not rent:
        sight.because(EndTurn(), Why.PREMISES_EARN_NOTHING)
    elif can_spare(sight, outlook, price):
        return sight.because(BuyPremises(), Why.EARNS_RENT, rent=rent, kept=kept)
    else:
        sight.because(EndTurn(), Why.CASH_BEFORE_PREMISES, rent=rent, cost=price, kept=kept)
    return None


def on_a_whim(sight: Sight[View, Box]) -> Move | None:
    """Plays like a beginner: misses chances, spreads over sectors, and likes to own the walls."""
    random = sight.random
    outlook = Outlook(sight.view, sight.box)
    me = sight.view.players[sight.seat]
    chains = outlook.chains(sight.seat)
    keep = reserve(sight, outlook)

    def fancies(kind: type[Command]) -> bool:
        return _leaves(sight, kind, keep) and random.random() < WHIM

    if fancies(OpenBusiness):
        sectors = list(chains) if chains and random.random() < WHIM else sight.box.board.sectors
        return OpenBusiness(random.choice(sectors))
    if fancies(Upgrade):
        return Upgrade()
    if fancies(CreateBrand):
        unbranded = [sector for sector in chains if sector not in me.brands]
        return CreateBrand(max(unbranded, key=lambda sector: len(chains[sector])))
    if fancies(BuyPremises):
        return BuyPremises()
    if sight.prices and _leaves(sight, BuyShares, CUSHION) and random.random() < FLUTTER:
        symbol = random.choice(COMPANIES)
        is_free = symbol not in (sight.view.reserved or ())
        quantity = figures.shares_for(FLUTTER_DOLLARS, sight.prices[symbol])
        is_allowed = sight.private.get("left_to_spend", FLUTTER_DOLLARS) >= FLUTTER_DOLLARS
        if is_free and is_allowed and 1 <= quantity <= sight.box.terms.shares_per_order:
            return BuyShares(symbol, quantity)
    return None


def _leaves(sight: Sight[View, Box], kind: type[Command], cash: float) -> bool:
    """Whether the action is open, and leaves that much cash."""
    action = sight.find(kind)
    if action is None:
        return False
    cost = action.cost or 0
    is_enough = sight.view.players[sight.seat].cash - cost >= cash
    if not is_enough:
        sight.because(EndTurn(), Why.KEEPS_CASH, cost=cost, kept=cash)
    return is_enough


def _first_sector(sight: Sight[View, Box], outlook: Outlook) -> str:
    """At times a rival's, whose shops can later be bought into the network."""
    rivals = [business.sector for business in outlook.businesses.values()]
    competes = rivals and sight.random.random() < RIVALRY
    return sight.random.choice(rivals if competes else sight.box.board.sectors)
