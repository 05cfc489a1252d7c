"""A game's messages are ICU, and have keys and values that the screens know."""

from functools import cached_property

from tablee.proofreading.proofreader import Proofreader, Words
from tablee.proofreading.spelling import names_in
from tablee.proofreading.vocabulary import Values, Vocabulary
from tablee.testing.differences import fail
from tablee.testing.evenings import evening
from tablee.testing.hints import hints
from tablee.testing.trial import SEEDS, Checks, Trial
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import Struct, views
from tablee_rules.engine.common_view import CommonView
from tablee_rules.engine.plain import words_of


class PlayedVocabulary(Vocabulary):
    """It plays the game, to learn what the package's text cannot tell."""

    def __init__(self, trial: Trial) -> None:
        super().__init__(trial.game)
        self._trial = trial

    def _is_spelled(self, name: str) -> bool:
        return self.spelling.has(name) or names_in(name) <= self._names_met

    def _figures_of(self, reason: str) -> Values:
        return self._figures_met.get(reason, self.spelling.names)

    @cached_property
    def _names_met(self) -> set[str]:
        """Words may come from outside the package, such as from a dictionary."""
        sent = (
            text.decode()
            for seed in SEEDS
            for _, outcome in evening(self._trial, seed).history
            for text in (outcome.events, outcome.patch, *outcome.private_views.values())
        )
        return names_in(" ".join(sent))

    @cached_property
    def _figures_met(self) -> dict[str, set[str]]:
        figures: dict[str, set[str]] = {}
        for *_, hint in hints(self._trial):
            figures.setdefault(hint.get("reason"), set()).update(hint.get("figures", ()))
        return figures

    def _view_fields(self) -> Values:
        match = self._trial.room(dict.fromkeys(self._trial.seats(2), pb.DRIVER_PERSON)).match
        view = match.game.view(match.state)
        optional = view.__struct_encode_fields__ if isinstance(view, Struct) else ()
        return {*views.whole_view(match), *optional, *CommonView.__struct_encode_fields__}


def slips_in(words: Words, trial: Trial) -> list[str]:
    slips = Proofreader(PlayedVocabulary(trial), words).slips()
    return [f"words/{language}.toml: {slip}" for language, _, slip in slips]


class WordChecks(Checks):
    def test_every_message_can_be_shown(self) -> None:
        if slips := slips_in(words_of(self.trial.game), self.trial):
            fail("\n".join(["Some messages need a change:", *slips]))
