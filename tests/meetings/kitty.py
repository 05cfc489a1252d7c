"""An added game, written from the manual, that uses what our own two games do not."""

from tablee_rules import engine
from tablee_rules.engine import BANK, Amount, Command, Hidden, Money, Seat, Struct, Transfer

TURNS = 12


class Collect(Command, frozen=True):
    amount: Amount = 10


class Give(Command, frozen=True):
    to: int


class Guess(Command, frozen=True):
    number: int


class Gift(Transfer):
    wrapped: bool = True


class Player(Struct):
    cash: Money


class View(Struct, omit_defaults=True):
    players: dict[Seat, Player]
    turn: Seat
    turns_left: int = TURNS
    collected: bool = False


class State(Struct):
    view: View
    secret: dict[Seat, int]
    knowing: list[Seat]

    def credit(self, party, amount):
        self.view.players[party].cash += amount


class Kitty(engine.Game):
    """In a turn, collect and give as you like, and then guess the next player's secret."""

    name = "kitty"
    min_seats, max_seats = 2, 6
    state_type = State
    command_type = Collect | Give | Guess

    def set_up(self, box, options, seats, draws):
        view = View({seat: Player(cash=100) for seat in seats}, seats[0])
        return State(view, {seat: draws.below(3) for seat in seats}, list(seats))

    def begin(self, play):
        play.begin_turn(play.state.view.turn)

    def view(self, state) -> View:
        return state.view

    def private(self, state, seat):
        return {"secret": state.secret[seat]} if seat in state.knowing else {}

    def hide_secrets(self, state, seat):
        state.knowing = [other for other in state.knowing if other != seat]

    def waiting_for(self, state):
        return [state.view.turn]

    def actions(self, state, seat):
        view = state.view
        if seat != view.turn:
            return []
        rivals = [other for other in view.players if other != seat]
        return [
            Guess.action(choices={"number": [0, 1, 2]}),
            Give.action(choices={"to": rivals}, affordable=view.players[seat].cash >= 50),
            Collect.action(barred="collected" if view.collected else None),
        ]

    def apply(self, play, seat, command):
        view = play.state.view
        match command:
            case Collect(amount):
                view.collected = True
                play.transfer(BANK, seat, amount, "collection")
            case Give(to):
                play.book(Gift(seat, to, 50, "gift"))
            case Guess(number):
                seats = list(view.players)
                view.turn, view.collected = seats[(seats.index(seat) + 1) % len(seats)], False
                play.reveal(Hidden.SECRET)
                play.transfer(BANK, seat, 30 * (number == play.state.secret[view.turn]), "prize")
                view.turns_left -= 1
                if view.turns_left:
                    play.begin_turn(view.turn)
                else:
                    play.end("turns_played")

    def score(self, play, reason):
        players = play.state.view.players
        return engine.Scores.by_cash({seat: player.cash for seat, player in players.items()})


KITTY = Kitty()
