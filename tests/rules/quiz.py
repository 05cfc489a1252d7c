"""A game of typed answers, whose points stay secret until the end."""

from typing import Annotated

from msgspec import Meta

from tablee_rules import engine
from tablee_rules.engine import Command, Event, Hidden, Seat, Struct, Text

QUESTIONS = {"Which river runs through Paris?": "seine", "What do bees make?": "honey"}


class Answer(Command, frozen=True):
    answer: Annotated[str, Meta(max_length=12)]


class Answered(Event):
    seat: Seat


class ReadOut(Event):
    replies: dict[Seat, Text]


class View(Struct):
    question: str
    ready: list[Seat]
    round: int
    rounds: int = len(QUESTIONS)


class State(Struct):
    view: View
    points: dict[Seat, int]
    replies: dict[Seat, Text]


class Quiz(engine.Game):
    name = "quiz"
    min_seats, max_seats = 2, 6
    state_type, command_type = State, Answer

    def set_up(self, box, options, seats, draws):
        return State(View("", [], 0), dict.fromkeys(seats, 0), {})

    def begin(self, play):
        state = play.state
        state.view = View(list(QUESTIONS)[state.view.round], [], state.view.round + 1)
        state.replies = {}
        for seat, points in state.points.items():
            play.record_fortune(seat, points)
        play.new_question()

    def view(self, state) -> View:
        return state.view

    def waiting_for(self, state):
        return [seat for seat in state.points if seat not in state.replies]

    def actions(self, state, seat):
        return [] if seat in state.replies else [Answer.action()]

    def apply(self, play, seat, command):
        state, view = play.state, play.state.view
        state.replies[seat] = command.answer
        state.points[seat] += command.answer.lower() == QUESTIONS[view.question]
        view.ready.append(seat)
        play.emit(Answered(seat))
        if self.waiting_for(state):
            return None
        play.reveal(Hidden.SECRET)
        play.emit(ReadOut(state.replies))
        return play.end("all_asked") if view.round == view.rounds else self.begin(play)

    def score(self, play, reason):
        return engine.Scores.by_points(play.state.points)


QUIZ = Quiz()
