"""The tests that every game must pass."""

from games.payday.tests.trial import TRIAL
from tablee.testing import suite_for

TestPayday = suite_for(TRIAL)
