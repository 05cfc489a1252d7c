"""Each round's secret tips from the market, and the jumps that they foretold."""

from tablee_franchises import shares
from tablee_franchises.events import ClosingBell, Jumped, Tipped
from tablee_franchises.state import State
from tablee_rules.engine import Hidden, News, Play


def hear(play: Play[State], news: News) -> None:
    state = play.state
    shares.note_prices(play)
    if news.jumps:
        play.reveal(Hidden.SECRET)
        play.emit(Jumped(news.jumps))
    # The bell says that prices will not move again, so it waits for the last jumps.
    if state.has_bell_rung():
        play.emit(ClosingBell())
    # No jump follows the last round.
    if state.round < state.rounds:
        # The further behind a player is, the larger the tip, which keeps a game open.
        poorest_first = sorted(state.playing(), key=lambda seat: shares.fortune(state, seat))
        largest_first = sorted(news.tips, key=lambda tip: -tip.percent)
        state.tips = dict(zip(poorest_first, largest_first, strict=False))
        play.emit(Tipped())
