"""From a game's name as someone types it, to its title and the name of its package."""

import keyword
import re
import sys
import unicodedata
from importlib.metadata import distributions, entry_points
from importlib.util import find_spec

from tablee_rules.engine.limits import MAX_WORD_LENGTH
from tablee_runtime.settings import StartupError

# None of these means anything in a string of TOML or Python, in a message or in a path.
PUNCTUATION = "-_'’!?&.,:"
# The letters that Unicode does not split into a plain one and an accent.
_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d"})


def title_of(typed: str) -> str:
    """`my-game` gives "My game". A name with a space or a capital stays as it is."""
    title = " ".join(unicodedata.normalize("NFC", typed).split())
    if odd := [sign for sign in title if not (sign.isalnum() or sign in f" {PUNCTUATION}")]:
        raise StartupError(
            f"A game's name cannot hold {odd[0]!r}. Use letters, digits, spaces and {PUNCTUATION}"
        )
    if title.islower() and " " not in title:
        return re.sub("[-_]+", " ", title).strip().capitalize()
    return title


def package_of(title: str) -> str:
    """The name of the folder, of the Python package, and of the game in the protocol."""
    letters = unicodedata.normalize("NFKD", title.casefold()).translate(_LIGATURES)
    name = "_".join(re.findall("[a-z0-9]+", re.sub("[\u0300-\u036f]", "", letters)))
    if not name:
        raise StartupError(
            "A game's name needs a letter from A to Z, or a digit. "
            "You can give it any title afterwards, in its words."
        )
    if name[0].isdigit():
        name = f"game_{name}"
    if len(name) > MAX_WORD_LENGTH:
        raise StartupError(f"{name} is too long: a name has at most {MAX_WORD_LENGTH} characters.")
    return name


def check_free(name: str) -> None:
    if holder := _holder_of(name):
        raise StartupError(f"{name} is {holder}. Choose another name, such as my_{name}.")


def _holder_of(name: str) -> str | None:
    if keyword.iskeyword(name):
        return "a keyword of Python"
    if name in sys.stdlib_module_names or name == "test":
        return "a module of Python"
    if name in entry_points(group="tablee.games").names:
        return "an installed game"
    # The game would hide the module, or pip would replace the package. Its tests need pytest.
    if name == "pytest" or find_spec(name) or any(distributions(name=name)):
        return "the name of a Python package"
    return None
