"""All that a game imports from Tablée."""

from msgspec import Struct, field

from tablee_proto.market_clock import TICK_MS
from tablee_proto.names import MAX_NAME_LENGTH, clean_name
from tablee_proto.news import Jump, News
from tablee_proto.refusal import Code, Refused
from tablee_proto.symbols import COMPANIES
from tablee_proto.wire.schema import shaped
from tablee_rules.engine.actions import Action, Amount, Command, Funds, Money, Range, Text, Word
from tablee_rules.engine.bots import Hint, Sight, Style
from tablee_rules.engine.draws import Draws
from tablee_rules.engine.editions import Edition, editions_in
from tablee_rules.engine.events import (
    BANK,
    POT,
    Event,
    Party,
    Roll,
    Seat,
    TimedOut,
    Transfer,
    snake_case,
)
from tablee_rules.engine.game import Game
from tablee_rules.engine.limits import MAX_OPEN_BOXES
from tablee_rules.engine.options import Currency, Options, Seats, Seconds, between, money, percent
from tablee_rules.engine.play import Hidden, Play
from tablee_rules.engine.refinements import Progress
from tablee_rules.engine.result import Award, Scores, Standing, awards
from tablee_rules.engine.shapes import Offering, Shapes

# What a simple game meets, which docs/engine.md explains.
__all__ = ["Draws", "Event", "Game", "Hidden", "Play", "Scores", "Seat", "Struct", "field"]
__all__ += ["Action", "Code", "Command", "Range", "Refused", "Text", "Word"]
__all__ += ["Options", "Sight", "Style", "between"]

# What only some games need, which docs/engine-extras.md explains. First, money.
__all__ += ["BANK", "POT", "Amount", "Currency", "Funds", "Money", "Party", "Transfer", "money"]
# The stock market.
__all__ += ["COMPANIES", "MAX_NAME_LENGTH", "TICK_MS", "Jump", "News", "clean_name"]
# Finer options, scores and advice.
__all__ += ["Award", "Hint", "Progress", "Seats", "Seconds", "Standing", "awards", "percent"]
# Editions and schemas.
__all__ += ["MAX_OPEN_BOXES", "Edition", "editions_in"]
__all__ += ["Offering", "Roll", "Shapes", "TimedOut", "shaped", "snake_case"]
