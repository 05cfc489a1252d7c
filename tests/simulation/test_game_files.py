"""A game's files on their way to a page, and a page's report that its screens gave way."""

import asyncio
import gzip
import tempfile
from itertools import pairwise
from pathlib import Path
from types import SimpleNamespace

import pytest
from structlog.testing import capture_logs
from yarl import URL

from tablee_gateway import limits
from tablee_gateway.file_cache import File, FileCache
from tablee_gateway.throttle import Throttle
from tablee_rules.game_files import files_of
from tablee_rules.games import GAMES
from tablee_rules.servicer import Servicer
from tests.rules.screened import MAIN, game_in, write_package
from tests.simulation.test_scenarios import restart, scenario

SOUND = bytes(range(256)) * 1000
FOR_GOOD = "max-age=31536000, immutable"
CLASS = 30
# The paths that the rules replicas were asked for. The empty one is the list of paths.
ASKED = []


def screened(**screens):
    """Gives the game, and the address of its files."""
    with tempfile.TemporaryDirectory() as folder:
        files = {f"screens/{name.replace('_', '.')}": body for name, body in screens.items()}
        game = game_in(write_package(Path(folder), files))
        return game, files_of(game).rulebook["files"]


async def install(cluster, monkeypatch, replica, game):
    """Restarts one rules replica with this game, and leaves the others as they are."""
    monkeypatch.setattr("tests.simulation.cluster.GAMES", GAMES | {game.name: game})
    await restart(cluster, replica, seconds=0)
    await asyncio.sleep(0.1)


async def fetch(api, path, method="GET", **headers):
    url = URL(f"{api.url}/{path}", encoded=True)
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    async with api.http.request(method, url, headers=named, auto_decompress=False) as answer:
        return answer.status, answer.headers, await answer.read()


async def statuses(api, paths):
    return [status for status, *_ in await asyncio.gather(*(fetch(api, path) for path in paths))]


async def listed(api):
    return {entry["game"]: entry["files"] for entry in (await api.get("/api/games"))[1]["games"]}


@pytest.fixture(autouse=True)
def limits_on_and_requests_noted(monkeypatch):
    """The limits' clock stands still, so that only their bursts count."""
    monkeypatch.setattr("tests.simulation.cluster.Throttle", lambda **_: Throttle(enforced=True))
    monkeypatch.setattr("tablee_gateway.throttle.time", SimpleNamespace(monotonic=lambda: 0))
    answer = Servicer.File
    monkeypatch.setattr(Servicer, "File", lambda *call: ASKED.append(call[1].path) or answer(*call))
    ASKED.clear()


@scenario
async def test_a_file_is_typed_compressed_and_kept_for_good(cluster, api, monkeypatch):
    game, files = screened(**{"tile_svg": "<svg/>", "un dé_wav": SOUND, "empty_css": ""})
    await install(cluster, monkeypatch, "rules0", game)
    assert (await listed(api))["screened"] == files

    status, headers, body = await fetch(api, f"{files}screens/main.js", Accept_Encoding="br, gzip")
    assert (status, body) == (200, gzip.compress(MAIN.encode(), 9, mtime=0))
    page = (await fetch(api, ""))[1]
    expected = {
        "Content-Type": "text/javascript; charset=utf-8",
        "Content-Encoding": "gzip",
        "Vary": "Accept-Encoding",
        "Cache-Control": FOR_GOOD,
        "X-Content-Type-Options": "nosniff",
        "Content-Security-Policy": page["Content-Security-Policy"],
    }
    assert {name: headers[name] for name in expected} == expected
    for path, kind, content in [
        ("screens/main.js", "text/javascript; charset=utf-8", MAIN.encode()),
        ("screens/tile.svg", "image/svg+xml", b"<svg/>"),
        ("screens/empty.css", "text/css; charset=utf-8", b""),
        ("screens/un%20d%C3%A9.wav", "audio/wav", SOUND),
        ("words/fr.json", "application/json", b'{"name":"Toy"}'),
    ]:
        status, headers, body = await fetch(api, files + path, Accept_Encoding="identity")
        assert (status, headers["Content-Type"], body) == (200, kind, content)

    sound = f"{files}screens/un%20d%C3%A9.wav"
    status, headers, body = await fetch(api, sound, "HEAD")
    assert (status, int(headers["Content-Length"]), body) == (200, len(SOUND), b"")
    for asked, first, last in ("0-1", 0, 1), ("5-99999", 5, 99_999), ("-3", 255_997, 255_999):
        status, headers, body = await fetch(api, sound, Range=f"bytes={asked}")
        assert (status, headers["Content-Range"]) == (206, f"bytes {first}-{last}/256000")
        assert body == SOUND[first : last + 1]
    for useless in "bytes=999999-", "pages=1":
        assert (await fetch(api, sound, Range=useless))[::2] == (200, SOUND)


