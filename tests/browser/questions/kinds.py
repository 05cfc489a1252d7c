"""Every kind of question of both games, at a full table and at its longest."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import NamedTuple

from games.franchises.tests.browser.town import Sequel
from games.franchises.tests.browser.words import messages
from games.franchises.tests.position import ANA, AT, BEN, BOX, CLEO, DAN, Position
from games.payday.tests.browser import scenes
from games.payday.tests.browser.scenes import DEALS, LADEN, OTHERS, Scene, table
from games.payday.tests.position import ANNE, BOB, DEBTOR, PINBALL
from games.payday.tests.position import BOX as PAYDAY_BOX
from tablee_franchises.options import PRESETS
from tests.browser.questions.promise import COMPUTER, LARGE_TEXT, Screen
from tests.stack.rehearsal import copy_of

# A timer takes room in the header.
TIMER = {"turn_seconds": 600}
TIMERS = TIMER | {"answer_seconds": 600}


class Question(NamedTuple):
    scene: Callable
    # The commands that answer it.
    answers: str
    # Selectors of the question itself, and of the figures that it turns on.
    figures: str
    # What is tapped to come to it, if it is asked in a sheet.
    taps: tuple[str, ...] = ()
    seat: int = 0
    # A sheet that is a long list scrolls, and only its first answers must be in sight.
    is_list: bool = False
    # The screens that are hardest for it, beside the smallest.
    screens: tuple[Screen, ...] = ()
    # It has none only if the player waits for someone else, or has left the advice to open a sheet.
    has_yellow: bool = True

    @property
    def musts(self):
        answers = [f"[data-command={kind}]" for kind in self.answers.split()]
        return answers + self.figures.split("; ") if self.figures else answers


def month(anne=None, *top, **options):
    return table(anne, *top, **TIMERS, **options)


def bidding(anne, day=7):
    scene = Scene(anne, DEBTOR, *OTHERS[1:], **TIMERS).land_on(day).land_on(31)
    return scene.do(BOB, "auction", card=PINBALL)


def lottery(anne=None):
    return month(anne).land_on(30).do(BOB, "enter_lottery", number=1)


def lottery_throw():
    scene = month(players_throw=True).land_on(30)
    scene.do(ANNE, "enter_lottery", number=2).do(BOB, "enter_lottery", number=1)
    for seat in list(scene.pending):
        scene.do(seat, "pass")
    return scene


def every_bill():
    mail = [card for card in PAYDAY_BOX.bills if card != "bill_water"]
    anne = LADEN | {"month": 2, "cash": 900, "mail": [*mail, "gamble_horses"]}
    return month(anne).land_on(31, *[6] * 8)


def every_deal():
    deals = [card for card in PAYDAY_BOX.piles["deal"] if card != "food_truck"]
    return month({"deals": deals[:9]}).land_on(20)


def opens(sheet):
    return (f"[data-opens={sheet}]",)


CARD = ".pd-card-words > b; .pd-terms b"
SLIP = ".pd-slip header b; .pd-lines > p; .pd-slip-total"
AMOUNT = ".amount label; .amount input"
PAYDAY = {
    "roll": Question(lambda: month(LADEN | {"day": 18, "old_loans": 0}), "roll", ""),
    "deal": Question(
        lambda: month({"cash": 200, "savings": 2_000}, DEALS[0]).land_on(12),
        "buy pass",
        f"{CARD}; .pd-note",
    ),
    "insurance": Question(
        lambda: month({}, "garage_tyres", "insurance_car", "bill_phone").land_on(3),
        "buy pass",
        f"{CARD}; .pd-note",
    ),
    "sale": Question(lambda: month(LADEN).land_on(20), "sell pass", ".pd-lot"),
    "sale_of_many": Question(every_deal, "sell pass", ""),
    "shortfall": Question(
        lambda: month({"cash": 100, "savings": 600}).land_on(19), "borrow", ".pd-headline"
    ),
    "lottery": Question(lottery, "enter_lottery pass", ".pd-window h2; .pd-lost"),
    "lottery_too_dear": Question(
        lambda: lottery({"cash": 0, "savings": 600}), "enter_lottery pass", ".pd-window h2"
    ),
    "lottery_throw": Question(lottery_throw, "roll", ".pd-lottery header; .pd-ball"),
    "commission_throw": Question(scenes.commission, "roll", ".pd-rivals > *", seat=BOB),
    "bill_throw": Question(scenes.bill_to_throw, "roll", f"{CARD}; .pd-by-die li"),
    "payday": Question(lambda: scenes.payday(**TIMERS), "pass", SLIP, screens=(Screen(375, 667),)),
    "payday_repaying": Question(
        lambda: month(LADEN | {"cash": 9_000}).land_on(31, 3, 6, 2, 5), "repay pass", SLIP
    ),
    "last_payday": Question(every_bill, "pass", SLIP),
    "bid": Question(lambda: bidding({"cash": 3_000}), "bid pass", f"{CARD}; .pd-note; {AMOUNT}"),
    "bid_unadvised": Question(lambda: bidding({"month": 2}, day=28), "pass", f"{CARD}; .pd-note"),
    "unsold": Question(scenes.unsold, "sell pass", f"{CARD}; .pd-window h2"),
    "deposit_sheet": Question(
        lambda: month({"cash": 2_000, "savings": 550}),
        "deposit",
        f"{AMOUNT}; .pd-balance; .pd-preview",
        opens("savings"),
    ),
    "last_deposit_sheet": Question(
        lambda: month({"day": 18}), "deposit", f"{AMOUNT}; .pd-preview", opens("deposit")
    ),
    "withdrawal_sheet": Question(
        lambda: month({"cash": 100, "savings": 600}).land_on(19),
        "withdraw",
        f"{AMOUNT}; .pd-balance; .pd-preview",
        opens("withdrawal"),
    ),
    "gamble_sheet": Question(
        lambda: month(LADEN), "gamble", f"{AMOUNT}; .pd-preview", opens("gamble")
    ),
    "repay_sheet": Question(
        lambda: month(LADEN | {"cash": 9_000}).land_on(31, 3, 6, 2, 5),
        "repay",
        "",
        opens("repay"),
        has_yellow=False,
    ),
    "auction_sheet": Question(scenes.payday, "auction", "", opens("auction"), has_yellow=False),
    "bid_sheet": Question(
        lambda: bidding({"month": 2}, day=28), "bid", f"{CARD}; {AMOUNT}", opens("bid")
    ),
}

HERE, THERE = AT[10_000], 2
CHAIN = [square for square in BOX.board.prices if square not in (HERE, THERE)][:8]
LONGEST_CARD = (
    "chance",
    max(BOX.decks["chance"], key=lambda card: len(messages("fr")[f"card.{card.id}"])).id,
)


def town(arrange=lambda position: position, players=8, **options):
    """Ana is to roll."""
    position = arrange(Position(players=players, **TIMER, **options))
    scene = Sequel(copy_of(position.match), position.quotes)
    scene.opening = SimpleNamespace(match=copy_of(position.match), quotes=position.quotes)
    return scene


def tycoon(arrange=lambda position: position):
    return town(lambda position: arrange(position.tip(ANA)), tips=True, trade_any_time=True)


def chain(seat):
    return lambda position: position.run(seat, *CHAIN, HERE).with_cash(ANA, 188_888)


def every_move():
    """On a shop of her own in a rival's premises, with a brand to found, a tip and offers made."""
    scene = tycoon(lambda position: chain(ANA)(position).own(BEN, HERE).run(CLEO, THERE))
    return scene.land(HERE).send("offer_business", square=THERE, amount=100)


