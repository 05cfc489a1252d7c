"""A seat's advised move, and why. Its main button and its hint both come from here."""

from tablee_proto.refusal import Code, Refused
from tablee_rules.engine import waking
from tablee_rules.engine.actions import Action, Command
from tablee_rules.engine.bots import Hint, Style
from tablee_rules.engine.common import Driver
from tablee_rules.engine.events import Seat
from tablee_rules.engine.game import Game
from tablee_rules.engine.match import Match
from tablee_rules.engine.prices import Prices
from tablee_runtime.logs import report_fault


def advice_for(match: Match, seat: Seat, actions: list[Action]) -> Hint | None:
    """The game's own advice. Failing that, the plain screens follow the game's own hard bot."""
    game = match.game
    advice = game.advice(match.state, seat, actions)
    if advice is not None:
        return advice if isinstance(advice, Hint) else Hint(advice)
    # Own screens may leave the controls to the plain ones, unless the game advises by itself.
    if game.has_own_screens and type(game).advice is not Game.advice:
        return None
    follows_its_bot = type(game).bot is not Game.bot
    is_person = match.common.drivers[seat] is Driver.PERSON
    if not (follows_its_bot and is_person and _is_asked(match, seat)):
        return None
    try:
        return _ask_the_bot(match, seat, Prices())
    except Exception as error:
        # A fault in a game's bot must not stop people from playing.
        report_fault(error, game=game.name, bot=Style.HARD)
        return None


def hint_for(match: Match, seat: Seat, prices: Prices) -> Hint:
    """The seat's advice with its reason or, if it has none, what the hard bot would do."""
    if seat not in match.common.drivers:
        raise Refused(Code.FORBIDDEN, "That seat is not in this game.")
    if not match.in_play:
        raise Refused(Code.ILLEGAL, "The game is paused or over.")
    if not _is_asked(match, seat):
        raise Refused(Code.NOT_YOUR_TURN, "This seat has nothing to decide now.")
    advice = advice_for(match, seat, match.actions(seat))
    if advice and advice.reason:
        return advice
    return _ask_the_bot(match, seat, prices, about=advice.command if advice else None)


def _is_asked(match: Match, seat: Seat) -> bool:
    return seat in (*match.waiting_for(), *match.game.consulted(match.state))


def _ask_the_bot(match: Match, seat: Seat, prices: Prices, about: Command | None = None) -> Hint:
    """The hard bot's move and its reason, or else the reason that it noted for the move `about`."""
    # The seat is the seed, so the bot's chance rests on no secret, nor on others' moves.
    sight = waking.sight_of(match, seat, prices, seed=seat)
    move = match.game.bot(sight, Style.HARD)
    return sight.hint(move if about is None else about)
