"""A wall clock that a test can set, for the processes that it starts."""

import subprocess


class WallClock:
    """A process runs on it if its command begins with `prefix`. It follows within a second."""

    def __init__(self, folder, offset="+0"):
        self._file = folder / "clock"
        self.set(offset)
        ask = ["faketime", "-m", "now", "printenv", "LD_PRELOAD"]
        self.prefix = [
            "env",
            f"LD_PRELOAD={subprocess.check_output(ask, text=True).strip()}",
            f"FAKETIME_TIMESTAMP_FILE={self._file}",
            "FAKETIME_CACHE_DURATION=1",
            "FAKETIME_DONT_FAKE_MONOTONIC=1",
        ]

    def set(self, offset):
        """To so far from the true time, such as `-3d`."""
        draft = self._file.with_suffix(".new")
        draft.write_text(offset)
        draft.replace(self._file)