def offered(amount, square=THERE):
    return town(chain(BEN)).land(square).send("offer_business", square=HERE, amount=amount)


def offered_last():
    """Ana has nothing left to do but end her turn."""
    return offered(100, BOX.board.services[0]).draw(*LONGEST_CARD)


def priced(scene, amount):
    return scene.send("ask_price", by=BEN, offer=1, amount=amount)


def overdrawn(cash):
    def arrange(position):
        return position.run(ANA, *CHAIN).own(ANA, *CHAIN).hold(ANA, "ZEF", 20).with_cash(ANA, cash)

    return town(arrange).land(THERE).draw("expense", BOX.decks["expense"][0].id)


def after_a_turn():
    """Ana's turn has ended by itself, which leaves its card and its payments on show."""
    # The round comes all at once, and a longer one would push her turn out of the page's memory.
    scene = town(lambda position: position.run(BEN, THERE).own(BEN, THERE), 3, **PRESETS["family"])
    scene.draws.coming = [0, 0, BOX.board.money_track.index("chance") - 1]
    scene.send("roll_all")
    assert scene.turn != ANA
    return scene.end_round()


def command(kind):
    return (f"[data-command={kind}]",)


LOT = ".fr-title; .fr-summary p"
CASH = "[data-effect=cash]"
MARKET = "[data-tab=market]"
FRANCHISES = {
    "roll": Question(
        town, "roll_white", "", screens=(Screen(800, 600, LARGE_TEXT), Screen(620, 500))
    ),
    "roll_with_a_tip": Question(tycoon, "roll_white", ".fr-tip"),
    "roll_once": Question(after_a_turn, "roll_all", "[data-last-turn] .fr-card"),
    "free_lot": Question(lambda: town().land(HERE), "open_business buy_premises roll_black", LOT),
    "every_move": Question(
        every_move,
        "upgrade create_brand offer_premises roll_black",
        f"{LOT}; .fr-tip",
    ),
    "card": Question(
        lambda: tycoon(chain(ANA)).land(HERE).draw(*LONGEST_CARD),
        "upgrade create_brand buy_premises end_turn",
        ".fr-card-words p; .fr-title; .fr-tip",
    ),
    "offer_made": Question(
        offered_last, "withdraw_offer end_turn", ".fr-pending p", has_yellow=False
    ),
    "offer_received": Question(
        lambda: offered(88_888),
        "accept_offer decline_offer ask_price",
        f".fr-question h2; {CASH}; [data-effect='{HERE}']; [data-command=accept_offer] small",
        seat=BEN,
        screens=(Screen(390, 664),),
    ),
    "price_worth_paying": Question(
        lambda: priced(offered(100), 1_000), "pay_price", f".fr-question h2; {CASH}"
    ),
    "price_too_high": Question(
        lambda: priced(offered_last(), 150_000),
        "pay_price end_turn",
        f".fr-question h2; .fr-panel > .fr-centred; {CASH}",
        screens=(Screen(412, 915), COMPUTER),
    ),
    "overdrawn": Question(lambda: overdrawn(-5_000), "sell_shares go_bankrupt", ".fr-alert"),
    "ruined": Question(lambda: overdrawn(-900_000), "go_bankrupt", ".fr-alert"),
    "which_shop": Question(
        lambda: town().land(HERE),
        "",
        CASH,
        command("open_business"),
        is_list=True,
    ),
    "brand_sheet": Question(
        every_move, "", f"{CASH}; [data-sector]", command("create_brand"), has_yellow=False
    ),
    "offer_sheet": Question(
        every_move, "", f"{AMOUNT}; {CASH}; [data-send-offer]", command("offer_premises")
    ),
    "ask_sheet": Question(
        lambda: offered(100), "", f"{AMOUNT}; {CASH}; [data-send-asking]", command("ask_price"), BEN
    ),
    "own_lot_sheet": Question(
        lambda: town(lambda position: chain(ANA)(position).own(ANA, HERE)),
        "sell_premises close_business",
        CASH,
        ("[data-tab=assets]", f"[data-lot='{HERE}']"),
        has_yellow=False,
    ),
    "rivals_lot_sheet": Question(
        lambda: town(chain(DAN)),
        "offer_business",
        LOT,
        ("[data-tab=town]", f"[data-lot='{HERE}']"),
        has_yellow=False,
    ),
    "rescue_sheet": Question(
        lambda: overdrawn(-5_000),
        "",
        "h2; [data-sale]",
        ("text=Vendre un bien",),
        is_list=True,
        has_yellow=False,
    ),
    "buy_sheet": Question(
        tycoon, "buy_shares", f"{AMOUNT}; .fr-price b", (MARKET, "[data-symbol]")
    ),
    "sell_sheet": Question(
        lambda: tycoon(lambda position: position.hold(ANA, "ZEF", 200)),
        "sell_shares",
        f"{AMOUNT}; .fr-price b",
        (MARKET, "[data-holding]", "[data-side=sell_shares]"),
    ),
}
QUESTIONS = {
    f"{game}-{name}": question
    for game, questions in (("payday", PAYDAY), ("franchises", FRANCHISES))
    for name, question in questions.items()
}
