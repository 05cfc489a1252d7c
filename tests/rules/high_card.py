"""A game of points, with hands of cards that go with their seats."""

from tablee.testing import Trial
from tablee_rules import engine
from tablee_rules.engine import Command, Event, Hidden, Seat, Struct

CARDS = range(1, 10)


class Lay(Command, frozen=True):
    card: int


class Laid(Event):
    seat: Seat
    card: int


class View(Struct):
    points: dict[Seat, int]
    turn: Seat
    top: int


class State(Struct):
    view: View
    cards: dict[Seat, list[int]]


class HighCard(engine.Game):
    """A card that beats the one before it scores a point."""

    name = "high_card"
    min_seats, max_seats = 2, 4
    state_type, command_type = State, Lay
    hand_goes_with_seat = True

    def set_up(self, box, options, seats, draws):
        cards = {seat: [draws.choice(CARDS) for _ in range(4)] for seat in seats}
        return State(View(dict.fromkeys(seats, 0), seats[0], 0), cards)

    def begin(self, play):
        play.begin_turn(play.state.view.turn)

    def view(self, state) -> View:
        return state.view

    def private(self, state, seat):
        return {"cards": state.cards[seat]}

    def waiting_for(self, state):
        return [state.view.turn]

    def actions(self, state, seat):
        return [Lay.action(choices={"card": state.cards[seat]})] if seat == state.view.turn else []

    def apply(self, play, seat, command):
        state, view, seats = play.state, play.state.view, list(play.state.cards)
        play.reveal(Hidden.CARD)
        state.cards[seat].remove(command.card)
        view.points[seat] += command.card > view.top
        view.top, view.turn = command.card, seats[(seats.index(seat) + 1) % len(seats)]
        play.emit(Laid(seat, command.card))
        return self.begin(play) if state.cards[view.turn] else play.end("played_out")

    def score(self, play, reason):
        return engine.Scores.by_points(play.state.view.points)


def change_secrets(state, knower, random):
    for seat in state.cards.keys() - {knower}:
        state.cards[seat] = [random.choice(CARDS) for _ in state.cards[seat]]


HIGH_CARD = HighCard()
TRIAL = Trial(HIGH_CARD, change_secrets=change_secrets)
