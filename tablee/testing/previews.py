"""Over random play: a preview tells the truth, and nothing gives a secret away."""

import json
from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import Any

import msgspec

from tablee.client.state import merge_patch
from tablee.testing.basics import CHANCE
from tablee.testing.differences import difference, expect, expect_same, fail
from tablee.testing.evenings import moments
from tablee.testing.trial import Checks, Trial
from tablee.testing.wire import (
    after_transfers,
    answer_to,
    balances,
    game_view,
    instead,
    previews,
    with_state,
)
from tablee_proto.refusal import Refused
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import Range, Seat, steps
from tablee_rules.engine.actions import Choice
from tablee_rules.engine.game import AnyGame, Game
from tablee_rules.engine.limits import MAX_PREVIEWS
from tablee_rules.engine.match import Match

REVEAL = "Call `play.reveal` before reading anything hidden, and decide so from public facts."
SECRETS = "If the seat may know that, have the trial's `change_secrets` leave it alone."


def questions(step: pb.Step, match: Match, random: Random) -> Iterator[tuple[Seat, list[Any]]]:
    """Some seats, each with commands that it may send and some that it may not."""
    seats = list(match.common.drivers)
    consulted = match.game.consulted(match.state)
    for seat in dict.fromkeys([*match.waiting_for(), *consulted, random.choice(seats)]):
        accepted, blocked = match.open_and_blocked(seat)
        commands = [action.at_random(random) for action in accepted]
        commands += [
            action.command
            | {name: least(choice) for name, choice in (action.choices or {}).items()}
            for action in blocked
        ]
        if step.move.command:
            commands.append(json.loads(step.move.command))
        yield seat, commands[-MAX_PREVIEWS:]


def least(choice: Choice) -> int | str:
    return choice.min if isinstance(choice, Range) else choice[0]


def check_truth(trial: Trial) -> Counter[str]:
    """Sends each previewed command for real. Counts the kinds of preview that it has met."""
    game, random, met = trial.game, Random(0), Counter[str]()

    def check(shown: Any, asker: Seat, view: Any, move: pb.Step) -> None:
        """`view` is that of the moment of asking, from which every patch starts."""
        outcome = answer_to(game, move)
        if isinstance(outcome, Refused):
            if outcome.code == "needs_quotes":
                assert shown["stop"] == "price"
            else:
                assert shown == {"refusal": {"code": outcome.code, "message": outcome.message}}
            met[shown.get("stop", "refusal")] += 1
            return
        met[shown.get("stop", "whole")] += 1
        events, promised = json.loads(outcome.events), merge_patch(view, shown["patch"])
        what = f"The preview of {move.move.command.decode()} is not what then happens"
        expect_same(shown["events"], events[: len(shown["events"])], what, CHANCE)
        found = balances(game, game_view(game, move.state))
        paid = after_transfers(found, shown["events"])
        expect_same(balances(game, promised), paid, what, "Move money only with `play.transfer`.")
        if "stop" in shown:
            found_match, left = (Match.load(game, one.state) for one in (move, outcome))
            knew, knows = (game.private(one.state, asker) for one in (found_match, left))
            stopped_for_nothing = shown["events"] == events and knew == knows
            expect(
                not stopped_for_nothing or left.common.awaits_count,
                f"{move.move.command.decode()} calls `play.reveal` or draws, but then emits no "
                "event and shows its player nothing new. Call `reveal` before the event that tells "
                "what was hidden, and only if there is one.",
            )
            return
        then = with_state(move, outcome.state)
        expect_same(shown["events"], events, what, CHANCE)
        expect_same(promised, game_view(game, outcome.state), what, CHANCE)
        assert shown["after"] == previews(game, then, asker, [None])[0]["before"]
        met["game_over"] += bool(outcome.summary)
        if "if_accepted" in shown:
            met["if_accepted"] += 1
            offer = msgspec.json.decode(move.move.command, type=game.command_type)
            answer = game.acceptance(Match.load(game, outcome.state).state, asker, offer)
            assert answer
            check(shown["if_accepted"], asker, view, instead(then, *answer))

    for step, match in moments(trial):
        view = game_view(game, step.state)
        for seat, commands in questions(step, match, random):
            for command, shown in zip(commands, previews(game, step, seat, commands), strict=True):
                check(shown, seat, view, instead(step, seat, command))
    return +met


