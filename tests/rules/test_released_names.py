"""A game that was written from the manual of release 0.2.0 needs no change."""

import hashlib
from inspect import signature

import pytest

from tablee_rules import engine
from tests.support.packages import EXAMPLE

# The example's own tests play these files, and `test_released.py` replays a game of that release.
EXAMPLE_AS_RELEASED = {
    "lost_luggage/__init__.py": "61cd02fd6364195d",
    "lost_luggage/words/en.toml": "721b1e0d187db014",
    "lost_luggage/words/fr.toml": "6e0a23f46a9acbb3",
    "test_lost_luggage.py": "765c80fedaaac4f5",
}
NAMES = """Action Amount Award BANK Code Command Currency Draws Edition Event Funds Game Hidden
Money Offering Options POT Party Play Progress Range Refused Roll Scores Seat Seats Seconds Shapes
Sight Standing Struct Style Text Transfer Word awards between editions_in field money percent
shaped snake_case COMPANIES Jump MAX_NAME_LENGTH MAX_OPEN_BOXES News TICK_MS TimedOut clean_name"""
HOOKS = """acceptance(state,seat,command) actions(state,seat) actions_like(state,seat,command)
advice(state,seat,actions) answers_in_turn(state,seat) apply(play,seat,command) begin(play)
bot(sight,style) carry_over(undone,restored) consulted(state) finances(state,seat,prices)
hear_news(play,news) hide_secrets(state,seat) make_last_round(play) manual_figures()
open_box(edition,options) private(state,seat) progress(state) score(play,reason)
set_up(box,options,seats,draws) silent_answer(state,seat) symbols_to_score(state) view(state)
waiting_for(state)"""
CALLS = """begin_turn(seat) book(transfer) call_for_news() emit(event) end(reason)
leave_time_to_read(seat,pauses) list_brands(bases) new_question() price(symbol)
record_fortune(seat,amount) reveal(hidden) roll(seat,count,purpose) run_market(duration_ms)
throw(count) transfer(payer,payee,amount,reason)"""


@pytest.mark.parametrize("name", EXAMPLE_AS_RELEASED)
def test_the_example_is_the_one_that_was_released(name):
    digest = hashlib.sha256((EXAMPLE / name).read_text("utf-8").encode()).hexdigest()
    assert digest.startswith(EXAMPLE_AS_RELEASED[name]), "change the engine, not the example"


def test_its_names_are_still_exported():
    assert set(NAMES.split()) <= set(engine.__all__)


@pytest.mark.parametrize(("owner", "methods"), [(engine.Game, HOOKS), (engine.Play, CALLS)])
def test_its_methods_take_the_same_arguments(owner, methods):
    for released in methods.split():
        name = released.partition("(")[0]
        _, *parameters = signature(getattr(owner, name)).parameters
        assert f"{name}({','.join(parameters)})" == released
