"""Holds more evenings than the tests do, and counts those in which each promise is broken."""

import argparse
import sys
from collections import Counter

from tablee_rules.games import GAMES
from tests.meetings.coverage import Coverage
from tests.meetings.evening import hold_evening
from tests.meetings.judging import Verdict
from tests.meetings.kitty import KITTY
from tests.meetings.whims import HOUSE_RULES

parser = argparse.ArgumentParser("python -m tests.meetings", description=__doc__)
parser.add_argument("--games", nargs="+", choices=HOUSE_RULES, default=list(HOUSE_RULES))
parser.add_argument("--first-seed", type=int, default=1_000)
parser.add_argument("--evenings", type=int, default=100, help="of each game")
arguments = parser.parse_args()

GAMES[KITTY.name] = KITTY
broken = Counter()
for game in arguments.games:
    coverage, verdict = Coverage(game), Verdict()
    for seed in range(arguments.first_seed, arguments.first_seed + arguments.evenings):
        verdict.judge(seed, hold_evening(seed, coverage))
    sent, counted = coverage.attempts.total(), coverage.accepted.total()
    print(f"{game}: {sent} frames, {counted} counted, {len(coverage.gaps())} cases not met")
    print(verdict)
    broken.update({promise: len(accounts) for promise, accounts in verdict.breaches().items()})
for promise, count in broken.most_common():
    print(f"Broken {count} times: {promise}")
sys.exit(bool(broken))
