"""Positions for the reasons that a few games do not bring about, and the hints that they get."""

import json

from games.franchises.tests import position as town
from games.franchises.tests.position import ANA, AT, BEN
from games.payday.tests import position as calendar
from games.payday.tests.position import ANNE, BOB, DEBTOR, PINBALL
from tablee_rules.engine.hints import hint_for
from tablee_rules.engine.prices import Prices
from tablee_rules.engine.views import encode

HERE, ELSEWHERE = AT[10_000], AT[20_000]


def _hint(position, seat):
    return json.loads(encode(hint_for(position.match, seat, Prices())))


def _franchises():
    def visiting(**options):
        return town.Position(**options).run(BEN, HERE).land(HERE).rolled()

    def overdrawn():
        return town.Position().with_cash(ANA, -100).rolled()

    asked = visiting().send("offer_business", square=HERE, amount=100)
    unchained = town.Position(bonus_percent_per_branch=0).run(ANA, ELSEWHERE)
    positions = {
        "another_shop": unchained.land(HERE).rolled(),
        "premises_earn_nothing": visiting(rent_percent=0),
        "price_is_fair": asked.send("ask_price", by=BEN, offer=1, amount=200),
        "premises_go_next": overdrawn().own(ANA, HERE),
        "weakest_shop": overdrawn().run(ANA, HERE),
        "cannot_recover": overdrawn(),
        "awaits_prices": overdrawn().hold(ANA, "ZEF", 10),
    }
    return [(reason, _hint(position, ANA)) for reason, position in positions.items()]


def _payday():
    def on_payday(anne, *dice, **options):
        return calendar.Position({"cash": 0, **anne}, {"cash": 0}, **options).land_on(31, *dice)

    gambler = {"mail": ["gamble_horses"]}
    insured = {"new_loans": 2, "insurance": ["insurance_health"]}
    covered = {**insured, "mail": ["doctor_flu"]}
    nearly_solvent = {"cash": 1_200, "new_loans": 2, "deals": [PINBALL, "lighthouse"]}
    positions = {
        "last_bet": on_payday(gambler, salary=200, months=1),
        "nothing_to_settle": on_payday(covered, 6, months=1),
        "repaying_saves_nothing": on_payday({"cash": 2_000, "new_loans": 1}),
        "savings_too_small": calendar.Position({"cash": 0, "savings": 200}).land_on(19),
        "no_stake": calendar.Position({"cash": 0, "savings": 500}).land_on(30),
        "spare_insurance": on_payday(insured),
        "keeps_insurance": on_payday(covered, 6).do(ANNE, "auction", card="insurance_health"),
        "spare_deal": on_payday(DEBTOR, months=1),
        "keeps_deal": on_payday(DEBTOR).do(ANNE, "auction", card=PINBALL),
        "keeps_right_to_auction": on_payday(nearly_solvent, months=1).do(
            ANNE, "auction", card=PINBALL
        ),
    }
    bidders = {
        "bid_below_worth": {},
        "not_worth_bidding": {"month": 2, "day": 30},
        "short_for_bid": {"cash": 0, "savings": 800, "month": 2, "day": 19},
    }
    return [(reason, _hint(position, ANNE)) for reason, position in positions.items()] + [
        (reason, _hint(calendar.auction(bob), BOB)) for reason, bob in bidders.items()
    ]


RARE_HINTS = {"franchises": _franchises, "payday": _payday}
