"""Busy Bee: plant a flower, and the bee pays for each one that she visits on her way to it."""

from collections import Counter
from itertools import product

from tablee_rules import engine
from tablee_rules.engine import Command, Event, Seat, Struct, Word

FLOWERS = ["daisy", "tulip", "bluebell", "clover"]
SQUARES = {(x, y): f"{'ABCDEFG'[x]}{y + 1}" for y in range(5) for x in range(7)}
PLACES = {square: place for place, square in SQUARES.items()}
DIRECTIONS = [step for step in product((-1, 0, 1), repeat=2) if step != (0, 0)]
WILD_FLOWERS = ["daisy", *FLOWERS]


class Plant(Command, frozen=True):
    flower: Word
    square: Word


class Planted(Event):
    seat: Seat
    flower: str
    square: str
    won: int
    points: int


class Visited(Event):
    seat: Seat
    points: int


class View(Struct):
    meadow: dict[str, str]  # the flower on each square that has one
    owners: dict[str, Seat]
    flight: list[str]  # the bee's last one, which ends where she is
    points: dict[Seat, int]
    rounds: int
    round: int
    turn: Seat


class State(Struct):
    view: View
    seeds: dict[Seat, list[str]]


def packet(draws):
    """Three seeds, never all alike."""
    draws.shuffle(seeds := FLOWERS * 2)
    return sorted(seeds[:3])


def flights(view):
    """Each bare square that the bee can reach, with all the squares of her way to it."""
    (x, y), found = PLACES[view.flight[-1]], {}
    for right, down in DIRECTIONS:
        way = []
        for distance in range(1, 7):
            if square := SQUARES.get((x + right * distance, y + down * distance)):
                found[square] = way = [*way, square]
    in_line = {square: way for square, way in found.items() if square not in view.meadow}
    return in_line or {square: [square] for square in PLACES if square not in view.meadow}


def harvest(view, seat, flower, way):
    """The flowers that the seat would win over, and the points that each seat would score."""
    alike = [square for square in way if view.meadow.get(square) == flower]
    won = [square for square in alike if view.owners.get(square) != seat]
    owners = view.owners | dict.fromkeys([*won, way[-1]], seat)
    return won, Counter(owners[square] for square in way if square in owners)


class BusyBee(engine.Game):
    name = "busy_bee"
    min_seats, max_seats = 2, 6
    state_type, command_type = State, Plant
    has_own_screens = hand_goes_with_seat = undoes_turn_ends = True

    def set_up(self, box, options, seats, draws):
        draws.shuffle(squares := list(PLACES))
        meadow = dict(zip(squares, WILD_FLOWERS, strict=False))
        rounds = (len(PLACES) - len(meadow)) // len(seats)
        view = View(meadow, {}, squares[:1], dict.fromkeys(seats, 0), rounds, 0, seats[0])
        return State(view, {seat: packet(draws) for seat in seats})

    def begin(self, play):
        """Begins each round."""
        view = play.state.view
        view.round, view.turn = view.round + 1, next(iter(view.points))
        for seat, points in view.points.items():
            play.record_fortune(seat, points)
        play.begin_turn(view.turn)

    def view(self, state) -> View:
        return state.view

    def private(self, state, seat):
        return {"seeds": state.seeds[seat]}

    def waiting_for(self, state):
        return [state.view.turn]

    def actions(self, state, seat):
        view, actions = state.view, []
        ways = flights(view)
        for flower in sorted(set(state.seeds[seat])) if seat == view.turn else []:
            points = {to: harvest(view, seat, flower, way)[1][seat] for to, way in ways.items()}
            actions.append(Plant.action(flower=flower, choices={"square": [*ways]}, preview=points))
        return actions

    def apply(self, play, seat, command):
        view, flower, square = play.state.view, command.flower, command.square
        way = flights(view)[square]
        won, scored = harvest(view, seat, flower, way)
        play.state.seeds[seat].remove(flower)
        view.meadow[square], view.flight = flower, [view.flight[-1], *way]
        view.owners |= dict.fromkeys([*won, square], seat)
        play.emit(Planted(seat, flower, square, len(won), scored[seat]))
        for owner, points in scored.items():
            view.points[owner] += points
            if owner != seat:
                play.emit(Visited(owner, points))
        self.pass_turn(play, seat)

    def pass_turn(self, play, seat):
        view, seats = play.state.view, list(play.state.seeds)
        if view.round < view.rounds and not play.state.seeds[seat]:
            play.state.seeds[seat] = packet(play.draws)
        if seat != seats[-1]:
            view.turn = seats[seats.index(seat) + 1]
            play.begin_turn(view.turn)
        elif view.round < view.rounds:
            self.begin(play)
        else:
            play.end("sunset")

    def make_last_round(self, play):
        play.state.view.rounds = play.state.view.round

    def score(self, play, reason):
        return engine.Scores.by_points(play.state.view.points)

    def bot(self, sight, style):
        view, seat = sight.view, sight.seat
        ways = flights(view)

        def worth(move):
            won, scored = harvest(view, seat, move.flower, ways[move.square])
            gifts = scored.total() - scored[seat]
            luck = sight.random.uniform(0, 4 if style is engine.Style.EASY else 0.1)
            return scored[seat] + len(won) / 2 - gifts / (len(view.points) - 1) + luck

        return max((Plant(*move) for move in product(sight.private["seeds"], ways)), key=worth)


GAME = BusyBee()
