"""Whole games through the real services, with every frame and answer held to its schema."""

import asyncio
from random import Random

import pytest

from tablee.testing.evenings import options_at_random
from tablee_franchises import events
from tablee_proto.wire import frames as wire
from tablee_rules.engine import views
from tablee_rules.games import GAMES
from tablee_session.output import frames
from tests.simulation.test_scenarios import scenario
from tests.support.client import new_id
from tests.support.party import ROUTINE, Party, fill_in
from tests.wire.inspector import Inspector

SEATS = [0, 1, 2]
TURN_SECONDS = 60
# Long games with little money, which are played until the rarest events have been met.
RUINOUS = {
    "franchises": [{"starting_cash": cash, "salary": 0, "rounds": 40} for cash in (10_000, 30_000)],
    "payday": [{"starting_cash": 0, "salary": salary, "months": 12} for salary in (0, 1_500)],
}
MOST_RUINOUS_GAMES = 30
SELDOM_OFFERED = {"auction", "bid", "gamble", "repay"}
SELDOM_OFFERED |= {"create_brand", "upgrade", "pay_price", "go_bankrupt"}
COVERED = ("ServerFrame", "ClientFrame", "Event", "Action", "Preview")


async def ask(phone, kind, seat, **fields):
    return await phone.ask({"type": kind, "id": new_id(), "seat": seat, **fields})


def leaver(view):
    """A seat whose going tells something new: it has an auction or a brand to wind up."""
    if auction := view.get("auction"):
        return auction["seller"]
    return next((int(seat) for seat, own in view["players"].items() if own.get("brands")), None)


async def one_step(party, chance):
    view, luck = party.tv.view, chance.random()
    seat = chance.choice(view["waiting_for"] if luck < 0.7 else SEATS)
    phone = party.phones[seat]
    hand = phone.you["seats"][str(seat)]
    actions = [each for each in hand["actions"] if each["command"]["type"] != "resign"]
    seldom = [each for each in actions if each["command"]["type"] in SELDOM_OFFERED]
    if chance.random() < (0.05 if "auction" in view else 0.005) and leaver(view) is not None:
        await party.phones[leaver(view)].move(leaver(view), "resign")
    elif "undo" in hand and chance.random() < 0.1:
        await phone.move(seat, "undo")
    elif chance.random() < 0.05:
        commands = [fill_in(action, chance) for action in hand["actions"]]
        await ask(phone, "preview", seat, commands=[None, {"type": "undo"}, *commands])
    elif seldom and chance.random() < 0.7:
        await phone.move(seat, fill_in(chance.choice(seldom), chance))
    elif luck < 0.5:
        if hint := (await ask(phone, "hint", seat)).get("hint"):
            await phone.move(seat, hint["command"])
    elif actions:
        await phone.move(seat, fill_in(chance.choice(actions), chance))
    await party.settle()


async def interruptions(party):
    tv, phone = party.tv, party.phones[0]
    await tv.ping()
    await phone.react("wow", 0)
    await tv.react("bravo")
    await party.accepted(tv.order("pause"))
    assert (await ask(phone, "hint", 0))["type"] == "error"
    await party.accepted(tv.order("resume"))
    await asyncio.sleep(TURN_SECONDS + 1)
    await party.settle()


async def whole_game(api, game, options, chance, most_steps):
    party = await Party.started(api, game, 3, options=options | {"turn_seconds": TURN_SECONDS})
    await interruptions(party)
    steps = 0
    while "result" not in party.tv.view:
        steps += 1
        if steps == most_steps:
            await party.tv.order("last_round")
        if party.tv.view["waiting_for"]:
            await one_step(party, chance)
        else:
            await asyncio.sleep(1)
        if steps == 20:
            await api.get(f"/api/tables/{party.code}/market")
    for document in ("", "/story", "/replay", "/replay/updates"):
        status, _ = await api.get(f"/api/tables/{party.code}{document}")
        assert status == 200
    for screen in party.screens:
        await screen.socket.close()
        await screen.reader


