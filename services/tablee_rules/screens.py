"""Reads the folder `screens/` of a game's package, and nothing outside it."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from tablee_proto.game_files import media_type_of

MEBIBYTE = 2**20
# Each rules replica holds them in memory, and a file travels to a gateway in one message.
MAX_FILE_BYTES = 4 * MEBIBYTE
MAX_FOLDER_BYTES = 32 * MEBIBYTE
# Far more than any game draws, and far fewer than a stray `node_modules`.
MAX_FILES = 1_000


class Unusable(Exception):
    """Says why the game must do with the plain screens."""


def read_screens(package: Path) -> tuple[dict[str, bytes], list[str]]:
    """By path, the files to serve. Then the paths of the others: links, and other kinds of file."""
    folder = package.resolve() / "screens"
    if _is_link(folder):
        raise Unusable("screens/ is a link, and links are not followed")
    try:
        return _read(folder)
    except OSError as error:
        raise Unusable(f"cannot read {error.filename}: {error.strerror}") from None


def _read(folder: Path) -> tuple[dict[str, bytes], list[str]]:
    found = list(islice(_below(folder), MAX_FILES + 1))
    if len(found) > MAX_FILES:
        raise Unusable(f"screens/ has more than {MAX_FILES} files")
    served, left_out, room = {}, [], MAX_FOLDER_BYTES
    for file in found:
        path = file.relative_to(folder).as_posix()
        if _is_link(file) or not (file.is_file() and path.isprintable() and media_type_of(path)):
            left_out.append(path)
            continue
        size = file.stat().st_size
        if size > MAX_FILE_BYTES:
            raise Unusable(f"screens/{path} is larger than {MAX_FILE_BYTES // MEBIBYTE} MiB")
        if (room := room - size) < 0:
            raise Unusable(f"screens/ is larger than {MAX_FOLDER_BYTES // MEBIBYTE} MiB")
        served[path] = file.read_bytes()
    if "main.js" not in served:
        raise Unusable("screens/main.js is " + ("a link" if "main.js" in left_out else "missing"))
    return served, left_out


def _below(folder: Path) -> Iterator[Path]:
    """What the folder holds at any depth, less what is hidden. It follows no link."""
    for entry in sorted(folder.iterdir()):
        if entry.name.startswith("."):
            continue
        if not _is_link(entry) and entry.is_dir():
            yield from _below(entry)
        else:
            yield entry


def _is_link(path: Path) -> bool:
    """For a path whose parent is resolved. The second test finds Windows's junctions."""
    return path.is_symlink() or path.resolve() != path
