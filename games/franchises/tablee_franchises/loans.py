"""The house rule that keeps everyone in the game: the bank lends what a player cannot pay."""

from tablee_franchises.events import Reason
from tablee_franchises.state import State
from tablee_rules.engine import BANK, Play


def cover_overdrafts(play: Play[State]) -> None:
    """A loan is repaid only in the final count, so a salary is always there to be spent."""
    if not play.state.box.terms.rescue_loans:
        return
    for seat, player in play.state.players.items():
        if player.cash < 0:
            player.loan = (player.loan or 0) - player.cash
            play.transfer(BANK, seat, -player.cash, Reason.LOAN)
