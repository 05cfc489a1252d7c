"""What must hold in every game, at every step of random play."""

import base64
import json
import re
from collections.abc import Iterator
from itertools import pairwise
from random import Random
from typing import Any

import msgspec
import pytest

from tablee.client.state import merge_patch
from tablee.in_process import Room, next_to_move, seed_of
from tablee.testing.basics import CHANCE, check_bot, check_same_twice
from tablee.testing.contracts import AS_ANNOTATED, check_waiting, null_advice, parts_of
from tablee.testing.differences import expect, expect_same, fail
from tablee.testing.evenings import MOST_TRIES, among_bots, evening
from tablee.testing.trial import SEEDS, Checks
from tablee.testing.wire import (
    after_transfers,
    answer_to,
    balances,
    game_view,
    instead,
    replay_of,
    views_of,
)
from tablee_proto.refusal import Code, Refused
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import Style, limits, steps, waking
from tablee_rules.engine.actions import commands_in
from tablee_rules.engine.game import AnyGame
from tablee_rules.engine.hints import advice_for
from tablee_rules.engine.log import Entry, Signal
from tablee_rules.engine.match import Match
from tablee_rules.engine.prices import Prices

_STRING = re.compile(rb'"(?:[^"\\]|\\.)*"')
_SHOWN = f"Build what is shown from the state alone, with no set and no None. {AS_ANNOTATED}"


