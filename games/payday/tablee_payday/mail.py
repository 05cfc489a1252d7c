"""Courrier: the mail, kept until payday, and Besoin d'argent ?"""

from tablee_payday import piles
from tablee_payday.box import CardId, PileName
from tablee_payday.commands import Bar, Gamble
from tablee_payday.decisions import Offer, OfferInsurance
from tablee_payday.events import Gambled, Purpose, Reason
from tablee_payday.money import transfer
from tablee_payday.previews import GamblePreview
from tablee_payday.state import Player, State, ask
from tablee_rules.engine import BANK, POT, Action, Funds, Play, Range, Seat


def draw(play: Play[State], seat: Seat, count: int) -> None:
    cards = piles.draw(play, seat, PileName.MAIL, count)
    play.state.players[seat].mail += cards
    play.state.do_next(
        *(OfferInsurance(seat, card) for card in cards if card in play.state.box.insurances)
    )


def offer_insurance(play: Play[State], seat: Seat, card: CardId) -> None:
    play.state.players[seat].mail.remove(card)
    ask(play, seat, Offer(card))


def clear(state: State, player: Player) -> None:
    """Only an unused Besoin d'argent outlives the month."""
    piles.discard(
        state, [card for card in player.insurance + player.mail if card not in state.box.gambles]
    )
    player.insurance = []
    player.mail = [card for card in player.mail if card in state.box.gambles]


def gamble_card(player: Player) -> CardId | None:
    for card in player.box.gambles:
        if card in player.mail:
            return card
    return None


def gamble_actions(state: State, seat: Seat) -> list[Action]:
    card = gamble_card(state.players[seat])
    if card is None:
        return []
    cash = state.box.step_down(state.spendable(seat))
    terms, step = state.box.figures.gamble, state.box.figures.step
    stakes = (
        Range(step, terms.max_stake, step) if cash >= terms.max_stake else Funds(step, cash, step)
    )
    every_stake = range(step, terms.max_stake + 1, step)
    preview: GamblePreview = {
        "card": card,
        "multiplier": terms.multiplier,
        "winning_faces": terms.winning_faces,
        "winnings": {stake: stake * terms.multiplier for stake in every_stake},
    }
    barred = Bar.SEALED_ANSWER if seat in state.veiled else None
    return [Gamble.action(choices={"amount": stakes}, preview=preview, barred=barred)]


def gamble(play: Play[State], seat: Seat, stake: int) -> None:
    player = play.state.players[seat]
    card = gamble_card(player)
    assert card
    player.mail.remove(card)
    piles.discard(play.state, [card])
    terms = play.state.box.figures.gamble
    if play.roll(seat, purpose=Purpose.GAMBLE) in terms.winning_faces:
        play.emit(Gambled(seat, card, stake, stake * terms.multiplier))
        transfer(play, BANK, seat, stake * terms.multiplier, Reason.GAMBLE)
    else:
        play.emit(Gambled(seat, card, stake, 0))
        transfer(play, seat, POT, stake, Reason.GAMBLE)
