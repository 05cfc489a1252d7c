"""What the schema of Franchises is made from, beside the annotations of its `Game`."""

from tablee_franchises import commands as c
from tablee_franchises import events, previews
from tablee_franchises.state import Limit
from tablee_rules.engine import Offering, Range, Shapes

_A_SQUARE = Offering(choices={"square": list[int]})
_AN_OFFER = Offering(choices={"offer": list[int]})
_AN_ORDER = Offering(choices={"symbol": list[str], "quantity": Range})
_SECTORS = {"sector": list[str]}

SHAPES = Shapes(
    events=events.Event,
    actions={
        c.BuyPremises: Offering(has_cost=True, preview=previews.PremisesPreview),
        c.SellPremises: _A_SQUARE,
        c.OpenBusiness: Offering(choices=_SECTORS, has_cost=True, preview=previews.OpeningPreview),
        c.CloseBusiness: _A_SQUARE,
        c.Upgrade: Offering(has_cost=True, preview=previews.UpgradePreview),
        c.CreateBrand: Offering(choices=_SECTORS, has_cost=True, preview=previews.BrandPreview),
        c.OfferPremises: Offering(choices={"amount": Range}),
        c.OfferBusiness: Offering(choices={"square": list[int], "amount": Range}),
        c.AcceptOffer: _AN_OFFER,
        c.DeclineOffer: _AN_OFFER,
        c.AskPrice: Offering(
            fixed=("offer",), choices={"amount": Range}, preview=previews.AskingPreview
        ),
        c.PayPrice: Offering(fixed=("offer",), has_cost=True),
        c.WithdrawOffer: _AN_OFFER,
        c.BuyShares: _AN_ORDER,
        c.SellShares: _AN_ORDER,
    },
    named={"TransferReason": events.Reason, "BlockedReason": Limit},
)
