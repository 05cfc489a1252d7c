"""A player who counts: weighs each card by the days that are left, and keeps no idle cash."""

from tablee_payday import commands as c
from tablee_payday.bots.easy import Easy
from tablee_payday.bots.reasons import Why
from tablee_payday.box import FACES, CardId
from tablee_payday.savings import interest_on
from tablee_payday.worth import Appraiser

# Enough for a lottery ticket or a stake after an everyday expense.
POCKET_MONEY = 350
# A sealed bid pays what it says, so it stays below what the card is worth.
BID_SHARE = 0.7
# Taking savings out to bid costs the fee and their interest.
WITHDRAWAL_MARGIN = 600


class Hard(Easy):
    def wants(self, card: CardId) -> bool:
        appraiser = self.appraiser()
        figures = {"worth": appraiser.worth(card), "cost": appraiser.cost(card)}
        yes, no = Why.INSURANCE_PAYS, Why.INSURANCE_TOO_DEAR
        if card in self.box.deals:
            yes, no = Why.DEAL_PAYS, Why.DEAL_TOO_DEAR
            figures["percent"] = appraiser.sale_chance(card)
        self.because(c.Buy(), yes, **figures)
        self.because(c.Pass(), no, **figures)
        return figures["worth"] > figures["cost"]

    def gamble(self) -> c.Gamble | None:
        """The odds favour the player, so it waits until it can stake the most."""
        terms = self.figures.gamble
        stake = self.at_most(c.Gamble, terms.max_stake)
        last_chance = self.view.payslip is not None and self.months_left == 0
        return c.Gamble(stake) if stake and (stake == terms.max_stake or last_chance) else None

    def deposit(self) -> c.Deposit | None:
        """Only the balance at payday earns, so cash stays free for deals as long as it can."""
        if self.months_left and self.me.day + max(FACES) <= self.figures.savings.last_day:
            return None
        if self.me.loans and self.months_left and self._loans_cost_more_than_savings_earn():
            return None
        reachable = self.me.savings + self.me.cash - self.reserve()
        # A bracket earns as soon as it is started.
        balance = reachable - (reachable - self.figures.step) % self.figures.savings.bracket
        if balance <= self.me.savings:
            return None
        amount = self.at_most(
            c.Deposit, max(balance, self.figures.savings.minimum) - self.me.savings
        )
        return c.Deposit(amount) if amount else None

    def reserve(self) -> int:
        return POCKET_MONEY

    def withdraw_for(self, payment: int) -> c.Withdraw | None:
        fee, interest = self.figures.savings.withdrawal_fee, self.figures.loan.interest
        if amount := self.appraiser().withdrawal_for(payment):
            withdrawal = c.Withdraw(amount)
            return self.because(withdrawal, Why.CHEAPER_THAN_LOAN, fee=fee, interest=interest)
        if payment - self.me.cash + fee > self.me.savings:
            why = Why.SAVINGS_TOO_SMALL
        else:
            why = Why.LOAN_IS_CHEAPER if self.months_left else Why.LAST_LOAN_IS_FREE
        self.because(c.Borrow(), why, fee=fee, interest=interest)
        return None

    def bid(self) -> c.Bid | c.Withdraw | None:
        assert self.view.auction
        minimum = self.view.auction.minimum
        margin = self.appraiser().worth(self.view.auction.card) - minimum
        if self.me.cash < minimum:
            needed = self.box.step_up(minimum - self.me.cash + self.figures.savings.withdrawal_fee)
            worthwhile = margin > WITHDRAWAL_MARGIN and needed <= self.me.savings
            return c.Withdraw(needed) if worthwhile else None
        has_rivals = len(self.view.auction.bidders) > 1
        amount = self.at_most(c.Bid, minimum + int(margin * BID_SHARE) if has_rivals else minimum)
        return c.Bid(amount) if amount and margin > 0 else None

    def _loans_cost_more_than_savings_earn(self) -> bool:
        return self.figures.loan.interest > interest_on(self.box, self.figures.loan.amount)

    def appraiser(self) -> Appraiser:
        return Appraiser(self.box, self.me, self.months_left, self.view.players.values())


class StandIn(Hard):
    """Plays another's money: takes no loan for a card, and leaves them cash to come back to."""

    def wants(self, card: CardId) -> bool:
        return self.box.prices[card] <= self.me.cash and super().wants(card)

    def reserve(self) -> int:
        return max(self.figures.salary, POCKET_MONEY)
