"""What a game's methods must return. The engine trusts them, so a slip would surface far away."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import msgspec

from tablee.testing.differences import brief, expect, fail
from tablee.testing.wire import balances, game_view
from tablee_rules.engine import Action, Play, Refused, Scores, Seat, Struct
from tablee_rules.engine.actions import commands_in
from tablee_rules.engine.bank import has_money
from tablee_rules.engine.common_view import CommonView
from tablee_rules.engine.effects import Effects
from tablee_rules.engine.game import AnyGame
from tablee_rules.engine.match import Match
from tablee_rules.engine.prices import Prices

_IN_EVERY_VIEW = {"seed_hash", *CommonView.__struct_fields__}
_IN_EVERY_HAND = {"actions", "advice", "blocked", "undo"}
AS_ANNOTATED = "Give each field of the state only what its annotation says."


def loaded(game: AnyGame, stored: bytes) -> Match:
    try:
        return Match.load(game, stored)
    except Refused as refusal:
        fail(f"{refusal.message}. {AS_ANNOTATED}")


def check_position(match: Match) -> None:
    # A game may bring a part of its state up to date as it is looked at, so look twice.
    _look_at(match)
    stored = match.dump()
    _look_at(match)
    expect(
        match.dump() == stored,
        "`view`, `private`, `actions` or `waiting_for` changes the state. Change it only where "
        "you are given `play`.",
    )
    balances(match.game, game_view(match.game, stored))
    if match.in_play:
        _check_scores(Match.load(match.game, stored))


def _look_at(match: Match) -> None:
    if match.in_play:
        for seat in match.common.drivers:
            _check_actions(match, seat)
        check_waiting(match)
    _check_what_is_shown(match)


def check_waiting(match: Match) -> None:
    awaited, seats = match.waiting_for(), list(match.common.drivers)
    if not isinstance(awaited, list | tuple) or not set(awaited) <= set(seats):
        fail(f"`waiting_for` must return a list of seats among {seats}, and not {awaited!r}.")
    if not awaited:
        fail(f"`waiting_for` returns no seat: name one, or call `play.end`. {_where(match)}")
    for seat in awaited:
        if not {action.command["type"] for action in match.actions(seat)} - {"resign"}:
            fail(
                f"The game waits for seat {seat}, to which `actions` offers no move. Offer one, "
                f"such as passing, or move on without it, or call `play.end`. {_where(match)}"
            )


def _check_actions(match: Match, seat: Seat) -> None:
    actions: Any = match.game.actions(match.state, seat)
    if not isinstance(actions, list | tuple) or not all(isinstance(it, Action) for it in actions):
        fail(
            "`actions` must return a list such as `[MyCommand.action()]`, or `[]`. For seat "
            f"{seat} it returns {actions!r:.120}."
        )
    commands = {command.tag: command for command in commands_in(match.game.command_type)}
    for action in actions:
        tag = action.command["type"]
        if tag not in commands:
            fail(f"`actions` offers `{tag}`. Add that command to the game's `command_type`.")
        fields = commands[tag].__struct_fields__
        for name in {*action.command, *(action.choices or ())} - {"type", *fields}:
            fail(
                f"An action sets `{name}`, which is no field of `{commands[tag].__name__}`. "
                f"Its fields are: {', '.join(fields) or 'none'}."
            )


def _check_what_is_shown(match: Match) -> None:
    view: Any = match.game.view(match.state)
    expect(isinstance(view, Struct | dict), f"`view` must return a `Struct`, not {view!r:.120}.")
    _check_shown("view", view, _IN_EVERY_VIEW)
    for seat in match.common.drivers:
        private: Any = match.game.private(match.state, seat)
        if not isinstance(private, Mapping):
            fail(f"`private` must return a dict, or `{{}}`, and not {private!r:.120}.")
        _check_shown("private", dict(private), _IN_EVERY_HAND)


def _check_shown(method: str, shown: object, reserved: set[str]) -> None:
    sent = msgspec.to_builtins(shown)
    for name in sent.keys() & reserved:
        fail(f"The engine adds `{name}` to what `{method}` returns. Give yours another name.")
    for path, value in parts_of(sent, method):
        if value is None:
            fail(null_advice(path))
    for path, value in parts_of(shown, method):
        if isinstance(value, set | frozenset):
            fail(f"`{path}` is a set, whose order varies. Make it a list.")


def null_advice(path: str) -> str:
    return (
        f"`{path}` is None, which screens cannot be sent. Leave it out: in a struct, give it the "
        "default None, and declare the struct with `omit_defaults=True`."
    )


def parts_of(value: object, path: str) -> Iterator[tuple[str, object]]:
    """The value and all that it holds, each with its path."""
    yield path, value
    if isinstance(value, Struct):
        value = msgspec.structs.asdict(value)
    elif isinstance(value, list | tuple):
        value = dict(enumerate(value))
    if isinstance(value, dict):
        for key, inner in value.items():
            if not isinstance(inner, int | str):
                yield from parts_of(inner, f"{path}.{key}")


def _check_scores(match: Match) -> None:
    # The count may need prices, which it is not given here.
    with suppress(Refused):
        play = Play(match.state, match.common, 0, Prices(), Effects())
        try:
            scores: Any = match.game.score(play, "log_limit")
        except Exception as error:
            error.add_note("`score` must work at any moment, since a game can be ended early.")
            raise
        if not isinstance(scores, Scores):
            fail(f"`score` must return `Scores.by_points(...)` or the like, not {scores!r:.120}.")
        for seat in match.common.drivers.keys() - scores.standings.keys():
            fail(f"`score` leaves out seat {seat}. Give every seat a score, even 0.")
        parts = {part for standing in scores.standings.values() for part in standing.breakdown}
        if parts == {"points"} and has_money(match.game.state_type):
            fail(
                "The state has `credit`, so the screens would show these points as money. Score "
                "with `Scores.by_cash`, or remove `credit` and keep the coins as plain numbers."
            )


def _where(match: Match) -> str:
    return f"The view is {brief(msgspec.to_builtins(match.game.view(match.state)))}"
