"""Checks each message, and says what to change."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import cache

from tablee.proofreading.vocabulary import FAMILIES, Vocabulary, split
from tablee_rules.messages import Message, parse_message, values_in

Words = Mapping[str, Mapping[str, str]]

_PLURAL_FORM = re.compile(r"zero|one|two|few|many|other|=\d+")
# How alike two names must be, from 0 to 1, for one to be taken for a slip of the other.
_ALIKE = 0.7
_MOST_LISTED = 15


class Proofreader:
    """Finds only what is sure to be wrong, since own screens may read any key with any value."""

    def __init__(self, vocabulary: Vocabulary, words: Words) -> None:
        self._has_own_screens = vocabulary.game.has_own_screens
        self._words = words
        self._vocabulary = vocabulary
        self._spelling = self._vocabulary.spelling

    def slips(self) -> Iterator[tuple[str, str, str]]:
        """Each with its language and its key."""
        for language, messages in self._words.items():
            for key, text in messages.items():
                for fault in self._faults_of(key, text, messages):
                    yield language, key, f"`{key}` {fault}".rstrip()

    def _faults_of(self, key: str, text: str, beside: Collection[str]) -> Iterator[str]:
        try:
            message = _parsed(text)
        except SyntaxError as error:
            yield (
                f"is not valid ICU: {error}. Write a value as `{{seat}}`, and a plural as "
                "`{count, plural, one {# card} other {# cards}}`."
            )
            return
        for form in _plural_forms(message):
            if not _PLURAL_FORM.fullmatch(form):
                yield f"has the plural form `{form}`. Write `one`, `other`, or a number as `=0`."
        family = key.partition(".")[0]
        if self._has_own_screens and not (family in FAMILIES and self._is_left_to_the_app(family)):
            yield from self._faults_for_own_screens(key, text, beside)
        elif (given := self._vocabulary.values_of(key)) is None:
            yield f"is never shown. {self._advice_on(key)}"
        else:
            for value in sorted(values_in(message) - set(given)):
                yield f"is given no `{{{value}}}`. {_advice_on_value(value, given)}"

    def _is_left_to_the_app(self, family: str) -> bool:
        return bool(self._spelling.screens) and not self._spelling.screens_quote(family)

    def _faults_for_own_screens(
        self, key: str, text: str, beside: Collection[str]
    ) -> Iterator[str]:
        spelling, is_built = self._spelling, bool(self._spelling.screens)
        given = self._vocabulary.values_of(key)
        if is_built and given is None and not all(map(spelling.has, key.split("."))):
            known = [*self._keys_like(key), *(one for own in self._words.values() for one in own)]
            known += spelling.quoted_keys
            if meant := _closest(key, (one for one in known if one not in beside), 0.85):
                yield f"is never shown. Did you mean `{meant}`?"
        for value in sorted(_values(text) - set(given or ())):
            lacking = {
                language: _values(own[key])
                for language, own in self._words.items()
                if key in own and value not in _values(own[key])
            }
            likely = {*(given or ()), *(one for values in lacking.values() for one in values)}
            if is_built and not spelling.has(value):
                meant = _closest(value, likely) or _closest(value, spelling.names)
                advice = f"Did you mean `{{{meant}}}`?" if meant else "Have the screens pass it."
                yield f"is given no `{{{value}}}`: nothing in the package spells that. {advice}"
            # A value that only chooses a form may be needed by one language's grammar alone.
            elif lacking and not re.search(rf"{{\s*{re.escape(value)}\s*,\s*(plural|select)", text):
                files = " and ".join(f"words/{language}.toml" for language in lacking)
                yield f"shows `{{{value}}}`, which it lacks in {files}. Make them agree."

    def _keys_like(self, key: str) -> list[str]:
        """The app's keys of the likeliest family, with the name that is most like this one's."""
        first, _, rest = key.partition(".")
        family = _closest(first, FAMILIES)
        if family is None:
            return []
        names = [rest.partition(".")[0]]
        if family != "rules":
            names = get_close_matches(names[0], self._vocabulary.names_of(family), 1, _ALIKE)
        return [f"{family}.{one}{end}".rstrip(".") for one in names for end in FAMILIES[family]]

    def _advice_on(self, key: str) -> str:
        parts, vocabulary = key.split("."), self._vocabulary
        for start in range(1, len(parts)):
            if vocabulary.values_of(alone := ".".join(parts[start:])) is not None:
                return f"If you meant `{alone}`, move it above the file's first `[table]`."
        if meant := _closest(key, set(self._keys_like(key)) - {key}):
            return f"Did you mean `{meant}`?"
        if parts[0] not in FAMILIES:
            return f"A key starts with one of: {', '.join(sorted(FAMILIES))}."
        if parts[0] == "rules":
            return "A section of the manual is `rules.ID.title` and `rules.ID.text`."
        if names := vocabulary.declared.get(parts[0]):
            keys = (f"{parts[0]}.{name}".rstrip(".") for name in names)
            return f"Remove it, or use one of: {', '.join(keys)}."
        return f"Remove it: the rules never spell `{split(key)[1]}`."


def _advice_on_value(value: str, given: Collection[str]) -> str:
    meant = _closest(value, given)
    guess = f"Did you mean `{{{meant}}}`? " if meant else ""
    if len(given) > _MOST_LISTED:
        return guess
    return f"{guess}Its values are: {', '.join(sorted(given))}." if given else "It has no values."


def _closest(name: str, known: Iterable[str], alike: float = _ALIKE) -> str | None:
    return next(iter(get_close_matches(name, known, 1, alike)), None)


@cache
def _parsed(text: str) -> Message:
    """The workbench proofreads at each save, and parsing is most of the work."""
    return parse_message(text)


def _values(text: str) -> set[str]:
    try:
        return values_in(_parsed(text))
    except SyntaxError:
        return set()


def _plural_forms(message: Message) -> Iterator[str]:
    for node in () if isinstance(message, str) else message:
        options = node.get("options", {})
        yield from options if "pluralType" in node else ()
        for inner in node.get("children", ""), *(option["value"] for option in options.values()):
            yield from _plural_forms(inner)
