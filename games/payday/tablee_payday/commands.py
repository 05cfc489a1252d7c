"""What a player can ask for."""

from enum import StrEnum, auto
from typing import Annotated

from tablee_rules.engine import Amount, Command, Word, shaped


class Bar(StrEnum):
    """Why a move is shown but not allowed, when money is not the reason."""

    TOO_LATE = auto()
    IN_DEBT = auto()
    PAYMENT_DUE = auto()
    SEALED_ANSWER = auto()
    SOLVENT = auto()


class Roll(Command, frozen=True):
    pass


class Pass(Command, frozen=True):
    pass


class Buy(Command, frozen=True):
    pass


class Sell(Command, frozen=True):
    card: Annotated[Word, shaped("CardId")]


class Borrow(Command, frozen=True):
    pass


class Repay(Command, frozen=True):
    loans: Amount


class EnterLottery(Command, frozen=True):
    number: Amount


class Auction(Command, frozen=True):
    card: Annotated[Word, shaped("CardId")]


class Bid(Command, frozen=True):
    amount: Amount


class Deposit(Command, frozen=True):
    any_time = True
    repeatable = True
    amount: Amount


class Withdraw(Command, frozen=True):
    any_time = True
    amount: Amount


class Gamble(Command, frozen=True):
    any_time = True
    amount: Amount


class Resign(Command, frozen=True):
    any_time = True
    final = True


Answer = Roll | Pass | Buy | Sell | Borrow | Repay | EnterLottery | Auction | Bid
AnyCommand = Answer | Deposit | Withdraw | Gamble | Resign

PASS = Pass.action()
