"""One table that plays game after game at random, whatever happens to the servers."""

import asyncio
from contextlib import suppress

from tablee.client import Refused, Server
from tests.chaos.checker import Evidence
from tests.chaos.device import PATIENCE, RETRY_SECONDS, Device
from tests.support.client import NAMES
from tests.support.party import ROUTINE, fill_in

# The shortest games, so that many end and begin again under the faults.
GAMES = [("franchises", {"rounds": 12}), ("payday", {"months": 1, "answer_seconds": 0})]


def now():
    return asyncio.get_running_loop().time()


class RandomTable:
    def __init__(self, number, http, urls, chance, pause, comings_and_goings):
        self.evidence = Evidence()
        self.devices = []
        # When the latest move to have reached every screen was first sent.
        self.progress = 0.0
        self._number = number
        self._http = http
        self._urls = urls
        self._chance = chance
        self._api = self._server(urls)
        self._pause = pause
        self._comings_and_goings = comings_and_goings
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
            for device in self.devices:
                await device.switch_off()

    async def _set_up(self):
        game, options = GAMES[self._number % 2]
        created = await self._request("POST", "", {"game": game, "options": options})
        self.code = created["code"]
        self._tv = self._add_device([created["token"]])
        self._phones, self._tokens = {}, {}
        for name in NAMES[:3]:
            joined = await self._request("POST", f"/{self.code}/seats", {"name": name})
            self._tokens[joined["seat"]] = joined["token"]
            self._phones[joined["seat"]] = self._add_device([joined["token"]])
        if self._number % 5 == 0:
            await self._order("add_bot", level="easy")
        await self._order("start")

    def _server(self, urls):
        return Server(*urls, patience=PATIENCE, http=self._http, chance=self._chance)

    def _add_device(self, tokens):
        server = self._server(self._urls[:: 1 if len(self.devices) % 2 else -1])
        device = Device(server, self.code, self.evidence, self._changed.set, self._tasks)
        device.switch_on(tokens)
        self.devices.append(device)
        return device

    async def _step(self):
        sent, version = now(), self._tv.version
        if "result" in self._tv.view:
            if self._comings_and_goings:
                await self._replace_player()
            accepted = [await self._order("rematch")]
        elif not self._ending and self._chance.random() < self._comings_and_goings:
            await self._chance.choice((self._move_seat, self._hand_over, self._take_break))()
            return
        else:
            accepted = await asyncio.gather(*(self._move(*move) for move in self._choose()))
        if not accepted:  # The bot's turn.
            await self._until(lambda: self._tv.version != version)
        elif any(accepted):
            await self._settle()
            self.progress = sent
            await self._rest()

    async def _move_seat(self):
        seat, phone = self._chance.choice(list(self._phones.items()))
        if await self._order("move_seat", by=phone, seat=seat):
            code = phone.you["moves"][str(seat)]["code"]
            await phone.switch_off()
            await self._claim(seat, code)

    async def _hand_over(self):
        """A phone dies, and the host gives its seat to another."""
        seat, phone = self._chance.choice(list(self._phones.items()))
        await phone.switch_off()
        while not (await self._order("move_seat", seat=seat) and "moves" in self._tv.you):
            await asyncio.sleep(1)
        await self._claim(seat, self._tv.you["moves"][str(seat)]["code"])

    async def _claim(self, seat, code):
        claimed = await self._request("POST", f"/{self.code}/claims", {"move_code": code})
        # A host's code dies if the old phone is seen again, as a dead replica's lease can make it.
        self._phones[seat].switch_on([claimed.get("token", self._tokens[seat])])
        if "token" in claimed:
            self._tokens[seat] = claimed["token"]
            self.evidence.claims += 1
        await self._expect_seat(seat)

    async def _replace_player(self):
        seat = self._chance.choice(list(self._phones))
        phone = self._phones.pop(seat)
        await self._order("kick", seat=seat)
        await phone.switch_off()
        joined = await self._request("POST", f"/{self.code}/seats", {"name": f"Guest {seat}"})
        self._phones[joined["seat"]], self._tokens[joined["seat"]] = phone, joined["token"]
        phone.switch_on([joined["token"]])
        self.evidence.joins += 1
        await self._expect_seat(joined["seat"])

    async def _expect_seat(self, seat):
        await self._settle()
        people = {it["seat"] for it in self._tv.table["seats"] if not (it["bot"] or "left" in it)}
        if list(self._phones[seat].you["seats"]) != [str(seat)] or people != set(self._phones):
            self.evidence.broken_seats.append(f"seat {seat}, with people at {sorted(people)}")

    async def _take_break(self):
        await self._order("pause")
        await self._order("resume")
        if self._chance.random() < 0.5:
            await self._order("last_round")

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
            hand = phone.you["seats"][str(seat)]
            offered = hand["actions"]
            if self._ending and any(it["command"]["type"] == "resign" for it in offered):
                return [(seat, {"type": "resign"})]
            offered = [it for it in offered if it["command"]["type"] != "resign"]
            routine = [it for it in offered if it["command"]["type"] in ROUTINE]
            if "undo" in hand and self._chance.random() < 0.2:
                moves.append((seat, {"type": "undo"}))
            elif offered:
                pool = routine if routine and self._chance.random() < 0.6 else offered
                moves.append((seat, fill_in(self._chance.choice(pool), self._chance)))
        return self._chance.sample(moves, min(len(moves), self._chance.choice((1, 2))))

    async def _move(self, seat, command):
        phone, move = self._phones[seat], self._new_id()
        self.evidence.moves[move] = seat
        envelope = {"type": "command", "id": move, "seat": seat, "version": phone.version}
        return await phone.is_accepted({**envelope, "command": command})

    async def _order(self, kind, by=None, **fields):
        frame = {"type": "table", "id": self._new_id(), "command": {"type": kind, **fields}}
        return await (by or self._tv).is_accepted(frame)

    def _new_id(self):
        return self._chance.randbytes(16).hex()

    async def _keep_record(self):
        record = await self._request("GET", f"/{self.code}/replay")
        if "log" in record and all(record["seed"] != it["seed"] for it, _ in self.evidence.games):
            self.evidence.games.append((record, self._tv.view["result"]))

    async def _request(self, method, path, body=None):
        """The answer, or nothing if it is refused. No fault of the server's is a refusal."""
        key = self._new_id()
        while True:
            try:
                return await self._api.request(method, f"/api/tables{path}", body, key=key)
            except Refused as refusal:
                if refusal.code not in ("not_applied", "unreadable"):
                    return {}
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
