"""What the tests of every game are told of this one."""

from tablee.testing import Trial
from tablee_franchises import GAME

# Events that show a card or a draw, or that take a player out.
TELLING = {"card", "draw", "resigned"}
PROGRESS = {"roll", "roll_white", "roll_black", "end_turn", "pass", "resign", "go_bankrupt"}


def shuffle_piles(state, knower, random):
    for pile in getattr(state, "piles", {}).values():
        random.shuffle(pile.cards)


TRIAL = Trial(
    GAME,
    change_secrets=shuffle_piles,
    # On so small a salary, some are ruined within that many rounds.
    long={"rounds": 16, "salary": 500},
    short={"rounds": 8},
    previews_meet={"whole", "game_over", "chance", "price", "if_accepted"},
    reveals=lambda _, kinds: kinds & TELLING,
    progress_commands=PROGRESS,
    windfall=10**7,
    last_resorts={"sell_shares"},
)