def check_secrecy(trial: Trial) -> None:
    game, random = trial.game, Random(0)
    for step, match in moments(trial):
        for seat, commands in questions(step, match, random):
            other = with_state(step, trial.twin(match, seat, random))
            both = (previews(game, each, seat, commands) for each in (step, other))
            for command, real, changed in zip(commands, *both, strict=True):
                what = f"Seat {seat}'s preview of {command} depends on a secret"
                expect_same(real, changed, what, f"{REVEAL} {SECRETS}")


def seen_by(seat: Seat, game: AnyGame, state: bytes) -> dict[str, Any]:
    """By the method of the game that shows it."""
    hand = json.loads(steps.show(game, state).private_views[seat])
    hand.pop("undo", None)
    offered = {part: hand.pop(part, None) for part in ("actions", "blocked", "advice")}
    return {"view": game_view(game, state), "private": hand, **offered}


def handed_over(seat: Seat, game: AnyGame, step: pb.Step, state: bytes) -> dict[str, Any]:
    """What the seat's new holder sees."""
    handover = with_state(step, state)
    driver = pb.DRIVER_PERSON
    handover.hand_over.CopyFrom(pb.Seating(seat=seat, driver=driver, new_holder=True))
    return seen_by(seat, game, steps.apply(game, handover).state)


def check_secrets_stay_behind(trial: Trial) -> None:
    game, random = trial.game, Random(0)
    for step, match in moments(trial):
        seat = random.choice(list(match.common.drivers))
        real = handed_over(seat, game, step, step.state)
        other = handed_over(seat, game, step, trial.twin(match, None, random))
        if leak := difference(real, other):
            fail(
                f"When seat {seat} is handed to somebody new, they see a secret from before: "
                f"`{leak.path}` is {leak.one}. If it should pass to them, like a hand of cards, "
                "set `hand_goes_with_seat = True` on the game. If not, write "
                "`hide_secrets(state, seat)`, so that the seat is no longer shown it."
            )


def check_hand_passes_on(trial: Trial) -> None:
    game, random = trial.game, Random(0)
    if type(game).hide_secrets is not Game.hide_secrets:
        fail("With `hand_goes_with_seat`, `hide_secrets` is never called. Remove one of the two.")
    for step, match in moments(trial):
        seat = random.choice(list(match.common.drivers))
        had = seen_by(seat, game, step.state)
        has = handed_over(seat, game, step, trial.twin(match, seat, random))
        # A seat that a bot had was given no advice.
        if change := difference(had | {"advice": None}, has | {"advice": None}):
            fail(
                f"The new holder of seat {seat} must see its hand and no more, but "
                f"`{change.path}` was {change.one} and is {change.other}. Show a seat only what "
                "it knows, and have `change_secrets` leave that alone."
            )


class PreviewChecks(Checks):
    def test_what_was_shown_is_what_then_happens(self) -> None:
        unmet = {"refusal", *self.trial.previews_meet} - set(check_truth(self.trial))
        expect(not unmet, f"No preview met {unmet}. Give the trial more `preview_seeds`.")

    def test_states_that_differ_only_in_their_secrets_give_the_same_previews(self) -> None:
        check_secrecy(self.trial)

    def test_a_seat_is_shown_no_secret_of_anothers(self, game: AnyGame) -> None:
        random = Random(0)
        for step, match in moments(self.trial):
            seat = random.choice(list(match.common.drivers))
            other = self.trial.twin(match, seat, random)
            expect_same(
                seen_by(seat, game, step.state),
                seen_by(seat, game, other),
                f"What seat {seat} is shown depends on a secret that is not its own",
                f"Show it only what it knows. {SECRETS}",
            )

    def test_a_seats_new_holder_is_shown_its_secrets_only_if_the_game_says_so(
        self, game: AnyGame
    ) -> None:
        check = check_hand_passes_on if game.hand_goes_with_seat else check_secrets_stay_behind
        check(self.trial)
