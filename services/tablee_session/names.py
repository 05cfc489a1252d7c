"""Players' names, in any script."""

import unicodedata

from tablee_proto.refusal import Code, Refused
from tablee_session.limits import MAX_NAME_LENGTH

# One more than a table could have taken already. They read the same in French and English.
BOT_NAMES = ("Bip", "Turbo", "Pixel", "Gizmo", "Radar", "Volt", "Zigzag", "Quartz")

_CONTROL_CATEGORIES = {"Cc", "Zl", "Zp"}
# They would turn the text around the name backwards.
_DIRECTION_CONTROLS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def clean_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", typed.strip())
    if not likeness(name) or len(name) > MAX_NAME_LENGTH:
        raise Refused(Code.BAD_REQUEST, f"a name has 1 to {MAX_NAME_LENGTH} characters")
    if any(
        unicodedata.category(c) in _CONTROL_CATEGORIES or c in _DIRECTION_CONTROLS for c in name
    ):
        raise Refused(Code.BAD_REQUEST, "a name has no control characters")
    return name


def likeness(name: str) -> str:
    """Equal for two names that a room could not tell apart."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return " ".join("".join(c for c in folded if unicodedata.category(c) != "Cf").split())
