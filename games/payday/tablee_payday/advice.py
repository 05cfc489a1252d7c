"""The answer that a seat's main button gives, and why."""

from tablee_payday import commands as c
from tablee_payday.bots.hard import Hard
from tablee_payday.bots.reasons import Why
from tablee_payday.box import FACES
from tablee_payday.decisions import ToRoll
from tablee_payday.state import State
from tablee_payday.view import view
from tablee_rules.engine import Action, Hint, Seat, Sight


def advise(state: State, seat: Seat, actions: list[Action]) -> Hint:
    """People tap this button without reading it, so it never saves or bets in place of a roll."""
    if isinstance(state.pending[seat], ToRoll):
        return Hint(c.Roll(), Why.MUST_ROLL)
    sight = Sight(seat, view(state), state.box, {}, actions, prices={}, seed=seat)
    return sight.hint(Adviser(sight).choose())


class Adviser(Hard):
    """The hard bot, with no more daring than a person would expect of a button."""

    def gamble(self) -> c.Gamble | None:
        """At the last payday, when the card is about to be discarded."""
        terms = self.figures.gamble
        stake = None if self.months_left else self.at_most(c.Gamble, terms.max_stake)
        return self.because(c.Gamble(stake), Why.LAST_BET) if stake else None

    def lottery_number(self, entry: Action) -> int:
        """Each seat is pointed to a number of its own, so that two quick taps do not clash."""
        assert entry.choices
        free, own = entry.choices["number"], FACES[list(self.view.players).index(self.sight.seat)]
        return own if own in free else int(free[-1])

    def repay(self) -> c.Repay | None:
        """The repayment that saves the most, of those that leave enough for the bills."""
        action = self.sight.find(c.Repay)
        by_loans = action.preview["by_loans"] if action else {}
        saved = {n: one["interest_saved"] for n, one in by_loans.items() if "borrow" not in one}
        best = max(saved, key=saved.__getitem__, default=None)
        if best and saved[best] > 0:
            return self.because(c.Repay(best), Why.ENDS_INTEREST, interest=saved[best])
        if self.me.loans and self.months_left:
            self.because(c.Pass(), Why.REPAYING_SAVES_NOTHING if best else Why.CANNOT_REPAY)
        return None

    def bid(self) -> c.Bid | None:
        """The lowest bid, and only out of cash."""
        assert self.view.auction
        minimum, worth = self.view.auction.minimum, self.appraiser().worth(self.view.auction.card)
        figures = {"worth": worth, "minimum": minimum}
        if minimum >= worth:
            self.because(c.Pass(), Why.NOT_WORTH_BIDDING, **figures)
        elif minimum > self.me.cash:
            self.because(c.Pass(), Why.SHORT_FOR_BID, **figures)
        else:
            return self.because(c.Bid(minimum), Why.BID_BELOW_WORTH, **figures)
        return None
