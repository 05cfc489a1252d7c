"""A seed decides a whole game, a test can choose the rest, and the product has no such door."""

import tomllib
from importlib import import_module
from pathlib import Path

import pytest

from games.franchises.tests import position as franchises
from games.payday.tests import position as payday
from tablee.cli import COMMANDS
from tablee.in_process import seed_of
from tablee_rules.engine.draws import hash_of
from tablee_rules.engine.limits import MAX_RESTARTS_PER_TURN
from tests.stack import SeededParty
from tests.stack.rules import TAKE_POSITION
from tests.support.client import Api
from tests.support.processes import Server

ROOT = Path(__file__).parents[2]


def told(party):
    return [update["events"] for update in party.tv.received("update")]


@pytest.mark.parametrize("game", ["franchises", "payday"])
async def test_a_game_depends_on_its_seed_and_on_no_other_table(api, server, game):
    first, other, again = [
        await SeededParty.seated(api, server, game, seed=seed) for seed in (7, 8, 7)
    ]
    for party in other, again, first:
        await party.play(moves=30)
    assert told(first) == told(again) != told(other)


async def test_a_table_with_no_seed_of_its_own_has_the_servers_and_so_has_a_shuffle(api, server):
    orders = []
    for _ in range(2):
        server.reset(seed=5)
        party = await SeededParty.seated(api, server, "payday", "ABCDEF", start=False)
        await party.accepted(party.tv.order("shuffle"))
        await party.accepted(party.tv.order("start"))
        assert party.tv.view["seed_hash"] == hash_of(seed_of(5))
        orders.append([player["seat"] for player in party.tv.table["seats"]])
    assert orders[0] == orders[1] != sorted(orders[0])


async def test_play_goes_on_from_a_position_with_loaded_dice(api, server):
    position = payday.Position({"day": 8, "cash": 50}, top=["lighthouse"])
    party = await SeededParty.at(api, server, position)
    assert party.tv.view["players"] == position.view["players"]
    party.load_dice(4)
    await party.move(payday.ANNE, "roll")
    assert party.tv.view["pending"] == position.roll(4).view["pending"] != {}


async def test_the_market_stands_still_until_its_next_tick_is_asked_for(api, server):
    party = await SeededParty.at(api, server, franchises.Position())
    assert party.match.common.market.tick(now=2**50) == 0
    for _ in range(MAX_RESTARTS_PER_TURN + 1):
        await party.tick(ZEF=1_200)
    await party.move(franchises.ANA, "buy_shares", symbol="ZEF", quantity=10)
    await party.move(franchises.ANA, "buy_shares", symbol="ZPL", quantity=1)
    assert party.match.state.players[franchises.ANA].cash == franchises.START - 120 - 100


async def test_tablee_serve_has_no_door(tmp_path, monkeypatch):
    monkeypatch.setenv("TABLEE_SEED", "0")
    with Server(tmp_path) as server:
        async with Api(server.url) as api:
            first, second = [await SeededParty.seated(api, server, "payday") for _ in range(2)]
            assert first.tv.view["seed_hash"] != second.tv.view["seed_hash"]
            assert (await first.phones[0].move(0, TAKE_POSITION))["code"] == "bad_request"
            for seeded in {"seed": 0}, {"options": {"seed": 0}}:
                _, created = await api.post("/api/tables", {"game": "payday", **seeded})
                assert "token" not in created


def test_no_command_has_a_setting_for_the_door_and_nothing_that_ships_imports_it():
    for command in "serve", "gateway", "session", "rules", "market":
        settings = import_module(COMMANDS[command][0]).Settings.model_fields
        assert not [name for name in settings if "seed" in name or "door" in name]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    packages = project["tool"]["hatch"]["build"]["targets"]["wheel"]["packages"]
    shipped = [file for package in packages for file in (ROOT / package).rglob("*.py")]
    assert shipped
    assert not [file for file in shipped if "tests.stack" in file.read_text()]
