"""The tests that every game must pass."""

from games.franchises.tests.trial import TRIAL
from tablee.testing import suite_for

TestFranchises = suite_for(TRIAL)
