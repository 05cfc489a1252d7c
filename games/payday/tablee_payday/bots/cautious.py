"""The bot that spends nothing. The others start from it, and add what they dare."""

from typing import TypeVar, assert_never

from tablee_payday import commands as c
from tablee_payday import decisions as d
from tablee_payday.bots.reasons import Why
from tablee_payday.box import Box, CardId
from tablee_payday.view import View
from tablee_rules.engine import Command, Range, Sight

SaleT = TypeVar("SaleT", c.Sell, c.Auction)


class Cautious:
    def __init__(self, sight: Sight[View, Box]) -> None:
        self.sight, self.because = sight, sight.because
        self.box, self.figures = sight.box, sight.box.figures
        self.view = sight.view
        self.me = sight.view.players[sight.seat]
        self.months_left = self.view.months - self.me.month

    def choose(self) -> c.AnyCommand:
        match decision := self.view.pending[self.sight.seat]:
            case d.ToRoll(None):
                return self.gamble() or self.deposit() or c.Roll()
            case d.ToRoll():
                return c.Roll()
            case d.Offer(card):
                return c.Buy() if self.wants(card) else c.Pass()
            case d.Sale():
                values = {card: self.box.deals[card].value for card in self.me.deals}
                dearest = max(values, key=values.__getitem__)
                return self.because(c.Sell(dearest), Why.DEAREST_DEAL, value=values[dearest])
            case d.Shortfall(payment):
                return self.withdraw_for(payment) or c.Borrow()
            case d.ToEnter():
                return self.enter_lottery() or c.Pass()
            case d.Settle():
                move = self.auction() or self.gamble() or self.repay()
                return move or self.because(c.Pass(), Why.NOTHING_TO_SETTLE)
            case d.ToBid():
                return self.bid() or c.Pass()
            case d.Unsold(card):
                return self.part_with(c.Sell(card)) if self.advised(c.Sell) else self._keep(card)
            case _:
                assert_never(decision)

    def wants(self, card: CardId) -> bool:
        return False

    def advised(self, sale: type[SaleT]) -> CardId | None:
        """The spare card to part with now, if there is one."""
        advised = (action for action in self.sight.all(sale) if action.preview["advised"])
        return next((action.command["card"] for action in advised), None)

    def part_with(self, sale: SaleT) -> SaleT:
        is_deal = sale.card in self.box.deals
        return self.because(sale, Why.SPARE_DEAL if is_deal else Why.SPARE_INSURANCE)

    def _keep(self, card: CardId) -> c.Pass:
        if self.sight.all(c.Sell)[0].preview["spare"]:
            return self.because(c.Pass(), Why.KEEPS_RIGHT_TO_AUCTION)
        if card in self.box.deals:
            return self.because(c.Pass(), Why.KEEPS_DEAL, value=self.box.deals[card].value)
        return self.because(c.Pass(), Why.KEEPS_INSURANCE)

    def gamble(self) -> c.Gamble | None:
        return None

    def deposit(self) -> c.Deposit | None:
        return None

    def withdraw_for(self, payment: int) -> c.Withdraw | None:
        return None

    def enter_lottery(self) -> c.EnterLottery | None:
        return None

    def auction(self) -> c.Auction | None:
        return None

    def repay(self) -> c.Repay | None:
        return None

    def bid(self) -> c.Bid | c.Withdraw | None:
        return None

    def at_most(self, kind: type[Command], limit: int) -> int | None:
        """The greatest amount that the action allows within the limit, if there is one."""
        action = self.sight.find(kind)
        if action is None or action.choices is None:
            return None
        amounts = action.choices["amount"]
        assert isinstance(amounts, Range)
        amount = min(amounts.max, self.box.step_down(limit))
        return amount if amount >= amounts.min else None
