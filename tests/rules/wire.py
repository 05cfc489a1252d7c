"""Reading what the rules send, as a client would."""

import json
from contextlib import contextmanager

import pytest

from tablee_proto.refusal import Refused
from tablee_rules.engine import steps


def merge(target, patch):
    """RFC 7386."""
    if not isinstance(patch, dict):
        return patch
    merged = dict(target) if isinstance(target, dict) else {}
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = merge(merged.get(key), value)
    return merged


def view(room):
    return json.loads(steps.show(room.game, room.outcome.state).view)


def actions(room, seat):
    return json.loads(room.outcome.private_views[seat])["actions"]


def event_types(outcome):
    return [event["type"] for event in json.loads(outcome.events)]


def logged(outcome):
    return json.loads(outcome.log_entry)


@contextmanager
def refused(code, match=None):
    with pytest.raises(Refused, match=match) as caught:
        yield
    assert caught.value.code == code
