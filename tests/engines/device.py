"""A browser as a TV or a phone: what a person does with it, and what must hold on its screen."""

import asyncio
import json
import os
from pathlib import Path

from tests.engines.browsers import HOST
from tests.support.processes import PATIENCE

TV, PHONE = (1280, 720), (390, 664)
_LAYOUT = (Path(__file__).parents[1] / "browser" / "layout.js").read_text()
_NOTE_FAULTS = """(() => {
  window.faults = [];
  console.error = (error) => faults.push(`${error} ${error.stack}`);
  addEventListener("error", (event) => faults.push(event.message));
  addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
})()"""
# layout.js asks this of each element, and Chromium 87 has no answer of its own.
_TEACH_VISIBILITY = """void (Element.prototype.checkVisibility ||= function () {
  for (let box = this; box; box = box.parentElement) {
    const { display, opacity } = getComputedStyle(box);
    if (display === "none" || opacity === "0") return false;
  }
  return getComputedStyle(this).visibility === "visible";
})"""
_IS_STILL = """document.fonts.status === "loaded" && document.getAnimations().every(
  (one) => one.playState !== "running" || one.effect.getTiming().iterations === Infinity)"""
# A button may move between aiming and clicking. A click that misses it then does nothing.
_CATCH_CLICKS = """addEventListener("click", (event) => {
  window.isHit = !!event.target.closest(aim);
  if (!isHit) event.preventDefault(), event.stopPropagation();
}, true)"""
# The client parses each frame, so this is the version of the latest that it has heard.
_NOTE_VERSIONS = """void (JSON.parse = ((parse) => (text) => {
  const frame = parse(text);
  window.heard = frame?.version ?? window.heard;
  return frame;
})(JSON.parse))"""
_AIM_AT = """((selector) => {
  Object.assign(window, { aim: selector, isHit: null });
  document.documentElement.removeAttribute("data-settling");
  for (const button of document.querySelectorAll(selector)) {
    button.scrollIntoView({ block: "nearest" });
    const box = button.getBoundingClientRect();
    const middle = [box.left + box.width / 2, box.top + box.height / 2];
    if (button.contains(document.elementFromPoint(...middle))) return middle;
  }
})"""
_OVERLAYS_ASTRAY = """[...document.querySelectorAll("[data-overlay], dialog")].filter((overlay) => {
  const { top, right, bottom, left } = overlay.getBoundingClientRect();
  return top < -1 || left < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
}).map((overlay) => `${overlay.className} falls off the screen`)"""


def _keep(picture, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.save(path)


class Device:
    def __init__(self, browser, name):
        self.browser = browser
        self.name = name

    async def visit(self, server, path):
        await self.browser.visit(f"http://{HOST}:{server.port}{path}")
        watching = f"{_NOTE_FAULTS}, {_CATCH_CLICKS}, {_NOTE_VERSIONS}"
        assert await self.browser.run(f"{watching}, !isSecureContext")

    async def sit(self, server, party, seat=None, language="en"):
        """As the table's TV, or as the phone of a seat."""
        screen = "tv" if seat is None else "join"
        ticket = {"screen": screen, "seats": {} if seat is None else {seat: party.tokens[seat]}}
        stored = {"tickets": {party.code: ticket}, "pace": 1000, "language": language}
        items = {f"tablee.1.{key}": json.dumps(value) for key, value in stored.items()}
        await self.visit(server, "/healthz")
        await self.browser.run(f"void Object.assign(localStorage, {json.dumps(items)})")
        await self.visit(server, f"/{screen}/{party.code}")
        await self.shows(party.player(0)["name"])

    async def shows(self, text):
        """Spaces and commas do not count, as each language groups digits in its own way."""
        shown = r"(document.body?.textContent ?? '').replace(/[\s,]/g, '')"
        await self.browser.until(f"{shown}.includes({json.dumps(text)})")

    async def has(self, selector):
        await self.browser.until(f"!!document.querySelector({json.dumps(selector)})")

    async def press(self, selector):
        """Waits until it is in reach, and at rest."""
        middle = f"{_IS_STILL} && {_AIM_AT}({json.dumps(selector)})"
        async with asyncio.timeout(PATIENCE):
            while True:
                await self.browser.click(*await self.browser.until(middle))
                if await self.browser.until("isHit !== null && [isHit]") == [True]:
                    return

    async def catch_up(self, party):
        """Until it has heard the table's latest move, and the answer to its own."""
        is_idle = "document.documentElement.dataset.busy === 'false'"
        await self.browser.until(f"window.heard >= {party.tv.version} && {is_idle}")

    async def inspect(self, moment):
        """Nothing may have gone wrong, overflow or overlap."""
        await self.browser.run(_TEACH_VISIBILITY)
        layout = f"({_LAYOUT.strip().removesuffix(';')})()"
        # In one go, and only while still, since a late event may set something moving again.
        (faults,) = await self.browser.until(
            f"{_IS_STILL} && [[...faults, ...{layout}, ...{_OVERLAYS_ASTRAY}]]"
        )
        if folder := os.environ.get("TABLEE_SCREENSHOTS"):
            _keep(await self.browser.screenshot(), Path(folder, f"{self.name}-{moment}.png"))
        assert not faults, f"{self.name}, {moment}:\n" + "\n".join(faults)
