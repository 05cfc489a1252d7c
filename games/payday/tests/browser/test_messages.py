"""All that the rules can say has words. test_words.py holds French to the English keys."""

import re

from games.payday.tests.position import BOX
from tablee_payday import GAME, events
from tablee_payday.commands import Bar
from tablee_payday.ending import Ending
from tablee_payday.manual import quoted
from tablee_payday.money import AWARDS
from tablee_rules.engine import Event
from tablee_rules.engine.plain import words_of

MESSAGES = words_of(GAME)["en"]


def named(prefix):
    return {key.split(".")[1] for key in MESSAGES if key.startswith(f"{prefix}.")}


def tag(struct):
    return struct.__struct_config__.tag


def test_every_event_has_a_message():
    own = {tag(event) for event in Event.__subclasses__() if event.__module__ == events.__name__}
    assert named("event") == own | {"roll", "turn_began", "game_over"}
    assert {f"event.roll.{purpose}" for purpose in events.Purpose} <= MESSAGES.keys()


def test_every_transfer_reason_has_a_message():
    assert named("transfer") == named("paid") - {"for"} == set(events.Reason)


def test_every_reason_to_bar_a_deposit_has_a_message():
    assert {f"savings.closed.{bar}" for bar in set(Bar) - {Bar.SOLVENT}} <= MESSAGES.keys()


def test_every_card_has_a_title_a_text_and_a_kind():
    assert {
        key for card in BOX.cards for key in (f"card.{card}", f"card.{card}.text")
    } <= MESSAGES.keys()
    assert named("kind") == {tag(card) for card in BOX.cards.values()}


def test_every_day_has_a_title_and_a_line_in_the_manual():
    days = {getattr(square, "name", tag(square)) for square in BOX.calendar.values()}
    assert named("square") == days
    assert {f"manual.day.{day}" for day in days - {"start"}} <= MESSAGES.keys()


def test_every_ending_and_award_has_a_message():
    assert named("result") == set(Ending)
    assert named("award") == {award for award, _ in AWARDS.values()}


def test_the_manual_writes_no_sum_of_its_own_and_is_given_those_of_the_rules():
    manual = " ".join(
        text for key, text in MESSAGES.items() if key.startswith(("manual.", "rule."))
    )
    # What is left are days of the month, and faces of the die.
    assert max(map(int, re.findall(r"[0-9]+", manual))) <= len(BOX.calendar)
    given = quoted()
    for square in BOX.calendar.values():
        if hasattr(square, "amount"):
            name = getattr(square, "name", tag(square))
            assert f"{{{name}}}" in MESSAGES[f"manual.day.{name}"]
            # A clock change pays the table's own salary.
            assert name == "clock_change" or given.days[name] == square.amount
    assert given.insurance["doctor"] == BOX.cards["insurance_health"].price


def test_no_message_has_a_currency_of_its_own():
    assert "€" not in str(words_of(GAME))