@pytest.mark.parametrize("game", ["franchises", "payday"])
def test_whole_games_fit_their_schema_and_meet_all_that_it_declares(monkeypatch, game):
    @scenario
    async def play(cluster, api):
        chance, rules = Random(game), GAMES[game]
        planned = [{}, *rules.presets.values()]
        planned += [options_at_random(rules, chance, SEATS) for _ in range(2)]
        async with await Inspector.of(api, game) as inspector:

            def unmet():
                labels = {label for union in COVERED for label in inspector.own.unmet(union)}
                # La Bonne Paye has no market.
                return sorted(labels - {"QuotesFrame"} if game == "payday" else labels)

            for options in planned:
                await whole_game(inspector, game, options, chance, most_steps=250)
            for _ in range(MOST_RUINOUS_GAMES):
                if unmet():
                    await whole_game(inspector, game, chance.choice(RUINOUS[game]), chance, 600)
            assert unmet() == []

    play(monkeypatch)


@scenario
async def test_every_table_command_and_what_it_shows_fit_the_schema(cluster, api):
    async with await Inspector.of(api, "franchises") as inspector:
        party = await Party.gather(inspector, players=3, shared_screen=True)
        tv, phones = party.tv, party.phones

        async def order(screen, kind, **fields):
            await party.accepted(screen.order(kind, **fields))

        await order(tv, "add_bot", level="easy")
        await order(tv, "shuffle")
        await order(tv, "reorder", seats=[0, 1, 2, 3])
        await order(tv, "configure", options={"rounds": 5, "head_start_seats": [1]})
        await order(tv, "rename", seat=1, name="Zoé")
        await order(tv, "make_host", seat=1)
        await order(phones[1], "pick_colour", seat=1, colour=7)
        await order(tv, "set_pace", pace=200)
        for kind in ("lock", "unlock", "mute_reactions", "unmute_reactions"):
            await order(tv, kind)
        await order(tv, "start", tour=True)
        await order(phones[1], "skip_tour", seat=1)
        await order(tv, "skip_tour")
        await order(phones[0], "stand_in", seat=0)
        await tv.until(lambda: tv.view["turn"] == 1)
        await order(phones[0], "take_back", seat=0)
        assert "minded" in phones[0].you
        for kind in ("pause", "resume", "last_round"):
            await order(tv, kind)
        await order(phones[2], "move_seat", seat=2)
        claim = {"move_code": phones[2].you["moves"]["2"]["code"]}
        assert (await inspector.post(f"/api/tables/{party.code}/claims", claim, new_id()))[0] == 201
        await phones[2].until(lambda: phones[2].received("error"))
        await order(tv, "kick", seat=2)
        await party.finish()
        await order(tv, "configure", game="payday")
        assert tv.table["next"]["game"] == "payday"
        await order(tv, "rematch", game="franchises")
        for wrong in ({"type": "dance", "id": "x"}, {"type": "hint", "id": 7}, []):
            errors = len(tv.received("error"))
            await tv.send_unchecked(wrong)
            await tv.until(lambda errors=errors: len(tv.received("error")) > errors)
        hall = await Party.gather(inspector, hall={"id": "BCDFGH", "number": 1, "name": "5e B"})
        await hall.accepted(hall.tv.order("move_hall", move_code=new_id(), tables=[hall.code]))
        assert inspector.own.unmet("TableCommand") == []


def with_more(write, more):
    return lambda *parts: write(*parts)[:-1] + more + b"}"


def without_turn(whole_view):
    return lambda match: {k: v for k, v in whole_view(match).items() if k != "turn"}


def with_null(whole_view):
    return lambda match: whole_view(match) | {"deadline": None}


DRIFTS = {
    "an undeclared field": (frames, "update", with_more(frames.update, b',"took_ms":1')),
    "a missing field": (views, "whole_view", without_turn(views.whole_view)),
    "a null": (views, "whole_view", with_null(views.whole_view)),
    "a wrong type": (wire, "AckFrame", lambda name, _: {"type": "ack", "id": name, "version": "1"}),
    "an undeclared event": (
        "tablee_franchises.dice.WhiteRoll",
        lambda *_, **__: {"type": "x"},
    ),
    "an undeclared word": (
        "tablee_franchises.dice.Reason",
        type("R", (), dict.fromkeys(events.Reason.__members__, "x")),
    ),
}


@pytest.mark.parametrize("drift", DRIFTS)
def test_a_planted_drift_is_caught(monkeypatch, drift):
    @scenario
    async def play(cluster, api):
        async with await Inspector.of(api, "franchises") as inspector:
            monkeypatch.setattr(*DRIFTS[drift])
            party = await Party.started(inspector)
            await inspector.connect(party.code)
            await party.play(moves=30, only=ROUTINE)

    with pytest.raises(AssertionError, match=r"not a (ServerFrame|View)"):
        play(monkeypatch)
