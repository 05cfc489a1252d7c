"""What the rules service and the gateway agree on about a game's files."""

from pathlib import PurePosixPath

# Hexadecimal digits of the hash that names a version of a game's files.
DIGEST_LENGTH = 16

# The only kinds of file that are served. None is a page, which could pass for one of ours.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".gif": "image/gif",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mp3": "audio/mpeg",
    ".ogg": "audio/ogg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wav": "audio/wav",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
SUFFIXES = tuple(_MEDIA_TYPES)


def media_type_of(path: str) -> str | None:
    return _MEDIA_TYPES.get(PurePosixPath(path).suffix.lower())


def address_of(game: str, digest: str) -> str:
    """Where this version's files are, from the site's root."""
    return f"assets/games/{game}/{digest}/"
