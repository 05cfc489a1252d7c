"""The metrics that all services share. No label takes a value that a client chooses."""

import asyncio
import time

from prometheus_client import Counter, Gauge, Histogram

SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)
LAG_SAMPLE_SECONDS = 0.5

HOP_SECONDS = Histogram(
    "tablee_hop_seconds", "Time that a batch takes at the next hop", ["hop"], buckets=SECONDS
)
BATCH_SIZE = Histogram(
    "tablee_batch_size", "Items sent at once", ["hop"], buckets=(1, 2, 4, 8, 16, 32, 64, 128, 256)
)
QUEUE_DEPTH = Gauge("tablee_queue_depth", "Items waiting for the next hop", ["hop"])
QUEUE_LIMIT = Gauge("tablee_queue_limit", "Items that may wait for the next hop", ["hop"])
REPLICAS_READY = Gauge("tablee_replicas_ready", "Replicas of a service that answer", ["peer"])
FAULTS = Counter("tablee_faults_total", "Exceptions that are our own fault")
LOOP_LAG = Histogram(
    "tablee_event_loop_lag_seconds", "How late the event loop runs a timer", buckets=SECONDS
)


async def sample_loop_lag() -> None:
    while True:
        due = time.monotonic() + LAG_SAMPLE_SECONDS
        await asyncio.sleep(LAG_SAMPLE_SECONDS)
        LOOP_LAG.observe(max(0.0, time.monotonic() - due))
