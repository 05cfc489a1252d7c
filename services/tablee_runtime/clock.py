"""The wall clock, which replicas are assumed to agree on to within a second."""

import time


def now_ms() -> int:
    return time.time_ns() // 1_000_000
