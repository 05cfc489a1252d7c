"""Loterie: everyone may pick a number, and the die is rolled until one comes up.

With the house rule `lottery_roll_off`, each throws for a number instead, and the highest wins.
"""

from tablee_payday.box import FACES
from tablee_payday.commands import PASS, EnterLottery
from tablee_payday.decisions import DrawLottery, ToEnter, ToRoll
from tablee_payday.dice import leave_time_to_watch
from tablee_payday.events import LotteryDrawn, LotteryEntered, LotteryOpened, Purpose, Reason
from tablee_payday.money import transfer
from tablee_payday.previews import EntryPreview
from tablee_payday.state import Lottery, State, ask
from tablee_rules.engine import BANK, Action, Play, Seat


def announce(play: Play[State], seat: Seat) -> None:
    state = play.state
    terms = state.box.figures.lottery
    state.lottery = Lottery(seat, terms.prize, {})
    play.emit(LotteryOpened(seat, terms.prize))
    if not state.box.figures.lottery_roll_off:
        for other in state.round_from(seat):
            if state.players[other].means >= terms.stake:
                ask(play, other, ToEnter())
    state.do_next(DrawLottery())


def free_numbers(state: State) -> list[int]:
    assert state.lottery
    return [face for face in FACES if face not in state.lottery.numbers]


def actions(state: State, seat: Seat) -> list[Action]:
    terms = state.box.figures.lottery
    assert state.lottery
    entry = EnterLottery.action(
        cost=terms.stake,
        affordable=state.players[seat].cash >= terms.stake,
        choices={"number": free_numbers(state)},
        preview=EntryPreview(jackpot=state.lottery.jackpot + terms.stake),
    )
    return [entry, PASS]


def enter(play: Play[State], seat: Seat, number: int) -> None:
    terms = play.state.box.figures.lottery
    lottery = play.state.lottery
    assert lottery
    lottery.numbers[number] = seat
    lottery.jackpot += terms.stake
    play.emit(LotteryEntered(seat, number, lottery.jackpot))
    transfer(play, seat, BANK, terms.stake, Reason.LOTTERY)


def cancel_entry(play: Play[State], seat: Seat) -> None:
    terms = play.state.box.figures.lottery
    lottery = play.state.lottery
    if lottery and seat in lottery.numbers.values():
        lottery.numbers = {n: owner for n, owner in lottery.numbers.items() if owner != seat}
        lottery.jackpot -= terms.stake
        transfer(play, BANK, seat, terms.stake, Reason.LOTTERY)


def draw(play: Play[State]) -> None:
    """Pays the number that has just come up, or else calls for another throw."""
    state, lottery = play.state, play.state.lottery
    assert lottery
    if state.box.figures.lottery_roll_off:
        _roll_off(play, lottery)
    elif not lottery.numbers:
        state.lottery = None
        play.emit(LotteryDrawn(0))
    elif lottery.throws and (number := lottery.throws[-1]) in lottery.numbers:
        _pay(play, lottery, number)
    else:
        _call_for_throw(play, _thrower(state, lottery))


def is_deserted(state: State) -> bool:
    """Whether the lottery needs entrants, and has none."""
    lottery = state.lottery
    return bool(lottery and not lottery.numbers and not state.box.figures.lottery_roll_off)


def _roll_off(play: Play[State], lottery: Lottery) -> None:
    """A number that is taken is thrown again, so nobody ties and nothing beats the top face."""
    numbered = lottery.numbers.values()
    to_throw = [seat for seat in play.state.round_from(lottery.seat) if seat not in numbered]
    if to_throw and max(FACES) not in lottery.numbers:
        _call_for_throw(play, to_throw[0])
    else:
        _pay(play, lottery, max(lottery.numbers))


def _pay(play: Play[State], lottery: Lottery, number: int) -> None:
    play.state.lottery, winner = None, lottery.numbers[number]
    play.emit(LotteryDrawn(lottery.jackpot, winner, number))
    transfer(play, BANK, winner, lottery.jackpot, Reason.LOTTERY)
    leave_time_to_watch(play)


def _call_for_throw(play: Play[State], thrower: Seat) -> None:
    if play.state.throws_by_hand(thrower):
        ask(play, thrower, ToRoll(Purpose.LOTTERY))
    else:
        throw(play, thrower)
    play.state.do_next(DrawLottery())


def _thrower(state: State, lottery: Lottery) -> Seat:
    """First whoever landed on the square, or the next player if they have resigned since.

    The die then goes round the entrants.
    """
    first, *others = state.round_from(lottery.seat)
    if not (lottery.throws and state.box.figures.players_throw):
        return first
    entrants = [seat for seat in (*others, first) if seat in lottery.numbers.values()]
    return entrants[(len(lottery.throws) - 1) % len(entrants)]


def throw(play: Play[State], seat: Seat) -> None:
    lottery = play.state.lottery
    assert lottery
    die = play.roll(seat, purpose=Purpose.LOTTERY)
    lottery.throws.append(die)
    if play.state.box.figures.lottery_roll_off and die not in lottery.numbers:
        enter(play, seat, die)
