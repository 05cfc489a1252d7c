import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.client import new_id
from tests.support.party import Party

BAD_AMOUNTS = [1.5, 100.0, True, "100", None, -100, 10**30, [100]]
COMMAND_TYPES = [
    *("roll_white", "buy_shares", "offer_business", "open_business", "deposit", "bid", "gamble"),
    *("kick", "reorder", "add_bot", "rematch", "stand_in", "move_seat", "take_back"),
]
FIELDS = ["amount", "symbol", "quantity", "limit", "square", "sector", "seat", "seats", "level"]

values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)
commands = values | st.builds(
    lambda kind, fields: {"type": kind, **fields},
    st.sampled_from(COMMAND_TYPES),
    st.dictionaries(st.sampled_from([*FIELDS, "game", "options"]), values, max_size=3),
)


def examples(strategy, count):
    drawn = []
    settings(max_examples=count)(given(strategy)(lambda example: drawn.append(example)))()
    return drawn


async def error_for(screen, text):
    earlier = len(screen.received("error"))
    await screen.socket.send_str(text)
    await screen.until(lambda: len(screen.received("error")) > earlier)
    return screen.received("error")[earlier]


@pytest.mark.parametrize(
    "text",
    [
        *("", "{", "[]", "7", "null", "{}", '{"type":"dance"}', '{"type":["command"]}'),
        '{"type":"hello","tokens":[]}',
        '{"type":"command"}',
        '{"type":"table","id":5,"id":"x","command":{"type":"start"}}',
        '{"type":"command","id":7,"seat":0,"version":4,"command":{"type":"roll_white"}}',
        '{"type":"command","id":"a","seat":false,"version":4,"command":{"type":"roll_white"}}',
        '{"type":"command","id":"a","seat":0,"version":4.5,"command":{"type":"roll_white"}}',
        '{"type":"command","id":"a","seat":0,"version":4,"command":{"type":"fly"}}',
        '{"type":"command","id":"a","seat":0,"version":4,"command":null}',
        '{"type":"table","id":"a","command":{"type":"add_bot","level":"genius"}}',
        '{"type":"table","id":"\\ud800","command":{"type":"start"}}',
        '{"type":"table","id":"' + "x" * 65 + '","command":{"type":"start"}}',
        '{"type":"command","id":"a","seat":0,"version":4,"command":'
        + "[" * 8000
        + "]" * 8000
        + "}",
    ],
    ids=lambda text: text[:70],
)
async def test_a_malformed_frame_is_a_bad_request_and_harms_nobody(api, text):
    party = await Party.started(api)
    assert (await error_for(party.phones[0], text))["code"] == "bad_request"
    assert (await party.accepted(party.phones[0].move(0, "roll_white")))["version"] == 5
    assert not party.tv.received("error")


@pytest.mark.parametrize(
    ("text", "frame_id"),
    [
        (r'{"type":"command","id":"a","seat":0,"version":4,"command":{"type":"\ud800"}}', "a"),
        (r'{"command":{"id":"inner","\udc00":1},"type":"table","id":"é"}', "é"),
        (r'{"type":"preview","id":"\ud800","seat":0,"commands":[]}', "\ud800"),
        ('{"type":"command","seat":NaN,"id":"a"}', "a"),
        ('{"type":1e999,"id":"a"}', "a"),
        ('{"type":"table","command":"\n","id":"a"}', "a"),
        (' { "id" : "a" , "type":"table","command":{"type":"sta', "a"),
        ('{"type":"table","id":"a","command":{"type":"start"}}}', "a"),
        ('{"type":"table","id":"a","command":' + "[" * 16_000, "a"),
        ('{"type":"table","id":7,"command":{"type":"start"}}', 7),
        (b'{"type":"table","id":"a","command":"\xff"}', "a"),
    ],
    ids=lambda value: ascii(value)[:60],
)
async def test_a_malformed_frame_gets_one_answer_by_its_id(api, text, frame_id):
    created = await api.create()
    greeted = await api.connect(created["code"], created["token"])
    ungreeted = await api.open(created["code"])
    for screen in (greeted, ungreeted):
        send = screen.socket.send_str if isinstance(text, str) else screen.socket.send_bytes
        await send(text)
    assert await ungreeted.close_code() == 4400
    assert (await greeted.order("shuffle"))["type"] == "ack"
    for screen in (greeted, ungreeted):
        errors = [(error.get("id"), error["code"]) for error in screen.received("error")]
        assert errors == [(frame_id, "bad_request")]


