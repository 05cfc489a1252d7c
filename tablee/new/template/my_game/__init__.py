"""My Game: dig in turn, and find the most gems."""

from tablee_rules import engine
from tablee_rules.engine import Command, Event, Hidden, Seat, Struct, Word

SQUARES = [column + row for row in "123" for column in "ABCD"]
MOST_GEMS = 3


class Dig(Command, frozen=True):
    """A command is what a player sends."""

    square: Word


class Found(Event):
    """An event is what every screen tells, in the words of `event.found`."""

    seat: Seat
    gems: int


class View(Struct):
    """What everyone sees."""

    holes: dict[str, int]
    points: dict[Seat, int]
    turn: Seat


class State(Struct):
    """All that a table stores. What is outside the view is secret."""

    view: View
    buried: dict[str, int]


class Rules(engine.Game):
    name = "my_game"
    min_seats, max_seats = 2, 4
    state_type, command_type = State, Dig
    has_own_screens = True

    def set_up(self, box, options, seats, draws):
        buried = {square: draws.below(MOST_GEMS + 1) for square in SQUARES}
        return State(View({}, dict.fromkeys(seats, 0), seats[0]), buried)

    def begin(self, play):
        play.begin_turn(play.state.view.turn)

    def view(self, state) -> View:
        return state.view

    def waiting_for(self, state):
        return [state.view.turn]

    def actions(self, state, seat):
        """The engine refuses any other command, and bots choose among these."""
        if seat != state.view.turn:
            return []
        return [Dig.action(choices={"square": list(state.buried)})]

    def apply(self, play, seat, command):
        view, seats = play.state.view, list(play.state.view.points)
        # This move shows something hidden, so it can be neither previewed nor undone.
        play.reveal(Hidden.CARD)
        gems = view.holes[command.square] = play.state.buried.pop(command.square)
        view.points[seat] += gems
        play.emit(Found(seat, gems))
        if play.state.buried:
            view.turn = seats[(seats.index(seat) + 1) % len(seats)]
            play.begin_turn(view.turn)
        else:
            play.end("all_dug")

    def score(self, play, reason):
        return engine.Scores.by_points(play.state.view.points)


GAME = Rules()
