"""The bots. They trade and roll, then save themselves or invest, and end the turn."""

from tablee_franchises.bots import bargaining, investing, surviving, trading
from tablee_franchises.box import Box
from tablee_franchises.commands import (
    EndTurn,
    GoBankrupt,
    Move,
    RollAll,
    RollBlack,
    RollWhite,
)
from tablee_franchises.view import View
from tablee_rules.engine import Sight, Style


def choose(sight: Sight[View, Box], style: Style) -> Move:
    if sight.seat != sight.view.turn:
        return bargaining.answer(sight, style)
    if order := _order(sight, style):
        return order
    if sight.find(RollAll):
        return RollAll()
    if sight.find(RollWhite):
        return RollWhite()
    if sight.find(RollBlack):
        return RollBlack()
    if sight.find(GoBankrupt):
        return surviving.raise_cash(sight)
    return _initiative(sight, style) or EndTurn()


def _order(sight: Sight[View, Box], style: Style) -> Move | None:
    """An order for shares. Bots trade before they roll, since the turn may then end by itself."""
    if not sight.view.threats:
        return None
    match style:
        case Style.HARD:
            return trading.shrewdly(sight)
        case Style.EASY:
            return trading.timidly(sight)
        case Style.STAND_IN | Style.CAUTIOUS:
            # An order would show the table the tip of the person whose seat it is.
            return None


def _initiative(sight: Sight[View, Box], style: Style) -> Move | None:
    match style:
        case Style.HARD:
            return (
                bargaining.pay_price(sight) or investing.soundly(sight) or bargaining.propose(sight)
            )
        case Style.EASY:
            return (
                bargaining.pay_price(sight)
                or investing.on_a_whim(sight)
                or bargaining.propose_now_and_then(sight)
            )
        case Style.STAND_IN:
            return investing.soundly(sight)
        case Style.CAUTIOUS:
            return None
