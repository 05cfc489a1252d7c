"""Times `tablee serve` from its launch to the line that says it is ready.

python -m benchmarks.startup
"""

import subprocess
import sys
import tempfile
import time

from tablee.supervisor import LOOPBACK, free_ports

LAUNCHES = 5


def seconds_to_ready() -> float:
    with tempfile.TemporaryDirectory() as folder:
        options = [f"--host={LOOPBACK}", f"--port={free_ports(1)[0]}", f"--data-dir={folder}"]
        started = time.perf_counter()
        command = [sys.executable, "-m", "tablee", "serve", *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
            assert server.stdout
            next(line for line in server.stdout if b"is ready" in line)
            elapsed = time.perf_counter() - started
            server.terminate()
            server.communicate()
    return elapsed


if __name__ == "__main__":
    print(*sorted(f"{seconds_to_ready():.2f} s" for _ in range(LAUNCHES)), sep=", ")
