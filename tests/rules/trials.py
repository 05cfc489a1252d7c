"""What the tests of every game are told of the built-in ones, and of the toy."""

from tablee.testing import Trial, evenings
from tablee_rules.games import GAMES
from tests.rules.toy import TOY, ToyRoom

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


TRIALS = {
    "franchises": Trial(
        GAMES["franchises"],
        change_secrets=shuffle_piles,
        # On so small a salary, some are ruined within that many rounds.
        long={"rounds": 16, "salary": 500},
        short={"rounds": 8},
        previews_meet={"whole", "game_over", "chance", "price", "if_accepted"},
        reveals=lambda _, kinds: kinds & TELLING,
        progress_commands=PROGRESS,
        windfall=10**7,
        last_resorts={"sell_shares"},
    ),
    "payday": Trial(
        GAMES["payday"],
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
    ),
}
TOY_TRIAL = Trial(
    TOY,
    short={"rounds": 4},
    reveals=lambda *_: False,
    room_type=lambda _, drivers, seed, **options: ToyRoom(*drivers.values(), seed=seed, **options),
)


def evening(name, seed):
    return evenings.evening(TRIALS[name], seed)
