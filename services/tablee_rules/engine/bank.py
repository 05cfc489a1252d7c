"""Money, for the games that have any."""

from collections.abc import Mapping
from typing import Generic

from tablee_rules.engine.effects import Calls, StateT
from tablee_rules.engine.events import BANK, Party, Seat, Transfer


def has_money(state_type: type) -> bool:
    """A game has money if its state can `credit(party, amount)` a seat's cash or the pot."""
    return hasattr(state_type, "credit")


class MoneyCalls(Calls[StateT]):
    __slots__ = ()

    def transfer(self, payer: Party, payee: Party, amount: int, reason: str) -> None:
        """Moves money, and tells the screens."""
        self.book(Transfer(payer, payee, amount, reason))

    def book(self, transfer: Transfer) -> None:
        """The same, with your own subclass of `Transfer`. An amount of 0 moves nothing."""
        credit = getattr(self.state, "credit", None)
        if credit is None:
            raise TypeError(
                f"This game has no money to transfer. Give `{type(self.state).__name__}` a method "
                "`credit(party, amount)`, or count points in the state and `emit` an event."
            )
        payer, payee, amount = transfer.payer, transfer.payee, transfer.amount
        if amount < 0:
            raise ValueError(f"{transfer} is negative: swap the payer and the payee.")
        if amount == 0:
            return
        if payer != BANK:
            credit(payer, -amount)
        if payee != BANK:
            credit(payee, amount)
        self._effects.events.append(transfer)


class MoneyHooks(Generic[StateT]):
    def finances(self, state: StateT, seat: Seat, prices: Mapping[str, int]) -> object:
        """The seat's figures, which a preview gives from before and after a command.

        A preview may stop in the middle of a step, and `prices` may be empty.
        """
        return {}
