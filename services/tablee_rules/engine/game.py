"""What the engine asks of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from types import MappingProxyType
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, cast, get_args

from msgspec import Struct

from tablee_proto.news import News
from tablee_rules.engine.actions import Action, Command
from tablee_rules.engine.bots import BoxT, Hint, Sight, Style
from tablee_rules.engine.default_bot import legal_move
from tablee_rules.engine.draws import Draws
from tablee_rules.engine.editions import FIRST_EDITION, Edition
from tablee_rules.engine.events import Seat
from tablee_rules.engine.options import Options, OptionsT
from tablee_rules.engine.play import Play, StateT
from tablee_rules.engine.result import Scores
from tablee_rules.engine.shapes import Shapes


class Progress(NamedTuple):
    # What the game counts, such as "round".
    unit: str
    current: int
    total: int


CommandT = TypeVar("CommandT", bound=Command)
ViewT = TypeVar("ViewT", bound=Struct)

# Turns a stored state, as plain lists and dicts, into that of the next state version.
Migration = Callable[[Any], Any]


class Game(ABC, Generic[OptionsT, BoxT, StateT, CommandT, ViewT]):
    """Holds nothing: all that changes is in the state, a msgspec Struct changed in place."""

    name: ClassVar[str]
    min_seats: ClassVar[int]
    max_seats: ClassVar[int]
    # Whether the web client has a folder for it. If not, it is played on the plain screens.
    has_own_screens: ClassVar[bool] = False
    # Whether a seat's secrets pass to its new holder, as a hand of cards would. The screens then
    # say so, and `hide_secrets` is not called.
    hand_goes_with_seat: ClassVar[bool] = False
    # Whether a move that ends a turn, and reveals nothing, can be undone until another seat acts.
    undoes_turn_ends: ClassVar[bool] = False
    options_type: type[OptionsT] = cast("type[OptionsT]", Options)
    # By name, a way to play that the lobby offers: the options that it changes.
    presets: Mapping[str, Mapping[str, object]] = MappingProxyType({})
    state_type: type[StateT]
    # The union of the game's commands.
    command_type: ClassVar[Any]
    # New tables play by the highest. A game with data files gets these from `editions_in`.
    editions: Mapping[int, Edition] = MappingProxyType({FIRST_EDITION: Edition({})})
    # The first turns state version 1 into version 2, and so on. Only ever append.
    migrations: Sequence[Migration] = ()
    # With the annotations of `view`, `private` and `finances`, it makes the game's JSON Schema.
    shapes: Shapes = Shapes()

    def command_types(self) -> tuple[type[Command], ...]:
        return get_args(self.command_type) or (self.command_type,)

    def open_box(self, edition: Edition, options: OptionsT) -> BoxT:
        """The board, cards and figures that a table plays by.

        A box is an instance of a plain class. Any struct of the state may hold it in a field,
        which is not stored: the engine puts the table's own box back when it loads the state.
        """
        return cast("BoxT", None)

    @abstractmethod
    def set_up(self, box: BoxT, options: OptionsT, seats: list[Seat], draws: Draws) -> StateT:
        """The state before the first turn. Seats are in playing order."""

    @abstractmethod
    def begin(self, play: Play[StateT]) -> None:
        """Begins the first turn."""

    @abstractmethod
    def actions(self, state: StateT, seat: Seat) -> list[Action]:
        """All that the seat may do now. Not asked once play has stopped."""

    @abstractmethod
    def apply(self, play: Play[StateT], seat: Seat, command: CommandT) -> None:
        """Plays a command that `actions` allows. It may still refuse, before changing anything."""

    @abstractmethod
    def waiting_for(self, state: StateT) -> list[Seat]:
        """The seats that must act. While play goes on, there must be at least one."""

    def make_last_round(self, play: Play[StateT]) -> None:
        """Makes the current round or month the last. By default, the game ends at once."""
        play.end("ended_by_host")

    @abstractmethod
    def score(self, play: Play[StateT], reason: str) -> Scores:
        """Settles up and counts. With the reason `log_limit`, the state may be any at all."""

    @abstractmethod
    def view(self, state: StateT) -> ViewT:
        """What everyone sees. It may share the state's public structs."""

    def bot(self, sight: Sight[ViewT, BoxT], style: Style) -> CommandT:
        """The next move of a seat that is waited for or consulted. By default, any legal one."""
        return cast("CommandT", legal_move(self.command_types(), sight, style))

    def actions_like(self, state: StateT, seat: Seat, command: CommandT) -> list[Action]:
        """The actions that a command is checked against. For speed, leave out other types."""
        return self.actions(state, seat)

    def private(self, state: StateT, seat: Seat) -> Mapping[str, object]:
        """What this seat alone sees, beside its actions."""
        return {}

    def advice(self, state: StateT, seat: Seat, actions: list[Action]) -> CommandT | Hint | None:
        """The command for the seat's main button, alone or with its reason.

        `actions` are the seat's open ones, and never empty.
        """
        return None

    def progress(self, state: StateT) -> Progress | None:
        """How far the game has got, for the operator's list of tables."""
        return None

    def manual_figures(self) -> object:
        """What the game's own manual quotes before there is a table, for `GET /api/games`."""
        return None

    def hide_secrets(self, state: StateT, seat: Seat) -> None:
        """Somebody new holds the seat, and must not learn the secrets that it has so far."""

    def carry_over(self, undone: StateT, restored: StateT) -> None:
        """A move is undone: copies what must not go back with it, such as limits used and ids."""

    def finances(self, state: StateT, seat: Seat, prices: Mapping[str, int]) -> object:
        """The seat's own figures, which a preview gives from before and after a command.

        A preview may stop in the middle of a step, and `prices` may be empty.
        """
        return {}

    def acceptance(
        self, state: StateT, seat: Seat, command: CommandT
    ) -> tuple[Seat, CommandT] | None:
        """If the command just played made an offer: who may accept it, and with what command."""
        return None

    def consulted(self, state: StateT) -> Sequence[Seat]:
        """The seats that may answer something, such as an offer, but are not waited for."""
        return ()

    def answers_in_turn(self, state: StateT, seat: Seat) -> bool:
        """Whether this seat's decision in its own turn is also timed by `seconds_to_answer`."""
        return False

    def silent_answer(self, state: StateT, seat: Seat) -> CommandT | None:
        """What a seat answers by letting `Options.seconds_to_answer` run out.

        With None, the cautious bot answers for it.
        """
        return None

    def hear_news(self, play: Play[StateT], news: News) -> None:
        """Takes the market's answer to `Play.call_for_news`."""
        raise NotImplementedError

    def symbols_to_score(self, state: StateT) -> Collection[str]:
        """Every symbol whose price `score` may ask for. Scoring waits for their quotes."""
        return ()


AnyGame = Game[Any, Any, Any, Any, Any]
