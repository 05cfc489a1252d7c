"""One table that plays game after game at random, whatever happens to the servers."""

import asyncio
import time
from contextlib import suppress

import aiohttp

from tests.chaos.checker import Evidence
from tests.chaos.device import RETRY_SECONDS, Device
from tests.support.client import NAMES, new_id
from tests.support.party import ROUTINE, fill_in

# The shortest games, so that many end and begin again under the faults.
GAMES = [("franchises", {"rounds": 12}), ("payday", {"months": 1, "answer_seconds": 0})]


class Table:
    def __init__(self, number, http, urls, chance, pause):
        self.evidence = Evidence()
        self.devices = []
        # When the latest move to have reached every screen was first sent.
        self.progress = 0.0
        self._number = number
        self._http = http
        self._urls = urls
        self._chance = chance
        self._pause = pause
        self._hurry_until = 0.0
        self._ending = False
        self._hurried = asyncio.Event()
        self._changed = asyncio.Event()

    def hurry(self, until):
        """Play without a pause, until a move sent after that time has reached every screen."""
        self._hurry_until = until
        self._hurried.set()

    def end(self):
        self._ending = True
        self.hurry(float("inf"))

    async def play(self):
        async with asyncio.TaskGroup() as self._tasks:
            self._running = []
            await self._set_up()
            while True:
                await self._settle()
                if "result" in self._tv.view:
                    await self._keep_record()
                    if self._ending:
                        break
                await self._step()
            # A newcomer shows what the store holds.
            self._add_device([])
            await self._settle()
            for task in self._running:
                task.cancel()

    async def _set_up(self):
        game, options = GAMES[self._number % 2]
        created = await self._request("POST", "", {"game": game, "options": options})
        self.code = created["code"]
        self._tv = self._add_device([created["token"]])
        self._phones = {}
        for name in NAMES[:3]:
            joined = await self._request("POST", f"/{self.code}/seats", {"name": name})
            self._phones[joined["seat"]] = self._add_device([joined["token"]])
        if self._number % 5 == 0:
            await self._order("add_bot", level="easy")
        await self._order("start")

    def _add_device(self, tokens):
        urls = self._urls[:: 1 if len(self.devices) % 2 else -1]
        device = Device(self._http, urls, self.code, tokens, self.evidence, self._changed.set)
        self.devices.append(device)
        self._running.append(self._tasks.create_task(device.run()))
        return device

    async def _step(self):
        sent, version = time.monotonic(), self._tv.version
        if "result" in self._tv.view:
            accepted = [await self._order("rematch")]
        else:
            accepted = await asyncio.gather(*(self._move(*move) for move in self._choose()))
        if not accepted:  # The bot's turn.
            await self._until(lambda: self._tv.version != version)
        elif any(accepted):
            await self._settle()
            self.progress = sent
            await self._rest()

    async def _rest(self):
        if self.progress > self._hurry_until:
            self._hurried.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(
                    self._hurried.wait(), self._chance.uniform(0, 2 * self._pause)
                )

    def _choose(self):
        """One move, or those of two seats at the same moment."""
        moves = []
        for seat, phone in self._phones.items():
            offered = phone.you["seats"][str(seat)]["actions"]
            if self._ending and any(it["command"]["type"] == "resign" for it in offered):
                return [(seat, {"type": "resign"})]
            offered = [it for it in offered if it["command"]["type"] != "resign"]
            routine = [it for it in offered if it["command"]["type"] in ROUTINE]
            if offered:
                pool = routine if routine and self._chance.random() < 0.6 else offered
                moves.append((seat, fill_in(self._chance.choice(pool), self._chance)))
        return self._chance.sample(moves, min(len(moves), self._chance.choice((1, 2))))

    async def _move(self, seat, command):
        phone, move = self._phones[seat], new_id()
        self.evidence.moves[move] = seat
        envelope = {"type": "command", "id": move, "seat": seat, "version": phone.version}
        return await phone.ask({**envelope, "command": command})

    async def _order(self, kind, **fields):
        command = {"type": kind, **fields}
        return await self._tv.ask({"type": "table", "id": new_id(), "command": command})

    async def _keep_record(self):
        record = await self._request("GET", f"/{self.code}/replay")
        if "log" in record and all(record["seed"] != it["seed"] for it, _ in self.evidence.games):
            self.evidence.games.append((record, self._tv.view["result"]))

    async def _request(self, method, path, body=None):
        headers = {"Idempotency-Key": new_id()}
        while True:
            for url in self._urls:
                with suppress(aiohttp.ClientError):
                    asking = self._http.request(
                        method, f"{url}/api/tables{path}", json=body, headers=headers
                    )
                    async with asking as response:
                        if response.status != 503:
                            return await response.json()
            await asyncio.sleep(RETRY_SECONDS)

    async def _settle(self):
        devices = self.devices
        await self._until(
            lambda: all(it.connected and it.version == devices[0].version for it in devices)
        )

    async def _until(self, condition):
        while not condition():
            self._changed.clear()
            await self._changed.wait()
