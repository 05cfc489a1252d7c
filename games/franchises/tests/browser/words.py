from pathlib import Path

from tablee_franchises import GAME
from tablee_rules.engine.plain import words_of

FOLDER = Path(__file__).parents[2] / "screens"
LANGUAGES = ("en", "fr")
WORDS = words_of(GAME)


def messages(language):
    return WORDS[language]
