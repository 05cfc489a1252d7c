"""What the tests of every game are told of this one."""

from tablee.testing import Trial
from tablee_payday import GAME

# Events that show a card or a draw, or that take a player out.
TELLING = {"card", "draw", "resigned"}
PROGRESS = {"roll", "roll_white", "roll_black", "end_turn", "pass", "resign", "go_bankrupt"}


def shuffle_piles(state, knower, random):
    for pile in getattr(state, "piles", {}).values():
        random.shuffle(pile.cards)


def change_piles_and_bids(state, knower, random):
    shuffle_piles(state, knower, random)
    for bidder in state.auction.bidders if state.auction else ():
        if bidder not in state.pending and bidder != knower:
            amounts = range(state.auction.minimum, state.players[bidder].cash + 1, 50)
            passes = state.bids.pop(bidder, None) and random.random() < 0.5
            if amounts and not passes:
                state.bids[bidder] = random.choice(amounts)


def shows_a_card_or_bids(state, kinds):
    opens_bids = "auction_revealed" in kinds and state.auction and state.auction.bidders
    return kinds & TELLING or opens_bids


TRIAL = Trial(
    GAME,
    change_secrets=change_piles_and_bids,
    long={"months": 3},
    short={"months": 2},
    # It is deals bought on credit that lead to auctions.
    rare_commands={"buy", "auction", "bid"},
    is_rare=lambda state: state.auction,
    previews_meet={"whole", "game_over", "chance", "card", "secret"},
    reveals=shows_a_card_or_bids,
    progress_commands=PROGRESS,
    # Only their fee limits withdrawals: one for each €150 of a fortune.
    windfall=15_000,
)
