"""A short seeded chaos run. The times to resume are the long run's business."""

import random

import pytest

from tests.chaos.faults import ANYWHERE, OF_REDIS, deal
from tests.chaos.run import Report, run

TABLES = 6


# A second failover waits long for the first to heal. The store's own tests have the other three.
@pytest.mark.parametrize(
    ("mode", "kinds"),
    [("single", ANYWHERE + OF_REDIS["single"]), ("sentinel", OF_REDIS["sentinel"][:1])],
)
async def test_no_move_is_lost_or_doubled_through_the_faults(mode, kinds, tmp_path):
    faults = random.Random(1).sample(kinds, len(kinds))
    report = Report()
    await run(report, tmp_path, mode, faults, TABLES, seed=1)
    assert report.breaches == []
    assert report.faults_logged == []
    assert report.seconds_to_resume.keys() == set(kinds)
    assert report.totals["records verified"] >= TABLES
    assert report.totals["moves acknowledged"] > TABLES * len(faults)


def test_a_seed_fixes_the_faults_and_deals_every_kind():
    faults = deal("single", 9, random.Random(7))
    assert faults == deal("single", 9, random.Random(7)) != deal("single", 9, random.Random(8))
    assert set(faults) == {*ANYWHERE, *OF_REDIS["single"]}
