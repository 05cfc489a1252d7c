"""Every screen of the game, for six players and at its fullest."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import NamedTuple

from games.payday.tests.position import ANNE, BOB, BOX, CLEO, DAN, FINISHED, Position
from tablee_rules.engine.log import Signal
from tests.stack.rehearsal import Rehearsal, copy_of

NAMES = [
    "Marie-Wilhelmine Dumoulé",
    "WWWWWWWWWWWWWWWWWWWWWWWW",
    "Léa",
    "عبد الرحمن",
    "<b>Tom</b>",
    "Grand-père Maximilien IV",
]
DEALS = ["diamond_dog_collar", "lighthouse", "flea_market_painting", "hot_air_balloon"]
BILLS = [
    "bill_electricity",
    "garage_brakes",
    "doctor_flu",
    "holiday_camping",
    "bill_phone",
    "garage_tyres",
]
OTHERS = [
    {"day": 17, "cash": 12_450, "savings": 2_050, "deals": ["food_truck"], "mail": ["bill_water"]},
    {"day": 17, "cash": 3_000, "old_loans": 3, "savings": 10_500},
    {"day": 22, "cash": 4_000, "savings": 550},
    {"day": 8, "month": 2, "cash": 50, "savings": 3_000},
    {"day": 27, "cash": 2_600},
]
LADEN = {
    "cash": 3_400,
    "savings": 1_050,
    "old_loans": 4,
    "deals": DEALS,
    "mail": [*BILLS, "gamble_horses"],
    "insurance": ["insurance_car"],
}


class Scene(Rehearsal, Position):
    """An opening position and the moves that follow. Nobody's time to answer runs out."""

    def __init__(self, *players, answer_seconds=0, **options):
        super().__init__(*players, answer_seconds=answer_seconds, **options)
        self.opening = SimpleNamespace(match=copy_of(self.match))
        self.start_noting()

    def _play(self, entry, dice=()):
        if entry.signal is Signal.START:
            return super()._play(entry, dice)
        with self.noting(entry, [face - 1 for face in dice]):
            return super()._play(entry, dice)


def table(anne=None, *top, **options):
    return Scene(anne or {}, *OTHERS, pot=1_350, top=top, **options)


def commission():
    scene = table(LADEN, players_throw=True).land_on(20).do(ANNE, "sell", card="lighthouse")
    return scene.do(CLEO, "roll", [5])


def bill_to_throw():
    return table(LADEN, players_throw=True).land_on(31, 3, 5).roll(6)


def lottery():
    return (
        table().land_on(30).do(BOB, "enter_lottery", number=1).do(CLEO, "enter_lottery", number=5)
    )


def lottery_drawn():
    scene = lottery().do(DAN, "pass").do(4, "pass").do(5, "enter_lottery", number=2)
    return scene.do(ANNE, "enter_lottery", dice=[3, 1], number=6)


def payday(**options):
    return table(LADEN, **options).land_on(31, 3, 6, 2, 5)


def last_payday():
    return table(LADEN | {"month": 2}).land_on(31, 3, 6, 2, 5)


def every_bill():
    mail = [card for card in BOX.bills if card != "bill_water"]
    anne = {"cash": 0, "savings": 10_500, "old_loans": 1, "mail": mail}
    return table(anne).land_on(31, *[6] * 8).do(ANNE, "pass").do(ANNE, "withdraw", amount=500)


def auction():
    return payday().do(ANNE, "auction", card=DEALS[0]).do(CLEO, "bid", amount=900).do(4, "pass")


def auction_won():
    scene = auction().do(DAN, "bid", amount=500).do(5, "pass")
    return scene.do(BOB, "bid", dice=[5, 2], amount=900)


def unsold(scene=None):
    scene = (scene or payday()).do(ANNE, "auction", card="lighthouse")
    for seat in list(scene.pending):
        scene.do(seat, "pass")
    return scene


class Look(NamedTuple):
    scene: Callable[[], Scene]
    # What the TV puts over its calendar.
    show: str | None
    # If that show passes: a selector that matches when it is fullest.
    moment: str | None = None
    # Whose phone is looked at.
    seat: int = ANNE
    # It has no markup that another scene lacks, so axe, which is slow, need not read it.
    is_variant: bool = False


LOOKS = {
    "start": Look(lambda: Scene(*[{}] * 6), None, is_variant=True),
    "roll": Look(lambda: table(LADEN | {"day": 12}), None),
    "finished": Look(lambda: Scene({}, FINISHED, *OTHERS[1:]), None, seat=BOB),
    "expense": Look(lambda: table().land_on(15), "notice", ".pd-notice"),
    "event": Look(lambda: table({}, "lost_keys").land_on(13), "cards", ".pd-card", BOB),
    "mail": Look(
        lambda: table({}, "postcard_seaside", "gamble_horses", "doctor_flu").land_on(16),
        "cards",
        "[data-card=doctor_flu]",
    ),
    "insurance": Look(
        lambda: table({}, "garage_tyres", "insurance_car", "bill_phone").land_on(3),
        "cards",
        "[data-card=bill_phone]",
    ),
    "deal": Look(lambda: table({"cash": 200, "savings": 2_000}, DEALS[0]).land_on(12), "cards"),
    "bought": Look(
        lambda: table({}, "lighthouse").land_on(12).do(ANNE, "buy"), "cards", ".pd-stamp"
    ),
    "sale": Look(lambda: table(LADEN).land_on(20), "notice"),
    "sold": Look(
        lambda: table(LADEN).land_on(20).do(ANNE, "sell", [1, 6, 2, 3, 4, 5], card="lighthouse"),
        "sale",
        ".pd-winner",
    ),
    "commission": Look(commission, "sale", seat=BOB),
    "bill_to_throw": Look(bill_to_throw, "payslip"),
    "shortfall": Look(lambda: table({"cash": 100, "savings": 600}).land_on(19), "shortfall"),
    "gamble": Look(
        lambda: table(LADEN).do(ANNE, "gamble", [6], amount=250),
        "gamble",
        ".pd-outcome:has-text('500')",
        BOB,
    ),
    "lottery": Look(lottery, "lottery"),
    "lottery_drawn": Look(lottery_drawn, "lottery", ".pd-drawn .pd-taken"),
    "payday": Look(payday, "payslip"),
    "payslip": Look(
        lambda: payday().do(ANNE, "withdraw", amount=200).do(ANNE, "repay", loans=2),
        "payslip",
        ".pd-slip-total",
    ),
    "last_payday": Look(last_payday, "payslip", is_variant=True),
    "every_bill": Look(
        lambda: every_bill().do(ANNE, "borrow"), "payslip", ".pd-long .pd-slip-total"
    ),
    "auction": Look(auction, "auction", seat=BOB),
    "auction_won": Look(auction_won, "auction", ".pd-winner", BOB),
    "unsold": Look(
        unsold, "auction", ".pd-rivals:is(:has-text('Pas d’offre'), :has-text('No bid'))"
    ),
}
