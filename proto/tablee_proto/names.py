"""The names that players give to themselves and to their brands, in any script."""

import re
import unicodedata

from tablee_proto.refusal import Code, Refused

# Fits a player's card on the TV.
MAX_NAME_LENGTH = 24

_CONTROL_CATEGORIES = {"Cc", "Zl", "Zp"}
# These would reverse the text around the name.
_DIRECTION_CONTROLS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
# Spaces, and the direction marks that pasted text may come wrapped in.
_PAD = r"[\s\u200b\u200e\u200f\u202a-\u202d\u2066-\u2069\ufeff]"
_PADDING = re.compile(rf"^{_PAD}+|(?<!{_PAD}){_PAD}+$")
# Unicode's Default_Ignorable_Code_Point, which `unicodedata` does not offer.
_IGNORABLE = (
    r"\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    r"\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3\U0001d173-\U0001d17a"
    r"\U000e0000-\U000e0fff"
)
# Unicode classes these as letters, symbols or marks, but fonts draw nothing for them.
_BLANK = r"\u2800\ufffc\U00013441\U00013442\U00016fe4\U0001d159"
_UNSEEN = re.compile(rf"[\s{_IGNORABLE}{_BLANK}]")
# Regional flags are a black flag plus tag characters, which are invisible anywhere else.
_TAGGED_FLAGS = {
    "\U0001f3f4" + "".join(chr(0xE0000 + ord(c)) for c in f"{region}\x7f"): f"\U0001f3f4{region}"
    for region in ("gbeng", "gbsct", "gbwls")
}


def clean_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", _PADDING.sub("", typed))
    if len(name) > MAX_NAME_LENGTH:
        raise Refused(Code.BAD_REQUEST, f"a name has at most {MAX_NAME_LENGTH} characters")
    if all(unicodedata.category(c).startswith("M") for c in _seen(name)):
        raise Refused(Code.BAD_REQUEST, "a name has a character that can be seen")
    if any(
        unicodedata.category(c) in _CONTROL_CATEGORIES or c in _DIRECTION_CONTROLS for c in name
    ):
        raise Refused(Code.BAD_REQUEST, "a name has no control characters")
    return name


def likeness(name: str) -> str:
    """Equal for two names that a room could not tell apart."""
    for flag, spelt in _TAGGED_FLAGS.items():
        name = name.replace(flag, spelt)
    # What is unseen goes first, or it would keep an accent from its letter.
    folded = unicodedata.normalize("NFKC", _seen(name)).casefold()
    return unicodedata.normalize("NFKC", _seen(folded))


def _seen(text: str) -> str:
    return "".join(c for c in _UNSEEN.sub("", text) if unicodedata.category(c) != "Cf")
