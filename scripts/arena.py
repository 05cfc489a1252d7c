"""Measures one way of playing against another, over seeded games with the seats rotated.

    python -m scripts.arena --game franchises --preset tycoon --bot child --rivals hard
    python -m scripts.arena --bot examples/bot.py

A bot's move that the rules refuse stops the run. The exit status is 1 if a target is missed.
"""

import argparse
import json
import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from scripts.outside_bot import OutsideBot, load
from scripts.players import PLAYERS
from tablee.client import BotError
from tablee.in_process import START_MS, Ticker, next_to_move, seed_of
from tablee_franchises.events import Bankrupt
from tablee_proto.refusal import Refused
from tablee_proto.v1.market_pb2 import Exchange, Quotes
from tablee_rules.engine import Seat, Style, views, waking
from tablee_rules.engine.log import Entry, Signal
from tablee_rules.engine.match import Match
from tablee_rules.engine.prices import Prices
from tablee_rules.engine.result import Result
from tablee_rules.games import GAMES

RANDOM = "random"
# With four players and the default options.
HARD_MUST_WIN = {
    ("franchises", RANDOM): 0.85,
    ("franchises", Style.EASY): 0.40,
    ("payday", RANDOM): 0.50,
    ("payday", Style.EASY): 0.30,
}
DECISION_MS_AT_P99 = 5
# The commands that decide nothing.
IDLE = {"roll", "roll_white", "roll_black", "roll_all", "end_turn"}


@dataclass(frozen=True)
class MatchUp:
    game: str
    hero: str = Style.HARD
    rivals: str = Style.HARD
    players: int = 4
    options: Mapping[str, object] = field(default_factory=dict)
    gives_head_start: bool = False
    move_ms: int = 1_000


@dataclass
class Report:
    """What one game showed."""

    hero: Seat
    result: Result
    commands: Counter[str]
    out: list[Seat]
    # The CPU time of each of the hero's decisions.
    decisions: list[float]

    def win_of(self, seat: Seat) -> float:
        return self.result.winners.count(seat) / len(self.result.winners)

    def half_time_leader(self) -> Seat:
        history = self.result.history
        middle = (max(map(len, history.values())) - 1) // 2
        return max(history, key=lambda seat: history[seat][min(middle, len(history[seat]) - 1)])


def play(match_up: MatchUp, number: int) -> Report:
    seats = [Seat(seat) for seat in range(match_up.players)]
    hero = seats[number % len(seats)]
    head_start = {"head_start_seats": [hero]} if match_up.gives_head_start else {}
    options = json.dumps({**match_up.options, **head_start}).encode()
    match = Match.set_up(GAMES[match_up.game], options, seed_of(number), seats)
    match.play(Entry(0, now := START_MS, signal=Signal.START), Prices())
    ticker, chance = Ticker(), random.Random(number)
    names = {seat: match_up.hero if seat == hero else match_up.rivals for seat in seats}
    outside = {seat: OutsideBot(name) for seat, name in names.items() if name not in PLAYERS}
    if outside:
        # So that a bot that uses `random` plays the same game again.
        random.seed(number)
    # A seat that was consulted and chose to wait. It holds nobody up.
    silent = None
    commands: Counter[str] = Counter()
    out, decisions = [], []
    while match.common.result is None:
        now += match_up.move_ms
        views.describe_market(match, exchange := Exchange())
        quotes = ticker.quotes(exchange, now) or Quotes()
        prices = Prices(quotes.prices)
        if match.common.awaits_news and (news := waking.due_signal(match, 0, now, quotes.news)):
            match.play(news, prices)
        seat = next_to_move(match)
        if seat == silent:
            seat = match.waiting_for()[0]
        bot = outside.get(seat)
        started = time.thread_time()
        if bot:
            command = bot.choose(match, seat, prices)
        else:
            command = PLAYERS[names[seat]](match, seat, prices, chance)
        if seat == hero:
            decisions.append(time.thread_time() - started)
        silent = None if command else seat
        if command is None:
            continue
        try:
            entry = Entry(match.common.log_length, now, seat, command=command)
            events = match.play(entry, prices).events
        except Refused as refusal:
            # A command within an action's choices may still be refused, which changes nothing.
            if bot:
                bot.note_outcome(refusal)
            elif names[seat] != RANDOM:
                sys.exit(f"Game {number}: {command} was refused. {refusal}")
            continue
        if bot:
            bot.note_outcome(None)
        commands[command.tag] += 1
        out += [event.seat for event in events if isinstance(event, Bankrupt)]
    return Report(hero, match.common.result, commands, out, decisions)


