"""An author, with a small game in a folder that is not installed."""

from pathlib import Path

DOORS = [
    *(("GET", f"/workbench/{path}") for path in ("", "frame.js", "steps/0", "status")),
    ("POST", "/workbench/orders"),
]
FILES = {
    "pyproject.toml": '[project.entry-points."tablee.games"]\npebbles = "pebbles:GAME"\n',
    "pebbles/__init__.py": """from tablee_rules import engine
from tablee_rules.engine import Command, Event, Seat, Struct


class Take(Command, frozen=True):
    count: int


class Took(Event):
    seat: Seat


class View(Struct):
    left: int
    points: dict[Seat, int]
    turn: Seat


class State(Struct, array_like=True):
    view: View
    lucky: int


def worth(count):
    return count


class Pebbles(engine.Game):
    name = "pebbles"
    min_seats, max_seats = 2, 3
    state_type, command_type = State, Take
    has_own_screens = True

    def set_up(self, box, options, seats, draws):
        return State(View(10, dict.fromkeys(seats, 0), seats[0]), draws.below(10**6))

    def begin(self, play):
        play.begin_turn(play.state.view.turn)

    def view(self, state) -> View:
        return state.view

    def waiting_for(self, state):
        return [state.view.turn]

    def actions(self, state, seat):
        return [Take.action(count=count) for count in (1, 2, 3) if seat == state.view.turn]

    def apply(self, play, seat, command):
        view = play.state.view
        view.left -= command.count
        view.points[seat] += worth(command.count)
        view.turn = (seat + 1) % len(view.points)
        play.emit(Took(seat))
        play.begin_turn(view.turn) if view.left > 0 else play.end("empty")

    def score(self, play, reason):
        return engine.Scores.by_points(play.state.view.points)

    def bot(self, sight, style):
        return Take(1)


GAME = Pebbles()
""",
    "pebbles/words/en.toml": """name = "Pebbles"
left = "{left} left"
action.take = "Take"
event.took = "{seat} takes some."
""",
    "pebbles/screens/main.js": """const { html, Button, translator } = tablee.kit(1);
const t = translator("pebbles");
export const game = {
  Stage: ({ view }) => html`<h2>${t("left", { left: view.left })}</h2>`,
  Controller: ({ hand, send }) => hand.actions.map(({ command }) =>
    html`<${Button} onClick=${() => send(command)}>Grab ${command.count}<//>`),
};
""",
}
RULES, WORDS, SCREENS = list(FILES)[1:]


class Author:
    def __init__(self, folder: Path):
        self.folder = folder
        for name in FILES:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            self.save(name)

    def save(self, name, old="", new=""):
        """Saves the original with one change, by renaming, as many editors do."""
        assert old in FILES[name]
        temporary = self.folder / f"{name}.tmp"
        temporary.write_text(FILES[name].replace(old, new, 1), encoding="utf-8")
        temporary.replace(self.folder / name)

    def files(self):
        found = (file for file in self.folder.rglob("*") if file.is_file())
        return {file.relative_to(self.folder).as_posix() for file in found}


def line_of(name, text):
    return FILES[name][: FILES[name].index(text)].count("\n") + 1
