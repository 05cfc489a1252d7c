"""What must also hold in La Bonne Paye, over the same random play."""

import json
from collections import Counter
from random import Random

import pytest

from games.payday.tests.position import BOX
from tablee.testing.trial import SEEDS
from tablee.testing.wire import views_of
from tablee_payday import GAME
from tablee_payday.decisions import FollowSquare, Offer
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import steps
from tablee_rules.engine.match import Match
from tablee_rules.engine.views import encode
from tests.rules.trials import evening


@pytest.fixture
def rooms():
    return [evening("payday", seed) for seed in SEEDS]


def matches(rooms):
    return (Match.load(GAME, outcome.state) for room in rooms for _, outcome in room.history)


def test_cash_is_never_negative(rooms):
    for room in rooms:
        for view in views_of(room):
            assert view["pot"] >= 0
            assert all(player["cash"] >= 0 for player in view["players"].values())


def test_no_card_is_ever_lost_or_doubled(rooms):
    box = sorted(card for cards in BOX.piles.values() for card in cards)
    for match in matches(rooms):
        state = match.state
        cards = [card for pile in state.piles.values() for card in pile.cards + pile.discards]
        for player in state.players.values():
            cards += player.deals + player.insurance + player.mail
        offered = [asked.card for asked in state.pending.values() if isinstance(asked, Offer)]
        assert sorted(cards + offered) == box


def test_the_order_of_the_piles_reaches_no_screen(rooms):
    random = Random(0)
    for match in matches(rooms[:3]):
        shown = steps.show(GAME, match.dump())
        for pile in match.state.piles.values():
            random.shuffle(pile.cards)
        assert steps.show(GAME, match.dump()) == shown


def test_an_open_bid_reaches_nobody_but_the_bidder(rooms):
    compared = 0
    for step, outcome in (taken for room in rooms for taken in room.history):
        command, seat = json.loads(outcome.log_entry).get("command", {}), step.move.seat
        if not step.move.command or command["type"] != "bid":
            continue
        after = Match.load(GAME, outcome.state).state
        if seat not in after.bids or after.bids[seat] == after.auction.minimum:
            continue
        lower = type(step).FromString(step.SerializeToString())
        lower.move.command = json.dumps({**command, "amount": after.auction.minimum}).encode()
        other = steps.apply(GAME, lower)
        assert (other.events, other.patch) == (outcome.events, outcome.patch)
        differing = [
            s for s, text in other.private_views.items() if text != outcome.private_views[s]
        ]
        assert differing == [seat]
        compared += 1
    assert compared


def questions(rooms):
    for match in matches(rooms):
        if match.in_play:
            yield from ((match, seat) for seat in match.state.pending)


def played(match, seat, commands):
    request = pb.PreviewRequest(state=match.dump(), seat=seat, commands=encode(commands))
    return json.loads(steps.preview(GAME, request))


def loans_in(preview, seat):
    transfers = (event for event in preview["events"] if event["type"] == "transfer")
    return [event for event in transfers if event["reason"] == "loan" and event["to"] == seat]


def test_the_advice_is_always_a_move_that_the_rules_accept(rooms):
    advised = set()
    for match, seat in questions(rooms):
        advice = GAME.advice(match.state, seat, match.actions(seat)).command
        assert "refusal" not in played(match, seat, [advice])[0]
        advised.add(advice.tag)
    assert advised >= {"roll", "buy", "pass", "sell", "borrow", "enter_lottery", "auction", "bid"}


def test_the_figures_on_an_action_are_those_of_playing_it(rooms):
    """The figures that come with an action are worked out, where a preview's are played."""
    compared = Counter()
    for match, seat in questions(rooms):
        # A clock change goes on to other squares in the same move.
        if any(isinstance(task, FollowSquare) for task in match.state.agenda):
            continue
        for action in json.loads(encode(match.actions(seat))):
            command, figures = action["command"], action.get("preview", {})
            promises = [(command, figures)] if "cash_after" in figures else []
            for loans, terms in figures.get("by_loans", {}).items():
                promises.append((command | {"loans": int(loans)}, terms))
            for command, terms in promises:
                (preview,) = played(match, seat, [command])
                if preview["after"]["missing"]:
                    assert "borrow" in terms
                    continue
                lent = [(loan["amount"], loan["interest"]) for loan in loans_in(preview, seat)]
                borrow = terms.get("borrow")
                assert lent == ([(borrow["amount"], borrow["interest"])] if borrow else [])
                # The last player left takes a purchase's commission at once.
                won = sum(e["amount"] for e in preview["events"] if e.get("reason") == "commission")
                assert preview["after"]["cash"] == terms["cash_after"] + won
                compared[command["type"]] += 1
            if "needed" in figures:
                (preview,) = played(match, seat, [command | {"amount": figures["needed"]}])
                assert not loans_in(preview, seat)
                assert not preview["after"]["missing"]
                compared["withdraw"] += 1
    assert compared.keys() == {"buy", "borrow", "pass", "repay", "withdraw"}
