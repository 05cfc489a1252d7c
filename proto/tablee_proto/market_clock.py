"""How a `MarketClock` is read, by the rules that set it and the session service that follows it."""

from tablee_proto.v1.market_pb2 import MarketClock

TICK_MS = 15_000


def elapsed_ms(clock: MarketClock, now_ms: int) -> int:
    return min(clock.elapsed_ms + max(0, now_ms - clock.wall_ms), clock.stops_at_ms)


def tick_at(clock: MarketClock, now_ms: int) -> int:
    return elapsed_ms(clock, now_ms) // TICK_MS


def is_closed(clock: MarketClock, now_ms: int) -> bool:
    return elapsed_ms(clock, now_ms) == clock.stops_at_ms


def next_change_in_ms(clock: MarketClock, now_ms: int) -> int:
    """The time until the next tick or the close, whichever is first; 0 once closed."""
    elapsed = elapsed_ms(clock, now_ms)
    return min(TICK_MS - elapsed % TICK_MS, clock.stops_at_ms - elapsed)
