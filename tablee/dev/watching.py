"""Notices saves by looking, which works with any editor, file system and system."""

import asyncio
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from tablee.dev.source import PROJECT_FILE, Source

LOOK_SECONDS = 0.1
# A save may be several writes and renames. It is over once nothing has changed for this long.
QUIET_SECONDS = 0.05
# What editors and tools leave beside the files that matter. Vim tries a folder with `4913`.
_LITTER = re.compile(
    r"[.#].*|.*[~#]|\d+|__pycache__|node_modules|.*___jb_\w+|sed\w{6}"
    r"|.*\.(sw[a-z]|tmp(\..*)?|bak|orig|crswap|kate-swp|log|pyc)",
    re.IGNORECASE,
)

Stamps = dict[str, tuple[int, int, int]]


def stamps_of(source: Source, helpers: list[Path]) -> Stamps:
    """`helpers` are the modules of other packages that the game imports."""
    stamps = {}
    beside = source.package.parent.glob("[!.#]*.py")
    helpers = [*helpers, *(file for file in beside if not file.name.startswith("test_"))]
    for file in (*files_in(source.package), source.folder / PROJECT_FILE, *helpers):
        # A file may go at any moment, as when an editor renames it.
        with suppress(OSError):
            if file.is_file():
                status = file.stat()
                stamps[str(file)] = status.st_mtime_ns, status.st_size, status.st_ino
    return stamps


def files_in(package: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(package):
        folders[:] = [name for name in folders if name.isdigit() or not _LITTER.fullmatch(name)]
        yield from (Path(folder, name) for name in names if not _LITTER.fullmatch(name))


class Watcher:
    def __init__(self, source: Source) -> None:
        self.source = source
        self._helpers: list[Path] = []
        self._seen = self._look()

    def add(self, helpers: list[Path]) -> None:
        if added := [file for file in helpers if file not in self._helpers]:
            self._helpers += added
            self._seen = self._look() | self._seen

    async def next_save(self) -> list[Path]:
        """The files that have changed since the last save."""
        while True:
            await asyncio.sleep(LOOK_SECONDS)
            earlier, latest = self._seen, await asyncio.to_thread(self._look)
            while latest != earlier:
                await asyncio.sleep(QUIET_SECONDS)
                earlier, latest = latest, await asyncio.to_thread(self._look)
            seen, self._seen = self._seen, latest
            if changed := [name for name in seen | latest if seen.get(name) != latest.get(name)]:
                return list(map(Path, sorted(changed)))

    def _look(self) -> Stamps:
        return stamps_of(self.source, self._helpers)
