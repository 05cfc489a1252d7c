"""A checker written from docs/fair-dice.md alone, set against the engine."""

import hashlib
import hmac
import json
import re
import tomllib
from collections import Counter
from pathlib import Path

import pytest

from tablee.testing.wire import views_of
from tablee_rules.engine import Draws
from tablee_rules.games import GAMES
from tests.rules.trials import evening

ROOT = Path(__file__).parents[2]


class Checker:
    def __init__(self, seed_hex):
        self.key, self.n = bytes.fromhex(seed_hex), 0

    def below(self, m):
        digest = hmac.new(self.key, b"draw:%d" % self.n, hashlib.sha256).hexdigest()
        self.n += 1
        x = int(digest[:16], 16)
        return x % m if x < 2**64 - 2**64 % m else self.below(m)

    def shuffled(self, cards):
        cards = list(cards)
        for i in reversed(range(1, len(cards))):
            j = self.below(i + 1)
            cards[i], cards[j] = cards[j], cards[i]
        return cards


def cards_of(game):
    return tomllib.loads((ROOT / f"games/{game}/tablee_{game}/data/1/cards.toml").read_text())


def test_the_worked_example_of_the_page_is_right():
    page = (ROOT / "docs/fair-dice.md").read_text()
    rows = re.findall(r"^\| (\d) \| `([0-9a-f]{16})` \| (\d) \|$", page, re.MULTILINE)
    draws = Draws(bytes(range(32)))
    assert len(rows) == 3
    assert hashlib.sha256(draws.seed).hexdigest() in page
    for n, x, die in rows:
        assert (draws.secret(f"draw:{n}").hex()[:16], 1 + draws.below(6)) == (x, int(die))


def test_a_draw_that_would_favour_low_values_is_thrown_away():
    bound = 2**63 + 1
    ours, theirs = Draws(bytes(32)), Checker("00" * 32)
    assert [ours.below(bound) for _ in range(50)] == [theirs.below(bound) for _ in range(50)]
    assert ours.count == theirs.n > 50


def test_every_face_is_as_likely_as_any_other():
    draws = Draws(bytes(32))
    seen = Counter(draws.below(6) for _ in range(30_000))
    chi_squared = sum((seen[face] - 5_000) ** 2 / 5_000 for face in range(6))
    assert chi_squared < 20.5  # The 99.9th percentile, at 5 degrees of freedom.


def events_of(room):
    for (_, outcome), view in zip(room.history, views_of(room), strict=True):
        for event in json.loads(outcome.events):
            yield event, view


@pytest.mark.parametrize("seed", range(3))
def test_the_page_predicts_every_die_and_card_of_franchises(seed):
    room = evening("franchises", seed)
    record, decks = room.record(), cards_of("franchises")
    checker = Checker(record["seed"])
    for event, view in events_of(room):
        if event["type"] == "roll":
            assert event["dice"] == [1 + checker.below(6) for _ in event["dice"]]
        elif event["type"] == "card":
            card = decks[event["deck"]][checker.below(50)]
            assert event["card"] == card["id"]
            if card.get("to_rival"):
                playing = [s for s in record["seats"] if not view["players"][str(s)]["bankrupt"]]
                playing.remove(event["seat"])
                assert event["rival"] == playing[checker.below(len(playing))]
    assert checker.n == room.match.common.draws.count > 0


@pytest.mark.parametrize("seed", range(3))
def test_the_page_predicts_every_die_and_first_time_card_of_payday(seed):
    room = evening("payday", seed)
    checker = Checker(room.record()["seed"])
    pile_of = {"deal": "deal", "windfall": "event", "mishap": "event"}
    piles = {"mail": [], "deal": [], "event": []}
    for card, face in cards_of("payday").items():
        piles[pile_of.get(face["kind"], "mail")].append(card)
    piles = {name: checker.shuffled(cards) for name, cards in piles.items()}
    refilled = False
    for event, _ in events_of(room):
        if event["type"] == "roll":
            assert event["dice"] == [1 + checker.below(6)]
        elif event["type"] == "draw":
            assert event["card"] == piles[event["pile"]].pop()
        elif refilled := event["type"] == "reshuffle":
            # From here on, a checker needs the rules to know the discards.
            break
    assert refilled or checker.n == room.match.common.draws.count


def test_the_page_covers_every_game():
    page = (ROOT / "docs/fair-dice.md").read_text()
    assert all(f"{name}/data/1/cards.toml" in page for name in GAMES)
