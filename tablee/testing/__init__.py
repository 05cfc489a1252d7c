"""The tests that every game must pass. docs/testing-a-game.md says what they check.

Only pytest files import this package, so a server does not need pytest.
"""

import pytest

# Before they are imported, so that a failed assertion shows its values.
pytest.register_assert_rewrite(
    *(f"{__name__}.{part}" for part in ("hints", "play", "previews", "repeats", "trial", "undo"))
)

from tablee.testing.basics import BasicChecks  # noqa: E402
from tablee.testing.hints import HintChecks  # noqa: E402
from tablee.testing.play import PlayChecks  # noqa: E402
from tablee.testing.previews import PreviewChecks  # noqa: E402
from tablee.testing.repeats import RepeatChecks  # noqa: E402
from tablee.testing.trial import Trial  # noqa: E402
from tablee.testing.undo import UndoChecks  # noqa: E402
from tablee.testing.words import WordChecks  # noqa: E402

__all__ = ["Trial", "suite_for"]


def suite_for(game_on_trial: Trial) -> type:
    """A class of tests. pytest finds it under any name that starts with `Test`."""

    # pytest runs the last base's tests first.
    class Suite(
        HintChecks, RepeatChecks, UndoChecks, PreviewChecks, PlayChecks, WordChecks, BasicChecks
    ):
        trial = game_on_trial

    return Suite