def measure(match_up: MatchUp, numbers: range) -> bool:
    reports = []
    for number in numbers:
        try:
            reports.append(play(match_up, number))
        except BotError as error:
            again = f"--game {match_up.game} --rivals {match_up.rivals} --first-seed {number}"
            sys.exit(f"Game {number}: {error}\nTo play it again, add: {again} --games 1")
    wins = statistics.fmean(report.win_of(report.hero) for report in reports)
    margin = 1.96 * (wins * (1 - wins) / len(numbers)) ** 0.5
    decisions = [seconds for report in reports for seconds in report.decisions]
    # A bot that resigns at once makes too few decisions for a percentile.
    p99 = statistics.quantiles(decisions, n=100)[-1] if len(decisions) > 1 else sum(decisions)
    p99_ms = 1000 * p99
    is_standard = match_up == MatchUp(match_up.game, rivals=match_up.rivals)
    target = HARD_MUST_WIN.get((match_up.game, match_up.rivals), 0) if is_standard else 0
    met = wins >= target and (p99_ms < DECISION_MS_AT_P99 or match_up.hero not in PLAYERS)
    print(
        f"{match_up.game}: {match_up.hero} against {match_up.players - 1} {match_up.rivals} wins "
        f"{wins:.1%} ± {margin:.1%} of {len(numbers)} games (target {target:.0%}); "
        f"p99 decision {p99_ms:.2f} ms{'' if met else '  MISSED'}"
    )
    print(*(f"  {line}" for line in _describe(reports)), sep="\n", flush=True)
    return met


def _describe(reports: list[Report]) -> Iterable[str]:
    mean = statistics.fmean
    seats = reports[0].result.scores
    by_order = (f"{mean(report.win_of(seat) for report in reports):.1%}" for seat in seats)
    yield f"wins by playing order: {', '.join(by_order)}"
    leader = mean(report.win_of(report.half_time_leader()) for report in reports)
    yield f"the leader at half-time wins {leader:.1%}"
    anyone = mean(bool(report.out) for report in reports)
    hero = mean(report.hero in report.out for report in reports)
    yield f"someone goes bankrupt in {anyone:.1%} of games; the measured player in {hero:.1%}"
    idle = mean(sum(report.commands[kind] for kind in IDLE) for report in reports)
    total = mean(report.commands.total() for report in reports)
    yield f"{idle:.0f} of a game's {total:.0f} commands are only a roll or the end of a turn"


def _player(name: str) -> str:
    if name not in PLAYERS:
        try:
            load(name)
        except BotError as error:
            raise argparse.ArgumentTypeError(f"{error} Built in: {', '.join(PLAYERS)}.") from None
    return name


def main() -> None:
    players = f"{', '.join(PLAYERS)}, or your own, as file.py or module:function"
    parser = argparse.ArgumentParser(description="Measures one way of playing against another.")
    parser.add_argument("--game", choices=GAMES, help="default: each")
    parser.add_argument("--bot", type=_player, default=Style.HARD, help=f"{players}; default: hard")
    parser.add_argument("--rivals", type=_player, help="the same; default: random, then easy")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--preset", help="one of the game's, such as tycoon")
    parser.add_argument("--options", type=json.loads, default={}, help="house rules, as JSON")
    parser.add_argument("--head-start", action="store_true", help="gives it to --bot")
    parser.add_argument("--move-seconds", type=int, default=1, help="the market's time for a move")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--first-seed", type=int, default=0)
    given = parser.parse_args()
    met = []
    for name in [given.game] if given.game else GAMES:
        presets = GAMES[name].presets
        if given.preset and given.preset not in presets:
            parser.error(f"the presets of {name} are: {', '.join(presets) or 'none'}")
        options = {**presets.get(given.preset, {}), **given.options}
        for rivals in [given.rivals] if given.rivals else [RANDOM, Style.EASY]:
            move_ms = 1000 * given.move_seconds
            match_up = MatchUp(
                name, given.bot, rivals, given.players, options, given.head_start, move_ms
            )
            met.append(measure(match_up, range(given.first_seed, given.first_seed + given.games)))
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
