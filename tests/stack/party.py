"""A table of the seeded stack, whose dice, prices and position a test can choose."""

import hashlib
import json
import os
from collections import Counter
from contextlib import asynccontextmanager
from http import HTTPStatus

import msgspec

from tablee_proto.market_clock import TICK_MS
from tablee_rules.engine.match import Match
from tablee_rules.games import GAMES
from tests.stack.rehearsal import copy_of
from tests.stack.rules import TAKE_POSITION
from tests.support.client import NAMES
from tests.support.party import Party

_tables_by_test = Counter()


def _key():
    """A table's code derives from it, so a test's screens show the same codes in every run."""
    test = os.environ.get("PYTEST_CURRENT_TEST", "")
    _tables_by_test[test] += 1
    return hashlib.sha256(f"{test} {_tables_by_test[test]}".encode()).hexdigest()


class SeededParty(Party):
    @classmethod
    async def seated(cls, api, server, game, names=NAMES[:2], start=True, seed=None, **options):
        status, created = await api.post("/api/tables", {"game": game, "options": options}, _key())
        assert status == HTTPStatus.CREATED, created
        joined = [await api.join(created["code"], name) for name in names]
        party = cls(created["code"], created["token"], {j["seat"]: j["token"] for j in joined})
        party.server = server
        await party.connect(api)
        if seed is not None:
            server.script(party.code, seed=seed)
        if start:
            await party.accepted(party.tv.order("start"))
        return party

    @classmethod
    async def at(cls, api, server, position, names=None):
        """A table with the game, the options, the state and the prices of a `Position`."""
        match = position.match
        server.choose_market(prices=getattr(position, "quotes", {}))
        names = (names or NAMES)[: len(match.common.drivers)]
        options = json.loads(match.common.options)
        party = await cls.seated(api, server, match.game.name, names, **options)
        await party.place(match)
        return party

    @property
    def match(self):
        """A copy of the game as it stands, secrets included."""
        return Match.load(GAMES[self.tv.table["game"]], self.server.script(self.code))

    def load_dice(self, *faces):
        """The next dice, whoever throws them."""
        self.load_draws(*(face - 1 for face in faces))

    def load_draws(self, *draws):
        """The next draws of any kind, each counted from 0."""
        self.server.script(self.code, draws=draws)

    async def place(self, match):
        """Screens get an update with no event. Nothing can be undone, and the record is spoilt."""
        match, live = copy_of(match), self.match.common
        match.common.drivers, match.common.market = live.drivers, live.market
        match.common.undoable = None
        await self._take(match)

    @asynccontextmanager
    async def changing(self):
        """`async with party.changing() as match: match.state.pot = 500`"""
        match = self.match
        yield match
        await self._take(match)

    async def tick(self, headlines=(), **prices):
        """The market's next tick, which never comes by itself. Prices are in cents, and stay."""
        self.server.choose_market(prices=prices, headlines=headlines)
        async with self.changing() as match:
            market = match.common.market
            market.elapsed_ms += TICK_MS
            market.stops_at_ms += TICK_MS
        tick = market.elapsed_ms // TICK_MS
        await self.tv.until(lambda: self.tv.quotes and self.tv.quotes["tick"] == tick)

    async def move(self, seat, kind, **fields):
        await self.settle()
        phone = self.phones[seat]
        return await self.accepted(phone.insist(phone.move_frame(seat, {"type": kind, **fields})))

    async def follow(self, rehearsal, but_last=0):
        """Plays the moves that it has noted since, each by its seat's socket."""
        while len(rehearsal.moves) > but_last:
            arranged, entry, draws = rehearsal.moves.popleft()
            if arranged:
                await self.place(arranged)
            if draws:
                self.load_draws(*draws)
            if entry.signal:
                await self.accepted(self.tv.order(entry.signal))
            else:
                command = msgspec.to_builtins(entry.command)
                await self.move(entry.seat, command.pop("type"), **command)
            await self.tv.until(lambda: not self.match.common.awaits_news)

    async def _take(self, match):
        self.server.script(self.code, position=match.dump())
        held = (seat for seat, phone in self.phones.items() if str(seat) in phone.you["seats"])
        await self.move(next(held), TAKE_POSITION)
