"""The ways of playing that the arena compares: the bots, and players who stand for people."""

from collections.abc import Callable
from random import Random
from typing import Any

import msgspec

from tablee.in_process import any_but_resign
from tablee_franchises import commands
from tablee_rules.engine import Command, Seat, Style, waking
from tablee_rules.engine.hints import hint_for
from tablee_rules.engine.log import Entry
from tablee_rules.engine.match import Match
from tablee_rules.engine.prices import Prices

# Gives a seat's next command.
Player = Callable[[Match, Seat, Prices, Random], Command]


def bot(style: Style, *, sees_prices: bool = True) -> Player:
    def choose(match: Match, seat: Seat, prices: Prices, _: Random) -> Command:
        entry: Entry[Command] = waking.bot_entry(
            match, seat, style, prices if sees_prices else Prices(), 0, 0
        )
        assert entry.command
        return entry.command

    return choose


def at_random(match: Match, seat: Seat, _: Prices, random: Random) -> Command:
    return _command(match, any_but_resign(match.actions(seat), random))


def main_button(match: Match, seat: Seat, prices: Prices, _: Random) -> Command:
    """Presses the yellow button and nothing else."""
    command: Command = hint_for(match, seat, prices).command
    return command


def yes_to_everything(match: Match, seat: Seat, prices: Prices, random: Random) -> Command:
    """In Franchises, buys all that it can pay for, keeps to one sector, and never trades."""
    sectors = match.state.box.board.sectors
    return _eager(match, seat, prices, random, sectors[seat % len(sectors)])


def child(match: Match, seat: Seat, prices: Prices, random: Random) -> Command:
    """The same, but picks each shop's sector at random."""
    return _eager(match, seat, prices, random, random.choice(match.state.box.board.sectors))


def _eager(match: Match, seat: Seat, prices: Prices, random: Random, sector: str) -> Command:
    offered = {action.command["type"]: action for action in match.actions(seat)}
    if commands.OpenBusiness.tag in offered:
        return commands.OpenBusiness(sector)
    for kind in commands.Upgrade, commands.CreateBrand, commands.BuyPremises:
        if kind.tag in offered:
            return _command(match, offered[kind.tag].at_random(random))
    return bot(Style.CAUTIOUS)(match, seat, prices, random)


def _command(match: Match, fields: dict[str, Any]) -> Command:
    command: Command = msgspec.convert(fields, match.game.command_type)
    return command


PLAYERS: dict[str, Player] = {
    **{style: bot(style) for style in Style},
    "random": at_random,
    "hard_without_trading": bot(Style.HARD, sees_prices=False),
    "main_button": main_button,
    "yes_to_everything": yes_to_everything,
    "child": child,
}
