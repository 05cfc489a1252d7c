"""What a table can choose, and the figures that its choices give."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Annotated

from msgspec.structs import replace

from tablee_payday.box import CommissionOn, Figures, Saving
from tablee_rules.engine import Currency, Options, Seat, Seats, Seconds, between, money, percent

Sum = Annotated[int, money(0, 10_000, step=250)]


class PaydayOptions(Options, frozen=True, kw_only=True):
    months: Annotated[int, between(1, 12)] = 2
    answer_seconds: Seconds = 45
    currency: Currency = "EUR"
    starting_cash: Sum = 1500
    salary: Sum = 1500
    head_start: Sum = 0
    head_start_seats: Seats = ()
    saving: Saving = Saving.ALWAYS
    # Below what savings earn, a loan left in the book would make money every month.
    loan_interest: Annotated[int, percent(10, 30, step=5)] = 10
    commission_on: CommissionOn = CommissionOn.SALE
    lottery_roll_off: bool = False
    players_throw: bool = True

    def seconds_to_answer(self) -> int:
        return self.answer_seconds

    def cash_at_start(self, seat: Seat) -> int:
        return self.starting_cash + (self.head_start if seat in self.head_start_seats else 0)

    def applied_to(self, printed: Figures) -> Figures:
        """The figures with these options applied. An option that the edition lacks is ignored."""
        allowed = printed.savings.allowed if self.saving is Saving.ALWAYS else self.saving
        return replace(
            printed,
            starting_cash=self.starting_cash,
            salary=self.salary,
            savings=replace(printed.savings, allowed=allowed),
            loan=replace(printed.loan, interest=printed.loan.amount * self.loan_interest // 100),
            commission_on=self.commission_on,
            lottery=replace(printed.lottery, stake=0) if self.lottery_roll_off else printed.lottery,
            lottery_roll_off=self.lottery_roll_off,
            players_throw=printed.players_throw and self.players_throw,
        )


# Other boxes that families own. docs/payday.md says where each is known from.
PRESETS: Mapping[str, Mapping[str, object]] = MappingProxyType(
    {
        "lean_years": {"starting_cash": 650, "salary": 650},
        "pay_day_1975": {"saving": "debt_free", "loan_interest": 20, "commission_on": "purchase"},
        "pay_day_1994": {"starting_cash": 3500, "salary": 3500, "saving": "never"},
    }
)
