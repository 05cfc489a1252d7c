"""A package brings its screens, and the plain ones take over from those that cannot work."""

import asyncio
import json
import re
import shutil

import pytest

from tests.browser.authors.making import build_screens, run, tablee
from tests.browser.checks import WEB
from tests.browser.expecting import expect
from tests.browser.room import TV, button, go
from tests.support.admin import key_of
from tests.support.processes import wait_until

AS_THE_OLDEST_TV = "CSS.supports = () => false"
STAGE = """export const game = {
  Stage({ view }) { %s; return `Own board: ${Object.keys(view.holes)}`; }, %s
};"""
ON_DEMAND = """const { Stage } = game;
game.Stage = tablee.kit(1).onDemand(async () => ({ default: Stage }));"""
DUG = "if (view.holes.A1 !== undefined) throw new Error('tripped on A1')"


def logged(room, cause, words):
    def lines():
        found = [line for line in room.server.log.read_text().splitlines() if "gave_way" in line]
        return [json.loads(line) for line in found if words in line]

    assert [(line["game"], line["cause"]) for line in wait_until(lines)] == [("hand_made", cause)]
    room.faults.clear()


async def test_screens_built_from_typescript_play_in_new_and_old_browsers(room):
    party = await room.party("typed")
    phone = await room.phone(party, 0)
    tv = await room.tv(party, script=AS_THE_OLDEST_TV)
    await button(phone, "Typed").click()
    await expect(tv.locator(".typed-board")).to_have_text("Dug: A1")
    await expect(tv.locator(".typed-board")).to_have_css("color", "rgb(1, 2, 3)")
    await expect(tv.locator(".typed-board")).to_have_css("gap", "0px")
    await expect(tv.locator(".typed-board img")).to_have_js_property("naturalWidth", 9)
    # What the game leaves out comes from its words.
    await expect(tv.locator(".story")).to_contain_text("Léa")

    promised = re.search(r"KIT_NAMES =\s*`(.*?)`", read("toolchain/screens/kit.js"), re.DOTALL)
    assert set(await phone.evaluate("Object.keys(tablee.kit(1))")) == set(promised[1].split())


def read(file):
    return (WEB / file).read_text()


@pytest.mark.parametrize(
    ("source", "script", "cause", "words"),
    [
        ("tablee.kit(2)", None, "other_kit", "need kit 2"),
        ("export default {}", None, "failed", "exports none of"),
        ("a ?! b", AS_THE_OLDEST_TV, "too_new", "SyntaxError"),
        (STAGE % (DUG, "") + ON_DEMAND, None, "failed", "tripped on A1"),
        (STAGE % ("", "cue({ gems }) { if (gems >= 0) noCue(); }"), None, "failed", "noCue"),
    ],
    ids=["another kit", "no export", "too new", "a board that throws", "a cue that throws"],
)
async def test_screens_that_cannot_work_give_way_and_the_log_says_why(
    room, source, script, cause, words
):
    party = await room.party("hand_made")
    tv = await room.device(TV, script=script)
    answer = {"body": source, "content_type": "text/javascript"}
    await tv.route("**/hand_made/*/screens/main.js", lambda route: route.fulfill(**answer))
    # A stylesheet whose import fails is no reason to give way, or to wait.
    styles = {"body": '@import "missing.css";', "content_type": "text/css"}
    await tv.route("**/hand_made/*/screens/main.css", lambda route: route.fulfill(**styles))
    await tv.goto(f"/tv/{party.code}")
    await tv.locator(".stage").wait_for()
    await party.accepted(party.phones[0].move(0, {"type": "dig", "square": "A1"}))
    # A single mishap is forgiven.
    after_one = "Own board: A1" if words == "noCue" else "A1"
    await expect(tv.locator(".stage")).to_contain_text(after_one)
    await party.accepted(party.phones[1].move(1, {"type": "dig", "square": "B1"}))
    await expect(tv.locator("[data-field=holes]")).to_contain_text("B1")
    await expect(tv.locator(".big-screen")).to_contain_text("Hand Made")
    logged(room, cause, words)


async def test_the_operators_page_runs_no_screens_and_its_key_is_gone_before_any_run(room):
    await room.party("hand_made")
    key = key_of(room.server)
    page, asked = await room.device(TV), []
    page.on("request", lambda request: asked.append(request.url))
    await page.goto(f"/admin#key={key}")
    await expect(page.locator("main")).to_contain_text("Hand Made")
    assert [url for url in asked if "/screens/" in url] == []

    # Nor does it run those that arrive after the operator has turned back from the home page.
    asking, is_back = asyncio.Event(), asyncio.Event()

    async def answer_late(route):
        asking.set()
        await is_back.wait()
        await route.fulfill(body="", content_type="text/javascript")

    await page.route("**/screens/main.js", answer_late)
    await go(page, "/")
    await asking.wait()
    await go(page, "/admin")
    async with page.expect_event("requestfinished", lambda done: "/screens/" in done.url):
        is_back.set()
    await button(page, "Refresh").click()
    assert await page.evaluate("window.tablee") is None
    await page.unroute_all(behavior="wait")

    await go(page, "/")
    await page.locator(".game-art svg").first.wait_for()
    assert key not in await page.evaluate("JSON.stringify([sessionStorage, localStorage])")
    async with page.expect_event("load"):
        await go(page, "/admin")
    await page.locator("input[type=password]").wait_for()
    assert await page.evaluate("window.tablee") is None


async def test_open_pages_take_a_games_new_screens_once_the_server_has_them(room, workshop):
    party = await room.party("hand_made")
    tv = await room.tv(party, script=AS_THE_OLDEST_TV)
    screens = workshop / "hand_made/hand_made/screens"
    with (screens / "main.js").open("a") as script:
        script.write("document.documentElement.dataset.from ??= import.meta.url;")
    build_screens(workshop, "hand_made/hand_made").check_returncode()
    assert "??=" not in (screens / "oldest/main.js").read_text()
    async with tv.expect_response("**/screens/oldest/main.js"):
        room.server.stop()
        room.server.start()
    await expect(tv.locator(".hand_made-board")).to_be_visible()
    await expect(tv.locator("html")).to_have_attribute("data-from", re.compile("/screens/main.js$"))


def test_the_tool_never_mixes_up_screens_written_by_hand_and_built_ones(workshop):
    outcome = build_screens(workshop, "hand_made/hand_made", "typed/screens")
    assert outcome.returncode == 1
    assert "was not built by this tool" in outcome.stderr
    assert "tablee.kit(1)" in (workshop / "hand_made/hand_made/screens/main.js").read_text()
    assert "built from a source" in build_screens(workshop, "typed/typed").stderr


@pytest.mark.release
def test_the_kit_installs_with_npm_and_its_types_catch_mistakes(workshop, tmp_path):
    shutil.copytree(workshop / "typed", tmp_path, dirs_exist_ok=True)
    tablee(tmp_path, "kit")
    run(tmp_path, "npm", "install", "./tablee-kit").check_returncode()
    run(tmp_path, "npx", "tablee-screens", "typed", "screens").check_returncode()
    shutil.copy(tmp_path / "tablee-kit/tsconfig.json", tmp_path)
    tsc = WEB / "node_modules/.bin/tsc"
    assert run(tmp_path, tsc).stdout == ""

    game = tmp_path / "screens/game.tsx"
    game.write_text(game.read_text().replace('"name"', '"nmae"').replace(".actions", ".moves"))
    complaints = run(tmp_path, tsc).stdout
    assert "nmae" in complaints
    assert "moves" in complaints
