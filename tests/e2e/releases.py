"""The real releases, installed from this repository's history, and an evening played on each.

`python -m tests.e2e.releases` adds to `stored/` what each release leaves in each store after that
evening. It never replaces a file.
"""

import asyncio
import gzip
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import sysconfig
import tempfile
from contextlib import closing, contextmanager
from importlib.resources import files
from pathlib import Path

from tests.support.client import Api, new_id
from tests.support.packages import declare
from tests.support.party import Party
from tests.support.processes import Server
from tests.support.redis import RedisServer

ROOT = Path(__file__).parents[2]
STORED = Path(__file__).parent / "stored"
COMMITS = {"0.1.0": "d150f82", "0.2.0": "38cc319"}
STORES = ["sqlite", "redis"]
OPTIONS = {"franchises": {"rounds": 12}, "payday": {"months": 1}, "lost_luggage": {"rounds": 4}}
MOVES = {"franchises": 60, "payday": 20, "lost_luggage": 10}


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, **options).stdout


def install(release, folder):
    """Fills a folder with the `source`, its example `games`, and a `venv` that borrows ours."""
    source, venv, archive = folder / "source", folder / "venv", folder / "source.tar"
    run("git", "archive", "--prefix=source/", "-o", archive, COMMITS[release], cwd=ROOT)
    shutil.unpack_archive(archive, folder)
    run(sys.executable, "-c", "import hatch_build; hatch_build.generate_stubs()", cwd=source)
    # No page is opened here, so today's bundle spares building the release's.
    shutil.copytree(files("tablee_gateway") / "static", source / "gateway/tablee_gateway/static")
    run(sys.executable, "-m", "venv", "--without-pip", venv)
    (packages,) = venv.glob("lib/*/site-packages")
    options = ["--quiet", "--no-deps", "--no-build-isolation", "--no-compile", "--target", packages]
    environment = os.environ | {"HATCH_BUILD_NO_HOOKS": "true"}
    run(sys.executable, "-m", "pip", "install", *options, source, env=environment)
    if release != "0.1.0":
        shutil.copytree(source / "examples/lost_luggage", folder / "games")
        declare(folder / "games", "lost_luggage", lost_luggage="lost_luggage:GAME")
    (packages / "borrowed.pth").write_text(f"{sysconfig.get_path('purelib')}\n{folder / 'games'}\n")
    where = "import tablee_rules, tablee_session; print(tablee_rules, tablee_session)"
    assert run(venv / "bin/python", "-c", where, cwd=folder).count(bytes(packages)) == 2
    return folder


@contextmanager
def opened(store):
    """Gives the Redis, or None for SQLite."""
    if store == "sqlite":
        yield None
    else:
        with RedisServer() as redis:
            yield redis


async def evening(release, installed, folder, redis):
    """Plays on the release and stops it. Gives, by name, each table's tokens and what it showed."""
    program = [installed / "venv/bin/python", "-m", "tablee"]
    with Server(folder, program=program, away_seconds=1, **redis.settings if redis else {}) as old:
        async with Api(old.url) as api:
            makers = {**GAMES, **HOSTS}
            if release != "0.1.0":
                makers |= SINCE_0_2_0
            parties = await asyncio.gather(*(make(api) for make in makers.values()))
            noted = [await note(api, party) for party in parties]
            assert old.stop() == 0
    return dict(zip(makers, noted, strict=True))


def shown(party):
    commands = {
        str(seat): [action["command"] for action in phone.actions(seat)]
        for seat, phone in party.phones.items()
        if party.tv.table["status"] != "lobby"
    }
    names = {str(seat["seat"]): seat["name"] for seat in party.tv.table["seats"]}
    return {"version": party.tv.version, "view": party.tv.view, "names": names, "can": commands}


async def note(api, party):
    noted = {"code": party.code, "host_token": party.host_token, "tokens": party.tokens}
    if not party.tv.closed:
        noted["shown"] = shown(party)
        noted["record"] = await api.get(f"/api/tables/{party.code}/replay")
    return json.loads(json.dumps(noted))


def in_play(game):
    async def make(api):
        # No countdown, or the game would play on by itself before the table is stored.
        options = OPTIONS[game] | ({"answer_seconds": 0} if game == "payday" else {})
        party = await Party.started(api, game, players=3, options=options)
        await party.play(MOVES[game])
        return party

    return make


async def paused(api):
    party = await in_play("franchises")(api)
    await party.accepted(party.tv.order("pause"))
    return party


