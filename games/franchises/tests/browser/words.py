import json

from tests.browser.checks import WEB

FOLDER = WEB / "src" / "games" / "franchises"
LANGUAGES = ("en", "fr")


def messages(language):
    return json.loads((FOLDER / "locales" / f"{language}.json").read_text())
