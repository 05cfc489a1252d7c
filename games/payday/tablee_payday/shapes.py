"""What the schema of La Bonne Paye is made from, beside the annotations of its `Game`."""

from collections.abc import Iterable

from tablee_payday import commands as c
from tablee_payday import events, previews
from tablee_payday.box import EDITIONS, Expense, Prize, printed_box
from tablee_rules.engine import Offering, Range, Shapes

_AMOUNT = {"amount": Range}
_BOXES = [printed_box(edition) for edition in EDITIONS.values()]
_SQUARES = [square for box in _BOXES for square in box.calendar.values()]


def _one_of(words: Iterable[str]) -> dict[str, object]:
    return {"enum": sorted(set(words))}


SHAPES = Shapes(
    events=events.AnyEvent,
    actions={
        c.Pass: Offering(preview=previews.PaymentPreview | None),
        c.Buy: Offering(has_cost=True, preview=previews.PurchasePreview),
        c.Sell: Offering(fixed=("card",), preview=previews.SalePreview),
        c.Borrow: Offering(preview=previews.PaymentPreview),
        c.Repay: Offering(choices={"loans": Range}, preview=previews.RepayPreview),
        c.EnterLottery: Offering(
            choices={"number": list[int]}, has_cost=True, preview=previews.EntryPreview
        ),
        c.Auction: Offering(fixed=("card",), preview=previews.AuctionPreview),
        c.Bid: Offering(choices=_AMOUNT, preview=previews.Prospects),
        c.Deposit: Offering(choices=_AMOUNT, preview=previews.DepositPreview),
        c.Withdraw: Offering(choices=_AMOUNT, has_cost=True, preview=previews.WithdrawalPreview),
        c.Gamble: Offering(choices=_AMOUNT, preview=previews.GamblePreview),
    },
    named={
        "TransferReason": events.Reason,
        "RollPurpose": events.Purpose,
        "BlockedReason": c.Bar,
        "CardId": _one_of(card for box in _BOXES for card in box.cards),
        "PrizeName": _one_of(square.name for square in _SQUARES if isinstance(square, Prize)),
        "ExpenseName": _one_of(square.name for square in _SQUARES if isinstance(square, Expense)),
    },
)
