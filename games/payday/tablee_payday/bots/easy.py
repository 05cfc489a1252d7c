"""A beginner: does a little of everything, by habit, and never looks at the calendar."""

from tablee_payday import commands as c
from tablee_payday.bots.cautious import Cautious
from tablee_payday.bots.reasons import Why
from tablee_payday.box import CardId
from tablee_rules.engine import Action

NEST_EGG = 500
SMALL_STAKE = 50


class Easy(Cautious):
    def wants(self, card: CardId) -> bool:
        return self.box.prices[card] <= self.me.cash and (
            card in self.box.deals or self._feels_like_it()
        )

    def gamble(self) -> c.Gamble | None:
        stake = self.at_most(c.Gamble, SMALL_STAKE)
        return c.Gamble(stake) if stake else None

    def deposit(self) -> c.Deposit | None:
        room = NEST_EGG * self.me.month - self.me.savings
        amount = self.at_most(c.Deposit, min(room, self.me.cash - self.figures.salary))
        return c.Deposit(amount) if amount else None

    def enter_lottery(self) -> c.EnterLottery | None:
        action = self.sight.find(c.EnterLottery)
        terms = self.figures.lottery
        if action is None:
            self.because(c.Pass(), Why.NO_STAKE, stake=terms.stake)
            return None
        entry = c.EnterLottery(self.lottery_number(action))
        return self.because(entry, Why.LOTTERY_PAYS, stake=terms.stake, prize=terms.prize)

    def lottery_number(self, entry: Action) -> int:
        return int(entry.at_random(self.sight.random)["number"])

    def auction(self) -> c.Auction | None:
        card = self.advised(c.Auction)
        return self.part_with(c.Auction(card)) if card else None

    def repay(self) -> c.Repay | None:
        """As many loans as leave enough for the bills."""
        action = self.sight.find(c.Repay)
        by_loans = action.preview["by_loans"] if action else {}
        counts = [loans for loans, preview in by_loans.items() if "borrow" not in preview]
        return c.Repay(max(counts)) if counts else None

    def bid(self) -> c.Bid | c.Withdraw | None:
        assert self.view.auction
        amount = self.at_most(c.Bid, self.view.auction.minimum)
        return c.Bid(amount) if amount and self._feels_like_it() else None

    def _feels_like_it(self) -> bool:
        return self.sight.random.random() < 0.5
