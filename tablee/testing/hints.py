"""Over random play: a hint is the advised move, and rests on no secret."""

import json
from functools import cache
from random import Random
from typing import Any

from tablee.in_process import next_to_move
from tablee.testing.differences import expect_same, fail
from tablee.testing.evenings import among_bots, evening, moments
from tablee.testing.previews import SECRETS
from tablee.testing.trial import SEEDS, Checks, Trial
from tablee.testing.wire import (
    answer_to,
    hint,
    instead,
    with_state,
)
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import Seat, steps
from tablee_rules.engine.game import AnyGame
from tablee_rules.engine.match import Match


@cache
def hints(trial: Trial) -> list[tuple[pb.Step, Match, Seat, Any]]:
    """From random evenings, and from a game of hard bots under each preset."""
    game = trial.game
    rooms = [*(evening(trial, seed) for seed in SEEDS), *among_bots(trial)]
    return [
        (step, match, seat, hint(game, step, seat))
        for room in rooms
        for step, _ in room.history[1 :: 1 + len(room.history) // 150]
        if (match := Match.load(game, step.state)).in_play
        for seat in [next_to_move(match)]
    ]


class HintChecks(Checks):
    def test_a_hint_is_the_move_of_the_main_button_and_can_be_played(self, game: AnyGame) -> None:
        for step, _, seat, given in hints(self.trial)[::3]:
            hand = json.loads(steps.show(game, step.state).private_views[seat])
            expect_same(
                given["command"],
                hand.get("advice", given["command"]),
                "The hint and the main button differ",
                "Have `bot` take its chance from `sight.random`.",
            )
            outcome = answer_to(game, instead(step, seat, given["command"]))
            if not isinstance(outcome, pb.Outcome) and outcome.code != "needs_quotes":
                fail(
                    f"The hint {given['command']} is refused: {outcome.message} `advice` and `bot` "
                    "must choose among the seat's actions."
                )

    def test_states_that_differ_only_in_what_a_seat_cannot_know_give_it_the_same_hint(
        self, game: AnyGame
    ) -> None:
        random = Random(0)
        for step, match in moments(self.trial):
            for seat in match.waiting_for() if match.in_play else ():
                other = with_state(step, self.trial.twin(match, seat, random))
                expect_same(
                    hint(game, step, seat),
                    hint(game, other, seat),
                    f"Seat {seat}'s hint depends on a secret",
                    f"Have `advice` and `bot` use only what the seat is shown. {SECRETS}",
                )
