"""What the tests of every game are told of the built-in ones, and of the toy."""

from games.franchises.tests import trial as franchises
from games.payday.tests import trial as payday
from tablee.testing import Trial, evenings
from tests.rules.toy import TOY, ToyRoom

TRIALS = {"franchises": franchises.TRIAL, "payday": payday.TRIAL}
TOY_TRIAL = Trial(
    TOY,
    short={"rounds": 4},
    reveals=lambda *_: False,
    room_type=lambda _, drivers, seed, **options: ToyRoom(*drivers.values(), seed=seed, **options),
)


def evening(name, seed):
    return evenings.evening(TRIALS[name], seed)
