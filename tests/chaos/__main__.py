"""The chaos run: `python -m tests.chaos`. See docs/reliability.md."""

import argparse
import asyncio
import math
import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.chaos.checker import Breach
from tests.chaos.faults import deal
from tests.chaos.run import REDIS, Report, run

SHOWN = 10


def print_times(report):
    """Returns how many faults were over their limit."""
    print("\n| Fault | Times | Median, s | Worst, s | Limit, s | Over it |\n" + "|---" * 6 + "|")
    late = 0
    for fault, times in sorted(report.seconds_to_resume.items(), key=lambda it: it[0].name.lower()):
        over = sum(seconds > (fault.limit or math.inf) for seconds in times)
        late += over
        figures = f"{len(times)} | {statistics.median(times):.2f} | {max(times):.2f}"
        print(f"| {fault.name} | {figures} | {fault.limit or ''} | {over if fault.limit else ''} |")
    return late


def print_verdict(report):
    found = Counter(breach for breach, _ in report.breaches)
    counts = {
        "faults": sum(map(len, report.seconds_to_resume.values())),
        **report.totals,
        **{breach.value: found[breach] for breach in Breach},
        "exceptions logged": len(report.faults_logged),
    }
    print("", *(f"{count:>9,} {name}" for name, count in counts.items()), "", sep="\n")
    for breach, detail in report.breaches[:SHOWN]:
        print(f"{breach}: {detail}")
    for line in report.faults_logged[:SHOWN]:
        print(line)


def main():
    parser = argparse.ArgumentParser(
        "python -m tests.chaos",
        description="Exits with 1 if the promise was broken, and 3 if play only resumed late.",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    parser.add_argument("--seed", type=int, default=1, help="chooses the faults and the moves")
    parser.add_argument("--tables", type=int, default=50, help="playing at once")
    parser.add_argument("--faults", type=int, default=201, help="shared among the kinds of Redis")
    parser.add_argument("--redis", nargs="+", choices=REDIS, default=[*REDIS], help="in turn")
    options = parser.parse_args()

    report, started = Report(), time.monotonic()
    folder = Path(tempfile.mkdtemp(prefix="tablee-chaos-"))
    print(f"The services' logs are in {folder}.")
    for mode in options.redis:
        count = math.ceil(options.faults / len(options.redis))
        faults = deal(mode, count, random.Random(f"{options.seed} {mode}"))

        def show(fault, seconds, mode=mode):
            elapsed = time.monotonic() - started
            print(f"{elapsed:4.0f} s  {mode}: {fault.name}, resumed in {seconds:.2f} s", flush=True)

        asyncio.run(run(report, folder, mode, faults, options.tables, options.seed, show))
    late = print_times(report)
    print_verdict(report)
    return 1 if report.breaches or report.faults_logged else 3 if late else 0


if __name__ == "__main__":
    sys.exit(main())
