"""A new decision, command or sheet fails here until `kinds.py` has a question for it."""

import re
from typing import get_args

import pytest

from tablee_payday.decisions import Decision, ToRoll
from tablee_payday.events import Purpose
from tablee_rules.games import GAMES
from tests.browser.checks import WEB
from tests.browser.questions.kinds import FRANCHISES, PAYDAY

# The menu offers it.
RESIGN = {"resign"}
# The roll that moves has no purpose, a bet throws its own die, and a tie is thrown for the players.
NEVER_ASKED = {Purpose.MOVE, Purpose.GAMBLE, Purpose.AUCTION_TIE}
# They only show what a player has.
POCKETS = {"loans", "mail", "deals"}
# By the file that draws it, a question that is asked in that sheet of Franchises.
SHEETS = {
    "AskSheet": "ask_sheet",
    "BrandSheet": "brand_sheet",
    "LotSheet": "own_lot_sheet",
    "OfferSheet": "offer_sheet",
    "RescueSheet": "rescue_sheet",
    "SectorSheet": "which_shop",
    "ShareSheet": "buy_sheet",
}


@pytest.mark.parametrize(("game", "questions"), [("payday", PAYDAY), ("franchises", FRANCHISES)])
def test_every_command_answers_some_question(game, questions):
    commands = {one.__struct_config__.tag for one in get_args(GAMES[game].command_type)}
    assert {kind for one in questions.values() for kind in one.answers.split()} == commands - RESIGN


def test_every_decision_of_la_bonne_paye_is_asked():
    asked = [one.scene().state.pending[one.seat] for one in PAYDAY.values()]
    assert {type(one) for one in asked} == set(get_args(Decision))
    purposes = {one.purpose for one in asked if isinstance(one, ToRoll)}
    assert purposes == {None, *Purpose} - NEVER_ASKED


def test_every_sheet_is_opened():
    games = WEB.parents[1] / "games"
    drawn = {path.stem for path in games.rglob("*.tsx") if re.search(r"<Sheet\s", path.read_text())}
    assert drawn == {"Wallet", *SHEETS}
    assert all(FRANCHISES[name].taps for name in SHEETS.values())
    named = re.findall(r'case "(\w+)"', (games / "payday/screens/phone/Wallet.tsx").read_text())
    opened = {tap for one in PAYDAY.values() for tap in one.taps}
    assert opened == {f"[data-opens={name}]" for name in set(named) - POCKETS}