def positions(room: Room, most: int = MOST_TRIES) -> Iterator[tuple[pb.Step, Match]]:
    """Steps that were taken with play on and the market up, each with the table that it found.

    A long game gives `most` of them at most, evenly spaced.
    """
    for step, _ in room.history[1 :: 1 + len(room.history) // most]:
        match = Match.load(room.game, step.state)
        if match.in_play and (step.quotes.prices or match.common.market is None):
            yield step, match


def holds_null(text: bytes) -> bool:
    return b"null" in text and b"null" in _STRING.sub(b"", text)


def check_books(room: Room) -> None:
    for (_, outcome), views in zip(room.history[1:], pairwise(views_of(room)), strict=True):
        before, after = (balances(room.game, view) for view in views)
        expect_same(
            after_transfers(before, json.loads(outcome.events)),
            after,
            "By seat, the transfers of a move add up to other cash than the view then shows",
            "Move money only with `play.transfer`, and have `credit` add the amount.",
        )


def check_accepted(room: Room, step: pb.Step, seat: int, command: object, source: str) -> None:
    answer = answer_to(room.game, instead(step, seat, command))
    if isinstance(answer, Refused):
        fail(
            f"{source} {msgspec.json.encode(command).decode()} to seat {seat}, but it is refused: "
            f"{answer.message} Offer only what `apply` accepts, or mark the action `barred`."
        )
    assert answer.actors == [seat]


def check_replayed(replayed: Match, live: Match) -> None:
    what, advice = "A replay reaches another state than the game did", f"{CHANCE} {AS_ANNOTATED}"
    expect_same(replayed.state, live.state, what, advice)
    expect_same(replayed.common, live.common, what, advice)


class PlayChecks(Checks):
    @pytest.fixture(params=SEEDS)
    def room(self, request: pytest.FixtureRequest) -> Room:
        return evening(self.trial, request.param)

    def test_these_games_play_every_command(self, game: AnyGame) -> None:
        log = [entry for seed in SEEDS for entry in evening(self.trial, seed).record()["log"]]
        played = {entry["command"]["type"] for entry in log if "command" in entry}
        # Random play seldom resigns. The test of offered actions plays that command.
        unplayed = {kind.tag for kind in commands_in(game.command_type)} - played - {"resign"}
        expect(
            not unplayed,
            f"No game played {', '.join(sorted(unplayed))}. Offer it in `actions`. If it is rare, "
            "name it in the trial's `rare_commands`, or make the games longer with `long`.",
        )

    def test_bots_bring_a_game_to_its_own_end(self) -> None:
        assert all(room.finished for room in among_bots(self.trial))

    def test_a_game_ends_with_a_result_for_every_seat(self, room: Room) -> None:
        assert room.finished
        record = room.record()
        result, seats = record["result"], record["seats"]
        expect(
            sorted(result["ranking"]) == sorted(seats),
            f"`score` ranks the seats {result['ranking']}. It must give each of {seats} a score.",
        )
        assert result["winners"] == result["ranking"][: len(result["winners"])] != []
        for seat in map(str, seats):
            parts, score = result["breakdown"][seat], result["scores"][seat]
            expect(
                sum(parts.values()) == score,
                f"A `Standing` has the score {score}. Its `breakdown`, {parts}, must sum to it.",
            )
            assert result["history"][seat][-1] == result["scores"][seat]

    def test_whoever_is_waited_for_has_something_to_do(self, room: Room) -> None:
        for _, match in positions(room):
            check_waiting(match)

    def test_the_books_balance_against_the_transfers(self, room: Room) -> None:
        check_books(room)

    def test_an_offered_action_without_choices_is_accepted(self, room: Room) -> None:
        for step, match in positions(room, most=40):
            for seat in match.common.drivers:
                for action in match.actions(seat):
                    if action.choices is None:
                        check_accepted(room, step, seat, action.draft, "`actions` offers")

    def test_an_advised_command_is_accepted(self, room: Room) -> None:
        for step, match in positions(room, most=80):
            for seat in match.common.drivers:
                actions = match.actions(seat)
                if actions and (advice := advice_for(match, seat, actions)):
                    check_accepted(room, step, seat, advice.command, "`advice` or `bot` suggests")

    def test_only_offered_commands_are_accepted_and_a_refusal_changes_nothing(
        self, room: Room
    ) -> None:
        def allows(action: Any, command: dict[str, Any]) -> bool:
            choices = action.choices or {}
            return action.command.items() <= command.items() and all(
                command[name] in choices[name] for name in choices
            )

        random, refusals = Random(0), 0
        commands = [entry["command"] for entry in room.record()["log"] if "command" in entry]
        # A short game is gone through several times.
        laps = range(1 + 100 // len(room.history))
        for step, match in (position for _ in laps for position in positions(room)):
            seat = random.choice([*match.common.drivers, *match.waiting_for() * 3])
            command = random.choice(commands)
            offered = any(allows(action, command) for action in match.actions(seat))
            entry = Entry(
                0, step.now_ms, seat, command=msgspec.convert(command, room.game.command_type)
            )
            try:
                match.play(entry, Prices(step.quotes.prices))
            except Refused:
                refusals += 1
                if match.dump() != step.state:
                    what = f"`apply` refuses {command} after it has changed something"
                    advice = "Raise `Refused` before any change or draw."
                    expect_same(Match.load(room.game, step.state).state, match.state, what, advice)
                    fail(f"{what}. {advice}")
            else:
                if not offered:
                    fail(f"{command} is not offered. `actions_like` must agree with `actions`.")
        expect(refusals, "Nothing was ever refused: `actions` must depend on the state and seat.")

    def test_patches_rebuild_the_snapshot(self, room: Room) -> None:
        for (_, outcome), view in zip(room.history, views_of(room), strict=True):
            showing = steps.show(room.game, outcome.state)
            what = "A screen that has just come sees another game than one that has followed it"
            expect_same(json.loads(showing.view), view, what, _SHOWN)
            expect_same(dict(showing.private_views), dict(outcome.private_views), what, _SHOWN)

    def test_the_log_replays_to_the_same_state_as_a_table_restarted_at_every_step(
        self, room: Room
    ) -> None:
        # A replay keeps one table in memory, whereas each live step started from stored bytes.
        replay = replay_of(room)
        view: Any = {}
        for text, (step, outcome), live_view in zip(
            replay.updates(), room.history, views_of(room), strict=True
        ):
            live, update = Match.load(room.game, outcome.state), json.loads(text)
            check_replayed(replay.match, live)
            assert (update["version"], update["events"]) == (
                step.version,
                json.loads(outcome.events),
            )
            view = merge_patch(view, update["patch"])
            expect_same(view, live_view, "A replay shows another view than the game did", _SHOWN)

    def test_a_step_taken_twice_gives_the_same_outcome(self, room: Room) -> None:
        for step, outcome in room.history[::5]:
            check_same_twice(room, step, outcome)

    def test_no_screen_is_sent_a_seed_or_a_null(self, room: Room) -> None:
        draws = room.match.common.draws
        secrets = [draws.seed, draws.secret("market")]
        forbidden = [text for s in secrets for text in (s.hex().encode(), base64.b64encode(s))]
        for _, outcome in room.history:
            whole = [steps.show(room.game, outcome.state).view, *outcome.private_views.values()]
            for text in filter(holds_null, (*whole, outcome.events)):
                sent_as = {whole[0]: "view", outcome.events: "events"}.get(text, "private")
                parts = parts_of(json.loads(text), sent_as)
                fail(null_advice(next(path for path, value in parts if value is None)))
            sent = b"".join([*whole, outcome.events, outcome.patch])
            expect(
                not any(secret in sent for secret in forbidden),
                "The screens are sent the seed, which tells every draw. Keep `draws` out of the "
                "view, `private` and the events.",
            )
        assert not any(outcome.summary for _, outcome in room.history[:-1])

    def test_what_is_shown_does_not_depend_on_the_draws_to_come(self, room: Room) -> None:
        for step, match in positions(room, most=30):
            match.common.draws.seed = seed_of(-1)
            real, other = (steps.show(room.game, state) for state in (step.state, match.dump()))
            assert other.private_views == real.private_views
            assert json.loads(other.view) | {"seed_hash": ""} == json.loads(real.view) | {
                "seed_hash": ""
            }

    @pytest.mark.parametrize("style", Style)
    def test_a_bot_has_a_legal_move_wherever_it_takes_over(self, room: Room, style: Style) -> None:
        for step, match in positions(room, most=80):
            check_bot(match, step, style)

    def test_without_quotes_a_bot_waits_only_when_nothing_but_shares_can_save_it(
        self, room: Room
    ) -> None:
        for step, match in positions(room, most=150):
            seat = next_to_move(match)
            entry = waking.bot_entry(match, seat, Style.HARD, Prices(), 0, step.now_ms)
            try:
                match.play(entry, Prices())
            except Refused as refusal:
                code = refusal.code
            else:
                continue
            assert entry.command
            cash = balances(room.game, game_view(room.game, step.state)).get(seat, 0)
            is_last_resort = entry.command.tag in self.trial.last_resorts and cash < 0
            expect(
                code is Code.NEEDS_QUOTES and is_last_resort,
                f"The bot's move {entry.command!r} is refused as `{code}`. It must choose among "
                "`sight.actions`, and play on without trading while `sight.prices` is empty.",
            )

    def test_a_game_can_be_scored_as_it_stands_at_any_step(self, room: Room) -> None:
        for step, match in positions(room, most=60):
            match.common.log_length = limits.MAX_LOG_ENTRIES - 2
            entry: Entry[Any] = Entry(0, step.now_ms, signal=Signal.RESTART_COUNTDOWNS)
            match.play(entry, Prices(step.quotes.prices))
            assert match.common.result
            assert match.common.result.reason == "log_limit"
            assert match.common.result.winners
