"""What the engine asks of every game. The base classes hold what only some games need."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, ClassVar, Generic, TypeVar, cast

from msgspec import Struct

from tablee_rules.engine.actions import Action, CommandT, commands_in
from tablee_rules.engine.answers import AnswerHooks
from tablee_rules.engine.bank import MoneyHooks
from tablee_rules.engine.bots import Sight, Style
from tablee_rules.engine.default_bot import legal_move
from tablee_rules.engine.draws import Draws
from tablee_rules.engine.editions import BoxT, EditionHooks
from tablee_rules.engine.effects import StateT
from tablee_rules.engine.events import Seat
from tablee_rules.engine.market import MarketHooks
from tablee_rules.engine.options import Options, OptionsT
from tablee_rules.engine.play import Play
from tablee_rules.engine.refinements import RefinementHooks
from tablee_rules.engine.result import Scores

ViewT = TypeVar("ViewT", bound=Struct)


class Game(
    MoneyHooks[StateT],
    AnswerHooks[StateT, CommandT],
    MarketHooks[StateT],
    EditionHooks[OptionsT, BoxT],
    RefinementHooks[StateT, CommandT],
    ABC,
    Generic[OptionsT, BoxT, StateT, CommandT, ViewT],
):
    """Holds nothing: all that changes is in the state, a msgspec Struct changed in place."""

    name: ClassVar[str]
    min_seats: ClassVar[int]
    max_seats: ClassVar[int]
    state_type: type[StateT]
    # The union of the game's commands.
    command_type: ClassVar[Any]
    options_type: type[OptionsT] = cast("type[OptionsT]", Options)
    # By name, a way to play that the lobby offers: the options that it changes.
    presets: Mapping[str, Mapping[str, object]] = MappingProxyType({})
    # Whether its package has a folder `screens`. If not, it is played on the plain screens.
    has_own_screens: ClassVar[bool] = False
    # Whether a seat's secrets pass to its new holder, as a hand of cards would. The screens then
    # say so, and `hide_secrets` is not called.
    hand_goes_with_seat: ClassVar[bool] = False

    @abstractmethod
    def set_up(self, box: BoxT, options: OptionsT, seats: list[Seat], draws: Draws) -> StateT:
        """The first state. Seats are in playing order, and a simple game has no `box`."""

    @abstractmethod
    def begin(self, play: Play[StateT]) -> None:
        """Begins the first turn."""

    @abstractmethod
    def waiting_for(self, state: StateT) -> list[Seat]:
        """The seats that must act: at least one, while play goes on."""

    @abstractmethod
    def actions(self, state: StateT, seat: Seat) -> list[Action]:
        """All that the seat may do now."""

    @abstractmethod
    def apply(self, play: Play[StateT], seat: Seat, command: CommandT) -> None:
        """Plays an allowed command. It may still raise `Refused`, before changing anything."""

    @abstractmethod
    def view(self, state: StateT) -> ViewT:
        """What everyone sees."""

    @abstractmethod
    def score(self, play: Play[StateT], reason: str) -> Scores:
        """The final count. With the reason `log_limit`, the state may be any at all."""

    def private(self, state: StateT, seat: Seat) -> Mapping[str, object]:
        """What this seat alone sees."""
        return {}

    def hide_secrets(self, state: StateT, seat: Seat) -> None:
        """Somebody new holds the seat, and must not learn its secrets."""

    def bot(self, sight: Sight[ViewT, BoxT], style: Style) -> CommandT:
        """A seat's next move. By default, any legal one."""
        return cast("CommandT", legal_move(commands_in(self.command_type), sight, style))

    def make_last_round(self, play: Play[StateT]) -> None:
        """The host wants this round to be the last. By default, play ends at once."""
        play.end("ended_by_host")


AnyGame = Game[Any, Any, Any, Any, Any]
