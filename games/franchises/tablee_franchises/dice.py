"""The white dice on the outer track, and the black die on the money track."""

from tablee_franchises import brands
from tablee_franchises.box import MoneySquare
from tablee_franchises.events import CardDrawn, Reason, SquareTransfer, WhiteRoll
from tablee_franchises.state import State
from tablee_rules.engine import BANK, Play, Seat

# How many of a bot's pauses a person needs to watch all the dice, and what they bring.
_PAUSES_TO_WATCH = 3


def roll_all(play: Play[State], seat: Seat) -> None:
    while play.state.turn.white_owed:
        roll_white(play, seat)
    roll_black(play, seat)
    for watcher in play.state.players:
        play.leave_time_to_read(watcher, _PAUSES_TO_WATCH)


def roll_white(play: Play[State], seat: Seat) -> None:
    state = play.state
    player = state.players[seat]
    dice = play.throw(2)
    player.square = square = (player.square + sum(dice)) % state.box.outer_squares
    play.emit(WhiteRoll(seat, dice, square=square))
    state.turn.has_moved = True
    state.turn.white_owed = square in state.box.board.extra_rolls
    if square in state.box.board.services:
        play.book(SquareTransfer(seat, BANK, state.box.terms.service, Reason.SERVICE, square))
    elif square in state.premises:
        _consume(play, seat, square)


def _consume(play: Play[State], seat: Seat, square: int) -> None:
    business = play.state.premises[square].business
    if business and business.operator != seat:
        operator, due = business.operator, business.consumption
        play.book(SquareTransfer(seat, operator, due, Reason.CONSUMPTION, square, business.sector))
        play.state.tallies[seat].consumed += due
        play.state.tallies[operator].takings += due
        brands.pay_dividends(play, business)


def roll_black(play: Play[State], seat: Seat) -> None:
    track = play.state.box.board.money_track
    player = play.state.players[seat]
    play.state.turn.black_owed = False
    for _ in range(play.roll(seat)):
        player.money_square = (player.money_square + 1) % len(track)
        if track[player.money_square] is MoneySquare.SALARY:
            play.transfer(BANK, seat, play.state.box.terms.salary, Reason.SALARY)
    if track[player.money_square] in play.state.box.decks:
        _draw_card(play, seat, track[player.money_square])


def _draw_card(play: Play[State], seat: Seat, deck: MoneySquare) -> None:
    card = play.draws.choice(play.state.box.decks[deck])
    rival = None
    if card.to_rival:
        rival = play.draws.choice([other for other in play.state.playing() if other != seat])
    play.emit(CardDrawn(seat, deck, card.id, card.amount, rival))
    if deck is MoneySquare.CHANCE:
        winner = seat if rival is None else rival
        play.transfer(BANK, winner, card.amount, Reason.CARD)
        play.state.tallies[winner].luck += card.amount
    else:
        play.transfer(seat, BANK if rival is None else rival, card.amount, Reason.CARD)
