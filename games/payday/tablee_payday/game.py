"""La Bonne Paye, as the engine sees it."""

from collections.abc import Mapping

from tablee_payday import agenda, auction, bots, ending, moves, piles, turn
from tablee_payday.advice import advise
from tablee_payday.box import EDITIONS, Box, printed_box
from tablee_payday.commands import AnyCommand, Borrow, Pass, Roll
from tablee_payday.decisions import Shortfall, ToRoll
from tablee_payday.manual import Quoted, quoted
from tablee_payday.migrations import MIGRATIONS
from tablee_payday.options import PRESETS, PaydayOptions
from tablee_payday.private import Finances, Private, finances, private
from tablee_payday.shapes import SHAPES
from tablee_payday.state import Player, State
from tablee_payday.view import View, view
from tablee_rules.engine import (
    Action,
    Draws,
    Edition,
    Game,
    Hint,
    Play,
    Progress,
    Scores,
    Seat,
    Sight,
    Style,
)


class LaBonnePaye(Game[PaydayOptions, Box, State, AnyCommand, View]):
    name = "payday"
    min_seats = 2
    max_seats = 6
    has_own_screens = True
    undoes_turn_ends = True
    options_type = PaydayOptions
    presets = PRESETS
    state_type = State
    command_type = AnyCommand
    editions = EDITIONS
    migrations = MIGRATIONS
    shapes = SHAPES

    def open_box(self, edition: Edition, options: PaydayOptions) -> Box:
        printed = printed_box(edition)
        return printed.with_figures(options.applied_to(printed.figures))

    def set_up(self, box: Box, options: PaydayOptions, seats: list[Seat], draws: Draws) -> State:
        players = {seat: Player(box, options.cash_at_start(seat)) for seat in seats}
        return State(box, options.months, players, piles.shuffled(box, draws), turn=seats[0])

    def begin(self, play: Play[State]) -> None:
        turn.begin(play, play.state.turn)

    def actions(self, state: State, seat: Seat) -> list[Action]:
        return moves.actions(state, seat)

    def apply(self, play: Play[State], seat: Seat, command: AnyCommand) -> None:
        moves.apply(play, seat, command)

    def waiting_for(self, state: State) -> list[Seat]:
        return list(state.pending)

    def answers_in_turn(self, state: State, seat: Seat) -> bool:
        decision = state.pending[seat]
        return isinstance(decision, ToRoll) and decision.purpose is not None

    def silent_answer(self, state: State, seat: Seat) -> AnyCommand:
        match state.pending[seat]:
            case ToRoll():
                return Roll()
            case Shortfall():
                return Borrow()
            case _:
                return Pass()

    def progress(self, state: State) -> Progress:
        return Progress("month", state.players[state.turn].month, state.months)

    def make_last_round(self, play: Play[State]) -> None:
        ending.make_last_month(play.state)
        agenda.advance(play)

    def score(self, play: Play[State], reason: str) -> Scores:
        return ending.score(play)

    def view(self, state: State) -> View:
        return view(state)

    def private(self, state: State, seat: Seat) -> Private:
        return private(state, seat)

    def advice(self, state: State, seat: Seat, actions: list[Action]) -> Hint | None:
        return advise(state, seat, actions) if seat in state.pending else None

    def finances(self, state: State, seat: Seat, prices: Mapping[str, int]) -> Finances:
        return finances(state, seat)

    def manual_figures(self) -> Quoted:
        return quoted()

    def hide_secrets(self, state: State, seat: Seat) -> None:
        auction.veil(state, seat)

    def bot(self, sight: Sight[View, Box], style: Style) -> AnyCommand:
        return bots.choose(sight, style)
