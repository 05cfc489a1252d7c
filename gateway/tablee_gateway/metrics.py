"""The gateway's metrics."""

from prometheus_client import Counter, Gauge, Histogram

from tablee_proto.refusal import Code
from tablee_runtime.metrics import SECONDS

SOCKETS = Gauge("tablee_sockets", "Open WebSockets")
MOVE_SECONDS = Histogram(
    "tablee_move_seconds", "From a client's frame to its answer", buckets=SECONDS
)
REFUSALS = Counter("tablee_refusals_total", "Frames and HTTP requests refused", ["code"])
SLOW_SOCKETS = Counter("tablee_slow_sockets_total", "Sockets closed for not reading")
REHOMED = Counter("tablee_rehomed_sockets_total", "Sockets moved to another session stream")

for _code in set(Code) - {Code.NEEDS_QUOTES}:
    REFUSALS.labels(_code)