@scenario
async def test_a_missing_file_and_an_outage_differ_and_neither_is_kept(cluster, api, monkeypatch):
    game, files = screened()
    main = f"{files}screens/main.js"

    async def answer(path):
        status, headers, _ = await fetch(api, path)
        return status, headers["Cache-Control"]

    assert await answer(main) == (404, "no-store")
    await install(cluster, monkeypatch, "rules0", game)
    assert await answer(main) == (200, FOR_GOOD)
    for path in (
        "",
        "screens/",
        "screens/no.js",
        "__init__.py",
        "screens/%2E%2E/plain.json",
        "%FF.js",
    ):
        assert await answer(files + path) == (404, "no-store")
    cluster.network.kill(cluster.processes["rules0"])
    assert await answer(f"{files}plain.json") == (503, "no-store")
    assert await answer(main) == (200, FOR_GOOD)
    await install(cluster, monkeypatch, "rules0", game)
    assert await answer(f"{files}plain.json") == (200, FOR_GOOD)


@scenario
async def test_made_up_addresses_are_limited_and_keep_nobody_from_a_real_file(
    cluster, api, monkeypatch
):
    game, files = screened()
    await install(cluster, monkeypatch, "rules0", game)
    burst = limits.UNLISTED_FILES.burst
    versions = [f"assets/games/screened/{number:016x}/plain.json" for number in range(burst + 5)]
    assert sorted(await statuses(api, versions)) == [404] * burst + [429] * 5
    assert len(ASKED) == burst

    ASKED.clear()
    real = ["screens/main.js", "words/en.json", "plain.json"]
    assert set(await statuses(api, [files + path for path in real] * CLASS)) == {200}
    assert set(await statuses(api, [f"{files}{number}.js" for number in range(9)])) == {404}
    assert sorted(ASKED) == sorted(["", *real])


@scenario(rules=3)
async def test_a_file_comes_from_the_one_replica_that_has_it_though_another_is_frozen(
    cluster, api, monkeypatch
):
    game, files = screened(**{f"{number}_png": "x" for number in range(12)})
    await install(cluster, monkeypatch, "rules1", game)
    assert set(await statuses(api, [f"{files}screens/{n}.png" for n in range(6)])) == {200}
    cluster.processes["rules0"].frozen = True
    assert set(await statuses(api, [f"{files}screens/{n}.png" for n in range(6, 12)])) == {200}
    # The frozen one might have it.
    assert await statuses(api, [f"assets/games/screened/{0:016}/plain.json"]) == [503]


@scenario
async def test_a_list_that_names_files_which_have_gone_is_not_given_again(
    cluster, api, monkeypatch
):
    versions = [screened(main_js=f"// {number}") for number in range(3)]
    await install(cluster, monkeypatch, "rules0", versions[0][0])
    for at, ((_, old), (game, new)) in enumerate(pairwise(versions)):
        assert (await listed(api))["screened"] == old
        # The gateway may know the old version's paths, or not.
        await statuses(api, [f"{old}plain.json"] * at)
        await install(cluster, monkeypatch, "rules0", game)
        assert (await listed(api))["screened"] == old
        assert await statuses(api, [f"{old}screens/main.js"]) == [404]
        assert (await listed(api))["screened"] == new


async def test_the_cache_drops_what_was_read_longest_ago():
    file, fetched = File(b"x" * 1000, b"y" * 100), []

    async def fetch(key):
        fetched.append(key)
        return file

    cache = FileCache(fetch, most_bytes=2 * file.size)
    for key in "abacab":
        assert await cache.read(key) == file
    assert fetched == list("abcb")


@scenario
async def test_a_pages_trouble_is_logged_as_text_within_limits(cluster, api):
    async def report(body, game="payday", **headers):
        path = f"/api/games/{game}/trouble"
        return (await api.request("POST", path, json=body, headers=headers))[0]

    detail = '"}\n{"event": "fault"' + "x" * 5_000
    with capture_logs() as logs:
        assert await report({"cause": "failed"}, Origin="http://elsewhere.example") == 403
        refused = [
            await report({"cause": "bored"}),
            await report({"cause": "failed", "detail": "x" * limits.MAX_MESSAGE_BYTES}),
            await report({"cause": "failed"}, game="chess"),
        ]
        assert refused == [400, 413, 404]
        left = limits.TROUBLES.burst - len(refused)
        trouble, browser = {"cause": "too_new", "detail": detail}, {"User-Agent": "Old TV"}
        assert [await report(trouble, **browser) for _ in range(left + 1)] == [200] * left + [429]
    line = {"event": "screens_gave_way", "log_level": "warning", "game": "payday"}
    line |= {"cause": "too_new", "detail": detail[:500], "browser": "Old TV"}
    assert [each for each in logs if each["event"] == "screens_gave_way"] == [line] * left
