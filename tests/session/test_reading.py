"""The story and previews, which change nothing."""

import pytest

from tablee_proto.wire.requests import MAX_PREVIEWS
from tablee_session.limits import STORY_PAGE
from tests.support.client import new_id
from tests.support.party import Party


async def test_the_story_is_every_event_that_the_screens_were_sent_in_pages(api):
    party = await Party.gather(api, players=4, options={"rounds": 30})
    path = f"/api/tables/{party.code}/story"
    assert await api.get(path) == (200, {"game": 0, "first": 0, "entries": []})
    await party.accepted(party.tv.order("start"))
    await party.play(moves=STORY_PAGE + 60)

    latest = (await api.get(path))[1]
    oldest = (await api.get(f"{path}?before={latest['first']}"))[1]
    assert (len(latest["entries"]), oldest["first"]) == (STORY_PAGE, 0)
    told = [(entry["version"], entry["events"]) for entry in oldest["entries"] + latest["entries"]]
    assert told == [(u["version"], u["events"]) for u in party.tv.received("update") if u["events"]]


async def test_a_rematch_starts_a_new_story(api):
    party = await Party.started(api)
    await party.end_by_resigning()
    version = (await party.accepted(party.tv.order("rematch")))["version"]
    story = (await api.get(f"/api/tables/{party.code}/story"))[1]
    assert (story["game"], [entry["version"] for entry in story["entries"]]) == (2, [version])


@pytest.mark.parametrize("before", ["-1", "x", "", "1" * 30, "٣"])
async def test_a_position_that_is_no_number_is_refused(api, before):
    code = (await api.create())["code"]
    status, error = await api.get(f"/api/tables/{code}/story?before={before}")
    assert (status, error["code"]) == (400, "bad_request")


async def test_a_preview_is_for_ones_own_seat_and_stores_nothing(api):
    party = await Party.started(api, "payday")
    phone, version = party.phones[0], party.tv.version

    def preview(screen, *commands):
        return screen.ask({"type": "preview", "id": new_id(), "seat": 0, "commands": commands})

    answer = await preview(phone, {"type": "deposit", "amount": 200}, {"type": "nonsense"})
    assert (answer["type"], answer["version"], len(answer["previews"])) == ("previews", version, 2)
    assert (await api.connect(party.code)).version == version
    for stranger in (party.tv, party.phones[1]):
        assert (await preview(stranger, {"type": "roll"}))["code"] == "forbidden"
    assert (await preview(phone, *[{"type": "roll"}] * (MAX_PREVIEWS + 1)))["code"] == "bad_request"


async def test_a_hint_is_for_ones_own_seat_and_stores_nothing(api):
    party = await Party.started(api)
    version = party.tv.version

    def ask(screen, seat):
        return screen.ask({"type": "hint", "id": new_id(), "seat": seat})

    answer = await ask(party.phones[0], 0)
    assert (answer["type"], answer["version"]) == ("hint", version)
    assert answer["hint"]["reason"] == "must_roll"
    for stranger in party.tv, party.phones[1]:
        assert (await ask(stranger, 0))["code"] == "forbidden"
    assert (await ask(party.phones[1], 1))["code"] == "not_your_turn"
    played = await party.accepted(party.phones[0].move(0, answer["hint"]["command"]))
    assert played["version"] == version + 1
