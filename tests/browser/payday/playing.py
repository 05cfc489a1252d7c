"""Playing at a real table, whose dice nobody chooses."""

import asyncio
import json

from tests.support.processes import PATIENCE

LIKELY_MOVE = ".pd-phone[data-decision] .button.primary"


def euros(amount):
    return f"{'-' if amount < 0 else ''}€{abs(amount):,}"


def move(page, kind):
    return page.locator(f"[data-command={kind}]")


def pocket(page, name):
    return page.locator(f"[data-opens={name}]")


class Follower:
    """Knows which version a page has heard of, so that no tap answers a question that has gone."""

    def __init__(self, page):
        self.page = page
        self.version = -1
        self._heard = asyncio.Event()

    @classmethod
    async def of(cls, page):
        follower = cls(page)
        page.on("websocket", lambda socket: socket.on("framereceived", follower._hear))
        await page.reload()
        return follower

    async def reach(self, version):
        async with asyncio.timeout(PATIENCE):
            while self.version < version:
                self._heard.clear()
                await self._heard.wait()
        await self.page.evaluate("new Promise(requestAnimationFrame)")

    def _hear(self, text):
        self.version = max(self.version, json.loads(text).get("version", -1))
        self._heard.set()


async def table_where(room, is_there, names=("Léa", "Tom")):
    """A table played up to a wanted view. The first seat buys all it can, and nobody sells."""
    while True:
        party = await room.party("payday", names, months=12, answer_seconds=0)
        while "result" not in party.tv.view:
            if is_there(party):
                return party
            seat = party.tv.view["waiting_for"][0]
            phone = party.phones[seat]
            offered = {action["command"]["type"] for action in phone.actions(seat)}
            wishes = ["buy"] * (seat == 0) + ["roll", "borrow", "pass"]
            await party.accepted(phone.move(seat, next(w for w in wishes if w in offered)))


def can(party, seat, kind):
    return [a for a in party.phones[seat].actions(seat) if a["command"]["type"] == kind]


def player(party, seat):
    return party.tv.view["players"][str(seat)]
