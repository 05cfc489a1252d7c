"""The tests of every game catch a faulty message, and say what to change."""

import re

import pytest
from test_busy_bee import TestBusyBee as BusyBee
from test_lost_luggage import TestLostLuggage as LostLuggage

from tablee.proofreading.vocabulary import FAMILIES
from tablee.testing import words
from tablee_rules.engine import plain
from tablee_rules.engine.plain import words_of
from tests.support.packages import ROOT

PLAIN, OWN = LostLuggage.trial, BusyBee.trial


def faults(trial, french, english=None):
    """With these messages added to those of the game. `None` removes one."""
    own = words_of(trial.game)
    own = {"en": own["en"] | (english or {}), "fr": own["fr"] | french}
    own["fr"] = {key: text for key, text in own["fr"].items() if text is not None}
    return words.slips_in(own, trial)


@pytest.mark.parametrize(
    ("key", "advice"),
    [
        ("event.ofered", "Did you mean `event.offered`?"),
        ("acton.bid", "Did you mean `action.bid`?"),
        ("taglin", "Did you mean `tagline`?"),
        ("word.chese", "Did you mean `word.cheese`?"),
        ("result.soldout", "Did you mean `result.sold_out`?"),
        ("option.rounds.hlep", "Did you mean `option.rounds.help`?"),
        ("rules.sale.txt", "Did you mean `rules.sale.text`?"),
        ("rules.sale.progress", "If you meant `progress`, move it above"),
        ("event.turn_began", "use one of: event.roll, event.said"),
        ("reason.zebra", "never spell `zebra`"),
        ("board.title", "A key starts with one of: action, award"),
    ],
)
def test_an_unknown_key(key, advice):
    [fault] = faults(PLAIN, {key: "Texte"})
    assert fault.startswith(f"words/fr.toml: `{key}` is never shown.")
    assert advice in fault


@pytest.mark.parametrize(
    ("trial", "key", "text", "advice"),
    [
        (PLAIN, "event.offered", "{seet}", "Did you mean `{seat}`? Its values are: amount, seat."),
        (PLAIN, "event.offered", "{seat, select, other {{item}}}", "is given no `{item}`"),
        (PLAIN, "progress", "{rond}", "Did you mean `{round}`?"),
        (PLAIN, "why.cheap", "{price}", "Its values are: worth."),
        (PLAIN, "rules.sale.text", "{round}", "Did you mean `{rounds}`?"),
        (PLAIN, "action.bid", "{amount}", "It has no values."),
        (PLAIN, "event.offered", "{seat", "is not valid ICU"),
        (PLAIN, "event.offered", "{amount, plural, one {#}}", "is not valid ICU"),
        (PLAIN, "event.offered", "{amount, plural, un {#} other {#}}", "plural form `un`"),
        (OWN, "event.visited", "{seet}", "Did you mean `{seat}`?"),
        (OWN, "event.visited", "{square}", "Its values are: points, seat."),
        (OWN, "event.plant", "Texte", "Did you mean `event.planted`?"),
        (OWN, "feld.flower", "Texte", "Did you mean `field.flower`?"),
        (OWN, "rules.win.text", "{ronds}", "Did you mean `{rounds}`?"),
        (OWN, "board.bee", "{square} {sqare}", "Did you mean `{square}`?"),
        (OWN, "board.bee", "{square} {points}", "which it lacks in words/en.toml"),
        (OWN, "board.bee", "{square} }{", "is not valid ICU"),
    ],
)
def test_a_faulty_message(trial, key, text, advice):
    [fault] = [each for each in faults(trial, {key: text}) if each.startswith("words/fr.toml")]
    assert f"`{key}`" in fault
    assert advice in fault


def test_a_slip_in_a_key_that_own_screens_ask_for():
    [fault] = faults(OWN, {"board.choose": None, "board.chooze": "Texte"})
    assert fault == "words/fr.toml: `board.chooze` is never shown. Did you mean `board.choose`?"


@pytest.mark.parametrize(
    ("trial", "key", "text"),
    [
        (PLAIN, "event.roll", "{seat} {dice}"),
        (PLAIN, "event.offered", "L'offre de <b>{seat}</b>"),
        (PLAIN, "word.socks_2", "Texte"),
        (PLAIN, "result.ended_by_host", "Texte"),
        (PLAIN, "error.illegal.socks", "Texte"),
        (PLAIN, "preset.house.line", "Texte"),
        (OWN, "weather.drizzle", "{points}"),
        (OWN, "board.bee", "{square} {points, plural, one {a} other {b}}"),
    ],
)
def test_a_sound_message_passes(trial, key, text):
    assert faults(trial, {key: text}) == []


def test_the_suite_fails_with_every_fault(monkeypatch):
    monkeypatch.setattr(words, "words_of", lambda _: {"en": {"nam": "A"}, "de": {"name": "{b}"}})
    with pytest.raises(AssertionError, match=r"en.toml: `nam`.*\n.*de.toml: `name`"):
        LostLuggage().test_every_message_can_be_shown()


@pytest.mark.parametrize(
    ("text", "advice"), [("name = 3", "`name` must be text"), ("name = 'A", "is not valid TOML")]
)
def test_a_file_that_cannot_be_read_is_named(text, advice, tmp_path, monkeypatch):
    (tmp_path / "words").mkdir()
    (tmp_path / "words/fr.toml").write_text(text)
    monkeypatch.setattr(plain, "files", lambda _: tmp_path)
    with pytest.raises((TypeError, ValueError), match=f"words/fr.toml.*{advice}"):
        words_of(PLAIN.game)


def test_the_manual_lists_the_same_families_of_keys():
    page = (ROOT / "docs/plain-screens.md").read_text().partition("| Key |")[2]
    keys = " ".join(re.findall(r"^\| (`.*?) \|", page.partition("\n\n")[0], re.MULTILINE))
    assert set(re.findall(r"`(\w+)[\w.]*`", keys)) == set(FAMILIES)