async def test_an_amount_of_the_wrong_kind_is_a_bad_request(api):
    party = await Party.started(api, "payday")
    for amount in BAD_AMOUNTS:
        answer = await party.phones[0].move(0, {"type": "deposit", "amount": amount})
        assert answer["code"] == "bad_request", amount
    assert (await api.connect(party.code)).view == party.tv.view


async def test_a_binary_frame_is_a_bad_request(api):
    screen = await api.connect((await api.create())["code"])
    await screen.socket.send_bytes(b'{"type":"ping"}')
    assert (await screen.until(lambda: screen.received("error")))[0]["code"] == "bad_request"


async def test_nobody_plays_another_seat(api):
    party = await Party.started(api)
    for screen in (party.tv, party.phones[1], await api.connect(party.code)):
        for seat in (0, 99, -1, 2**40):
            assert (await screen.move(seat, "roll_white"))["code"] == "forbidden"


async def test_a_wrong_token_is_forbidden_and_the_socket_goes_on_with_the_rest(api):
    party, other = await Party.started(api), await Party.gather(api)
    screen = await api.connect(party.code, other.host_token, party.tokens[0])
    assert [error["code"] for error in screen.received("error")] == ["forbidden"]
    assert (screen.you["host"], list(screen.you["seats"])) == (False, ["0"])


@pytest.mark.parametrize(
    "hello",
    [
        "nonsense",
        '{"type":"ping"}',
        '{"type":"hello","tokens":"a"}',
        '{"type":"hello","tokens":[1]}',
    ],
)
async def test_without_a_valid_hello_the_socket_is_closed(api, hello):
    screen = await api.open((await api.create())["code"])
    assert (await error_for(screen, hello))["code"] == "bad_request"
    assert await screen.close_code() == 4400


@pytest.mark.parametrize(
    "body",
    [
        *(b"", b"{", b"[]", b"\xff\xfe", b'{"game":"\xff"}', b"[" * 16_000, b'{"game":"chess"}'),
        b'{"game":"franchises","options":{"rounds":41}}',
        b'{"game":"franchises","options":{"round":12}}',
        b'{"game":"payday","options":{"months":true}}',
        b'{"game":"payday","options":[]}',
    ],
    ids=lambda body: str(body[:50]),
)
async def test_a_malformed_body_is_a_bad_request(api, body):
    status, error = await api.request("POST", "/api/tables", data=body)
    assert (status, error["code"]) == (400, "bad_request")


@pytest.fixture(scope="module")
def drawn():
    frames = st.tuples(st.sampled_from(["command", "table"]), commands, st.just(0) | values)
    return examples(frames, 300)


@pytest.mark.parametrize("game", ["franchises", "payday"])
async def test_generated_frames_each_get_one_answer_and_drop_no_neighbour(api, game, drawn):
    party = await Party.started(api, game)
    screen = await api.connect(party.code, party.host_token, party.tokens[0])
    for kind, command, seat in drawn:
        frame = {"type": kind, "id": new_id(), "seat": seat, "version": screen.version}
        before = len(screen.frames)
        await screen.socket.send_str(json.dumps(frame | {"command": command}))
        answers = lambda: [f for f in screen.frames[before:] if "id" in f or "message" in f]  # noqa: B023, E731
        assert (await screen.until(answers))[0].get("code") != "unavailable", command
    await party.phones[1].ping()
    assert len(party.screens) == 3


async def test_generated_bodies_never_cause_a_server_error(api):
    fields = st.sampled_from(["game", "options", "shared_screen", "name", "move_code"])
    options = st.dictionaries(st.sampled_from(["rounds", "months", "turn_seconds"]), values)
    bodies = values | st.dictionaries(fields, values | st.just("payday") | options)
    drawn = examples(bodies, 150)
    table = f"/api/tables/{(await api.create())['code']}"
    for body in drawn:
        for path in ("/api/tables", f"{table}/seats", f"{table}/claims"):
            assert (await api.post(path, body, new_id()))[0] < 500, body