def finished(game):
    async def make(api):
        party = await in_play(game)(api)
        await party.finish()
        return party

    return make


async def lobby(api):
    return await Party.gather(api, "payday", options=OPTIONS["payday"])


async def hosted_on_a_phone(api, shared_screen=False, seats=(0,)):
    """A paused game. `phones[0]` is the host's only device, and holds those seats."""
    party = await Party.started(api, players=3, shared_screen=shared_screen)
    await party.accepted(party.tv.order("pause"))
    tokens = [party.tokens[seat] for seat in seats]
    host = await api.connect(party.code, *tokens, *([] if shared_screen else [party.host_token]))
    # The answer comes after the table has noted what this device holds.
    await host.order("pause")
    for screen in party.tv, party.phones[0]:
        await screen.socket.close()
    party.phones[0] = host
    return party


async def host_away(api, shared_screen=False):
    party = await hosted_on_a_phone(api, shared_screen)
    await party.phones[0].socket.close()
    await party.phones[1].until(lambda: party.phones[1].you["host"])
    return party


def seat_taken(shared_screen):
    async def make(api):
        party = await host_away(api, shared_screen)
        acting = party.phones[1]
        await acting.until(lambda: 0 in acting.presence["away"])
        await acting.order("move_seat", seat=0)
        claim = {"move_code": acting.you["moves"]["0"]["code"]}
        _, ticket = await api.post(f"/api/tables/{party.code}/claims", claim, new_id())
        party.tokens["new"] = ticket["token"]
        return party

    return make


async def creator_left(api):
    party = await hosted_on_a_phone(api)
    await party.phones[0].order("kick", seat=0)
    await party.phones[0].socket.close()
    await party.phones[1].until(lambda: party.phones[1].you["host"])
    return party


GAMES = {
    "franchises": in_play("franchises"),
    "payday": in_play("payday"),
    "paused": paused,
    "finished": finished("payday"),
    "lobby": lobby,
}
HOSTS = {
    "host away": host_away,
    "TV's host away": lambda api: host_away(api, shared_screen=True),
    "one computer": lambda api: hosted_on_a_phone(api, seats=(0, 1, 2)),
    "creator left": creator_left,
}
SINCE_0_2_0 = {
    "lost luggage": in_play("lost_luggage"),
    "finished lost luggage": finished("lost_luggage"),
    "seat taken": seat_taken(shared_screen=False),
    "TV's seat taken": seat_taken(shared_screen=True),
}


def dump(folder, redis):
    """All that the store holds, as JSON's types."""
    if redis:
        client, held = redis.client, {}
        for key in client.scan_iter():
            is_hash = client.type(key) == b"hash"
            pairs = client.hgetall(key).items() if is_hash else client.zscan_iter(key)
            # Latin-1 gives every byte a character.
            text = {k.decode(): v.decode("latin-1") if is_hash else v for k, v in pairs}
            held[key.decode()] = {"hash" if is_hash else "sorted set": text}
        return held
    with closing(sqlite3.connect(folder / "data/tablee.sqlite3")) as database:
        [schema] = database.execute("PRAGMA user_version").fetchone()
        return [*database.iterdump(), f"PRAGMA user_version = {schema};"]


def restore(held, folder, redis):
    if redis:
        for key, value in held.items():
            if fields := value.get("hash"):
                redis.client.hset(key, mapping={k: v.encode("latin-1") for k, v in fields.items()})
            else:
                redis.client.zadd(key, value["sorted set"])
            redis.client.expire(key, 3600)
    else:
        (folder / "data").mkdir()
        with closing(sqlite3.connect(folder / "data/tablee.sqlite3")) as database:
            database.executescript("\n".join(held))


def stored_by(release, store):
    return STORED / f"{release}-{store}.json.gz"


def add_what_is_missing(scratch):
    for release in COMMITS:
        if missing := [store for store in STORES if not stored_by(release, store).exists()]:
            installed = install(release, Path(tempfile.mkdtemp(dir=scratch)))
        for store in missing:
            folder = Path(tempfile.mkdtemp(dir=scratch))
            with opened(store) as redis:
                tables = asyncio.run(evening(release, installed, folder, redis))
                text = json.dumps({"tables": tables, "held": dump(folder, redis)}, indent=0)
            stored_by(release, store).write_bytes(gzip.compress(text.encode()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        add_what_is_missing(scratch)
