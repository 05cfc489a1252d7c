"""Codes that people read aloud and type. With no vowel, they spell no word."""

import re
import unicodedata

from tablee_proto.refusal import Code, Refused

ALPHABET = "BCDFGHJKLMNPQRSTVWXZ"
LENGTH = 6

_CODE = re.compile(f"[{ALPHABET}]{{{LENGTH}}}")
_SEPARATORS = re.compile(r"[\s\-\u2010-\u2015]")


def read_code(typed: str) -> str | None:
    """The code that was meant, whatever the case, spaces and hyphens; None if it cannot be one."""
    code = _SEPARATORS.sub("", unicodedata.normalize("NFKC", typed)).upper()
    return code if _CODE.fullmatch(code) else None


def require_code(typed: str) -> str:
    code = read_code(typed)
    if code is None:
        raise Refused(Code.NO_SUCH_TABLE, f"a table's code is {LENGTH} letters from {ALPHABET}")
    return code


def code_from(entropy: bytes) -> str:
    number = int.from_bytes(entropy)
    return "".join(ALPHABET[number // len(ALPHABET) ** n % len(ALPHABET)] for n in range(LENGTH))
