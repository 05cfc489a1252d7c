"""Les cartes: three piles, each with its discards."""

from collections.abc import Iterable

from tablee_payday.box import Box, CardId, PileName
from tablee_payday.events import Draw, Reshuffle
from tablee_payday.state import Pile, Player, State
from tablee_rules.engine import Draws, Hidden, Play, Seat


def shuffled(box: Box, draws: Draws) -> dict[PileName, Pile]:
    piles = {name: Pile(list(cards)) for name, cards in box.piles.items()}
    for pile in piles.values():
        draws.shuffle(pile.cards)
    return piles


def draw(play: Play[State], seat: Seat, name: PileName, count: int = 1) -> list[CardId]:
    """Gives fewer cards when the players hold all the others."""
    pile = play.state.piles[name]
    drawn = []
    for _ in range(min(count, len(pile.cards) + len(pile.discards))):
        play.reveal(Hidden.CARD)
        if not pile.cards:
            pile.cards, pile.discards = pile.discards, []
            play.draws.shuffle(pile.cards)
            play.emit(Reshuffle(name))
        drawn.append(pile.cards.pop())
        play.emit(Draw(seat, name, drawn[-1]))
    return drawn


def discard(state: State, cards: Iterable[CardId]) -> None:
    for card in cards:
        state.piles[state.box.pile_of[card]].discards.append(card)


def discard_hand(state: State, player: Player) -> None:
    discard(state, player.deals + player.insurance + player.mail)
    player.deals, player.insurance, player.mail = [], [], []
