"""Random paths that can be read at any tick without walking there.

The ticks are the leaves of a binary tree. The root's draw settles what happens over the whole
horizon, and each node's draw shares its span's outcome between its two halves: a Brownian bridge
for the diffusion, a coin for each jump. Reading a tick takes the draws on the way to its leaf.

A node's draw is SHAKE-128 of the path's secret key and the node's number, so that the draws behind
past prices give no hold on the others.
"""

import hashlib
import math
from collections.abc import Sequence
from functools import cache
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Counts = NDArray[np.uint8]

DEPTH = 13
# The longest game, 8 players for 40 rounds of 5 minutes a turn, ends by tick 6,400.
LAST_TICK = 2**DEPTH
# The rate of one lane's upward jumps, and also of its downward ones. Among 50 companies, one jumps
# every ten ticks.
JUMPS_A_TICK = 1 / 1024


class Positions(NamedTuple):
    """Where paths stand, by path and lane. The last axis of a count is (up, down)."""

    # A Brownian motion that gains a variance of 1 a tick.
    diffusion: Floats
    jumps_so_far: Counts
    jumps_now: Counts


def keyed_bytes(key: bytes, size: int) -> bytes:
    return hashlib.shake_128(key).digest(size)


def positions(keys: Sequence[bytes], ticks: Sequence[int], lanes: int) -> Positions:
    """Reads each key's path at its tick. A path has `lanes` independent lanes."""
    at = np.array(ticks, dtype=np.intp)
    draws = _draws(keys, _NODES[at].tolist(), lanes)
    diffusion = (_NORMALS[draws["normal"]] * _WEIGHTS[at][:, :, None]).sum(axis=1)

    # Each bit of a word follows one jump down the tree: 1 sends it to the later half.
    words = draws["jumps"]
    later = _IN_LATER_HALF[at][:, :, None, None]
    with_the_tick = ~(words ^ later)
    how_many = np.searchsorted(_POISSON_THRESHOLDS, words[:, 0])
    with_the_tick[:, 0] = _LOW_BITS[how_many * (at > 0)[:, None, None]]
    in_span = np.bitwise_and.accumulate(with_the_tick, axis=1)
    left_behind = np.bitwise_or.reduce(in_span[:, :-1] & (later & ~words)[:, 1:], axis=1)
    now = in_span[:, -1]
    return Positions(diffusion, np.bitwise_count(left_behind | now), np.bitwise_count(now))


def _draws(keys: Sequence[bytes], routes: list[list[int]], lanes: int) -> NDArray[np.void]:
    layout = _layout(lanes)
    names = [
        key + _NODE_NAMES[node] for key, route in zip(keys, routes, strict=True) for node in route
    ]
    # Neighbouring ticks, as in a chart, share most of their nodes.
    drawn = {name: keyed_bytes(name, layout.itemsize) for name in set(names)}
    joined = b"".join([drawn[name] for name in names])
    return np.frombuffer(joined, layout).reshape(len(keys), DEPTH + 1)


@cache
def _layout(lanes: int) -> np.dtype[np.void]:
    return np.dtype([("jumps", "<u4", (lanes, 2)), ("normal", "<u2", (lanes,))], align=True)


def _routes() -> tuple[NDArray[np.int64], Floats, NDArray[np.uint32]]:
    """For each tick: its nodes, their weights in the bridge, and which half of each it is in.

    Node 0 is the root; the others are numbered as in a heap. Tick t ends the span of leaf t - 1.
    """
    ticks = np.arange(LAST_TICK + 1)[:, None]
    leaves = np.maximum(ticks - 1, 0)
    spans = 2 ** np.arange(DEPTH, 0, -1)
    into_span = ticks - leaves // spans * spans
    root = np.zeros_like(ticks)
    tents = np.minimum(into_span, spans - into_span) / np.sqrt(spans)
    return (
        np.hstack([root, (LAST_TICK + leaves) // spans]),
        np.hstack([ticks / math.sqrt(LAST_TICK), tents]),
        np.hstack([root, into_span > spans // 2]).astype(np.uint32) * np.uint32(2**32 - 1),
    )


def _poisson_thresholds() -> NDArray[np.uint32]:
    """Turns 32 random bits into the number of jumps over the horizon, which fits a word's bits."""
    mean = JUMPS_A_TICK * LAST_TICK
    chances = [math.exp(-mean) * mean**count / math.factorial(count) for count in range(32)]
    return np.array(np.cumsum(chances) * (2**32 - 1), dtype=np.uint32)


def _normals() -> Floats:
    """Turns 16 random bits into a standard normal draw."""
    quantile = NormalDist().inv_cdf
    return np.array([quantile((rank + 0.5) / 2**16) for rank in range(2**16)])


_NODES, _WEIGHTS, _IN_LATER_HALF = _routes()
_NODE_NAMES = [node.to_bytes(2) for node in range(LAST_TICK)]
_POISSON_THRESHOLDS = _poisson_thresholds()
_NORMALS = _normals()
_LOW_BITS = np.array([2**count - 1 for count in range(33)], dtype=np.uint32)
