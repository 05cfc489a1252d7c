"""The controls of Franchises, and a real table at a position that a test chooses."""

from contextlib import asynccontextmanager

from games.franchises.tests.position import LoadedDraws, Position
from tests.browser.sockets import catch_up
from tests.stack.rehearsal import Rehearsal

NAMES = "Ana", "Ben", "Cléo"


class Sequel(Rehearsal, Position):
    """A `Position` that goes on from where a table stands."""

    def __init__(self, match, quotes):
        self.match, self.quotes, self.now = match, quotes, 0
        self.state, self.players = match.state, match.state.players
        draws = match.common.draws
        match.common.draws = self.draws = LoadedDraws(draws.seed, draws.count)
        self.start_noting()

    def _enter(self, entry):
        with self.noting(entry, self.draws.coming):
            return super()._enter(entry)


class Town:
    def __init__(self, room, party):
        self.room = room
        self.party = party

    @classmethod
    async def at(cls, room, position, names=NAMES):
        town = cls(room, await room.party_at(position, names))
        await town.party.tv.until(lambda: town.party.tv.quotes)
        return town

    @property
    def game(self):
        """A copy of the position as it stands, to look at."""
        return Sequel(self.party.match, self.party.tv.quotes["prices"])

    @asynccontextmanager
    async def playing(self):
        """The moves that the block makes on the position are then made at the table."""
        await self.party.settle()
        yield (game := self.game)
        await self.party.follow(game)

    async def phone(self, seat, **options):
        return await _drawn(await self.room.phone(self.party, seat, **options))

    async def tv(self, **options):
        return await _drawn(await self.room.tv(self.party, **options))

    async def computer(self, **options):
        return await _drawn(await self.room.computer(self.party, **options))

    async def after(self, tapping):
        """Waits for a tap on a page to become a move."""
        version = self.party.tv.version
        await tapping
        await self.party.settle(version + 1)

    async def shown_on(self, page):
        await catch_up(page, self.party)


async def _drawn(page):
    await page.locator(".fr-tabs, .fr-stage").first.wait_for(state="attached")
    return page


def command(page, kind):
    return page.locator(f"[data-command={kind}]")


async def show_tab(page, tab):
    await page.locator(f"[data-tab={tab}]").click()


def dollars(amount):
    return f"${amount:,}"
