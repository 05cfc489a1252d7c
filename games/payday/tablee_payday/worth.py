"""What a card should bring its owner, from what everyone can see. Advice and bots share it."""

from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean
from typing import Protocol

from tablee_payday.box import Box, CardId
from tablee_payday.money import loans_needed
from tablee_payday.odds import chance_of_sales, mail_to_come
from tablee_payday.savings import interest_on

# How often the last payday leaves a player short enough to auction an unsold deal.
CHANCE_OF_AUCTION = 0.5


class Owner(Protocol):
    """A player, in the state or in the view."""

    cash: int
    savings: int
    day: int
    deals: list[CardId]
    mail: list[CardId]


def bank_price(box: Box, card: CardId) -> int:
    return box.prices[card] // 2


@dataclass(frozen=True, slots=True)
class Appraiser:
    """Values deals, insurances and loans for one player."""

    box: Box
    owner: Owner
    months_left: int
    everyone: Iterable[Owner]

    def worth(self, card: CardId) -> float:
        """The mean gain from taking the card on, before its price."""
        box, owner = self.box, self.owner
        if card in box.deals:
            return self._takings([*owner.deals, card]) - self._takings(owner.deals)
        unseen = set(box.mail).difference(*(player.mail for player in self.everyone))
        chance = min(1, mail_to_come(box.letters_by_day, owner.day) / len(unseen))
        return sum(
            fmean(box.bills[bill]) * (1 if bill in owner.mail else chance * (bill in unseen))
            for bill, insurance in box.cancelled_by.items()
            if insurance == card
        )

    def cost(self, card: CardId) -> int:
        """Its price, with a month's interest on any loan that it takes."""
        price = self.box.prices[card]
        # A loan taken in the last month never bears interest.
        loans = loans_needed(self.box, self.owner.cash, price) if self.months_left else 0
        return price + loans * self.box.figures.loan.interest

    def withdrawal_for(self, payment: int) -> int | None:
        """The withdrawal that covers a payment, if that costs less than a month of loans."""
        box, owner, fee = self.box, self.owner, self.box.figures.savings.withdrawal_fee
        amount = box.step_up(payment - owner.cash + fee)
        if amount > owner.savings or not self.months_left:
            return None
        forgone = interest_on(box, owner.savings) - interest_on(box, owner.savings - amount)
        interest = loans_needed(box, owner.cash, payment) * box.figures.loan.interest
        return amount if fee + forgone < interest else None

    def sale_chance(self, card: CardId) -> int:
        """The chance in percent of selling this deal in time, after any dearer ones held."""
        deals = self.box.deals
        rank = 1 + sum(deals[held].value >= deals[card].value for held in self.owner.deals)
        chance = chance_of_sales(self.box.sale_days, self.owner.day, self.months_left, rank)
        # Rounding must call nothing certain, or impossible, that is not.
        return min(99, max(1, round(100 * chance))) if chance else 0

    def _takings(self, deals: list[CardId]) -> float:
        """What these deals should bring in, the dearest being sold first."""
        takings = 0.0
        for rank, card in enumerate(sorted(deals, key=lambda card: -self.box.deals[card].value), 1):
            sold = chance_of_sales(self.box.sale_days, self.owner.day, self.months_left, rank)
            takings += sold * self.box.deals[card].value
            takings += (1 - sold) * CHANCE_OF_AUCTION * bank_price(self.box, card)
        return takings
