"""Through the service's own steps: restarts, deadlines and what each screen is sent."""

import json
import subprocess
import sys
from collections import Counter

import pytest

from games.payday.tests.position import (
    ANNE,
    BOB,
    CLEO,
    PINBALL,
    Position,
    auction,
    check_cash_and_cards,
)
from tablee.in_process import BOT_DELAY_MS, Room
from tablee.testing.trial import SEEDS
from tablee.testing.wire import event_types
from tablee_payday import GAME
from tablee_payday.decisions import Settle, Shortfall, ToBid, ToEnter, Unsold
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import Style, steps
from tablee_rules.engine.match import Match
from tests.rules.trials import evening
from tests.rules.wire import view

A_NEW_PROCESS = """
import sys
from tablee_proto.v1.rules_pb2 import Step
from tablee_rules.engine import steps
from tablee_payday import GAME
outcome = steps.apply(GAME, Step.FromString(sys.stdin.buffer.read()))
sys.stdout.buffer.write(outcome.SerializeToString())
"""


def room_at(position):
    room = Room(GAME, dict.fromkeys(position.state.players, pb.DRIVER_PERSON))
    room.outcome = pb.Outcome(state=position.match.dump())
    room.signal(pb.SIGNAL_RESTART_COUNTDOWNS)
    return room


def test_an_auction_goes_on_in_a_new_process_with_the_bids_already_made():
    room = room_at(auction({}, {}))
    room.move(BOB, {"type": "bid", "amount": 900})
    assert json.loads(steps.show(GAME, room.outcome.state).private_views[BOB])["bid"] == 900
    step = room.move_step(CLEO, {"type": "bid", "amount": 600})
    command = [sys.executable, "-c", A_NEW_PROCESS]
    child = subprocess.run(command, input=step.SerializeToString(), capture_output=True, check=True)
    outcome = pb.Outcome.FromString(child.stdout)
    paid = {"type": "transfer", "from": BOB, "to": ANNE, "amount": 900, "reason": "auction"}
    assert paid | {"subject": PINBALL} in json.loads(outcome.events)
    assert outcome == room.play(step)


def test_a_pass_and_any_bid_look_the_same_to_everyone_else():
    def sent_to_others(answer):
        room = room_at(auction({"savings": 500, "mail": ["gamble_horses"]}, {}))
        outcome = room.move(BOB, answer)
        others = [outcome.private_views[seat] for seat in (ANNE, CLEO)]
        return outcome.events, outcome.patch, view(room), others, outcome.wake_at_ms

    passed = sent_to_others({"type": "pass"})
    assert sent_to_others({"type": "bid", "amount": 550}) == passed
    assert sent_to_others({"type": "bid", "amount": 1500}) == passed


def test_silent_bidders_pass_after_45_seconds():
    room = room_at(auction({}, {}))
    deadline = room.now + 45_000
    room.now += 10_000
    assert room.move(BOB, {"type": "bid", "amount": 600}).wake_at_ms == deadline
    assert event_types(room.wake())[:4] == [
        "timed_out",
        "answered",
        "auction_revealed",
        "auction_won",
    ]


@pytest.mark.parametrize(("day", "pauses"), [(7, 3), (31, 6)])
def test_a_bot_leaves_a_person_time_to_read_their_square_and_their_payslip(day, pauses):
    room = room_at(Position({"day": day - 1}))
    room.hand_over(BOB, pb.DRIVER_HARD)
    # A 1 comes up within a few draws, wherever they start.
    for count in range(100):
        match = room.match
        match.common.draws.count = count
        step = room.move_step(ANNE, {"type": "roll"})
        step.state = match.dump()
        outcome = steps.apply(GAME, step)
        if json.loads(outcome.events)[0]["dice"] == [1]:
            break
    assert outcome.wake_at_ms == room.now + pauses * BOT_DELAY_MS


def test_a_silent_debtor_borrows():
    room = room_at(Position({}, {"cash": 0, "savings": 500}).land_on(10))
    room.wake()
    bob = view(room)["players"]["1"]
    assert (bob["loans"], bob["savings"]) == (1, 500)


def test_the_player_whose_turn_it_is_is_never_answered_for():
    room = room_at(Position().land_on(30))
    assert room.wake().wake_at_ms == 0
    assert view(room)["pending"] == {"0": {"type": "lottery"}}


def test_each_question_of_a_clock_change_has_its_own_time():
    room = room_at(Position({}, {"day": 5}, {"day": 5}, answer_seconds=20).land_on(26))
    room.move(ANNE, {"type": "pass"})
    assert room.wake().wake_at_ms == room.now + 20_000
    assert view(room)["deadline_for"] == [CLEO]


def test_answers_can_be_left_without_a_limit():
    assert room_at(auction(answer_seconds=0)).outcome.wake_at_ms == 0


def test_anyone_can_resign_at_any_decision_and_the_others_play_on():
    room = Room(GAME, dict.fromkeys([ANNE, BOB], pb.DRIVER_PERSON))
    tried = Counter()
    for _, outcome in (taken for seed in SEEDS for taken in evening("payday", seed).history):
        state = (match := Match.load(GAME, outcome.state)).state
        if not match.in_play:
            continue
        asked = frozenset(map(type, state.pending.values()))
        for seat in state.round_from(state.turn):
            # A few of each kind, by what is under way and by the seat's part in it.
            kind = (
                asked,
                tuple(map(type, state.agenda[:1])),
                seat == state.turn,
                seat in state.pending,
            )
            tried[kind] += 1
            if tried[kind] > 6:
                continue
            room.outcome = outcome
            room.move(seat, {"type": "resign"})
            while not room.finished and room.match.state.agenda:
                assert seat not in room.match.waiting_for()
                room.move_like(Style.HARD)
            check_cash_and_cards(room.match.state)
            assert room.finished or room.match.waiting_for()
    assert {ToBid, Unsold, Shortfall, ToEnter, Settle} <= {one for kind in tried for one in kind[0]}
