"""`GET /api/games`."""

from typing import Annotated, Any, NotRequired, TypedDict

from tablee_proto.wire.schema import shaped
from tablee_rules.engine.options import AnyDeclaration
from tablee_rules.engine.plain import Plain


class Rulebook(TypedDict):
    """A game that the server offers."""

    game: str
    min_seats: int
    max_seats: int
    # If not, its scores are points, and it has no Bank and no option `currency`.
    has_money: bool
    # Whether a seat's new holder is shown the secrets that the seat had.
    hand_goes_with_seat: bool
    options: list[Annotated[AnyDeclaration, shaped("Declaration")]]
    # By name, the options that a way to play changes.
    presets: dict[str, Annotated[dict[str, Any], shaped("AnyOptions")]]
    # What the game's manual quotes. The game's own schema has it as `ManualFigures`.
    figures: NotRequired[Any]
    # Where its `words/en.json`, `words/fr.json`, `plain.json` and `screens/` are, from the site's
    # root. The address changes with their content.
    files: NotRequired[str]
    # If it has screens of its own: which of `main.js` and `main.css` are in `screens/`,
    # `screens/older/` and `screens/oldest/`.
    screens: NotRequired[list[str]]
    # For a game that has no screens of its own, or none that can be served.
    plain: NotRequired[Plain]


class Rulebooks(TypedDict):
    games: list[Rulebook]
