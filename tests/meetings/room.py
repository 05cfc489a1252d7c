"""The devices around one table: how they connect and tap, and how that is written down."""

import asyncio
from random import Random

from tests.meetings.devices import Device, Witness
from tests.meetings.minutes import Deed, Minutes, Tap
from tests.meetings.whims import Whims

# Virtual time, in which every screen hears of a change and the table's upkeep follows it.
_SETTLING_SECONDS = 0.06
_MOST_DEVICES = 7


class Room:
    def __init__(self, api, seed, coverage):
        self.minutes = Minutes()
        self._api = api
        self._game = coverage.game
        self._coverage = coverage
        self._chance = Random(f"{coverage.game} {seed}")
        self._whims = Whims(self._chance, coverage)
        self._witness = Witness("the witness", self.minutes)
        self._devices = []
        self._names = (f"device {number}" for number in range(1_000))
        self._delayed = []
        self._move_codes = {}

    def _move_tap(self, devices, like=None):
        """Seats that the game waits for move most."""
        hands = self._hands(devices)
        awaited = [it for it in hands if it[1] in it[0].screen.view.get("waiting_for", ())]
        if pool := (awaited if awaited and self._chance.random() < 0.8 else hands):
            device, seat, hand = self._chance.choice(pool)
            if command := self._whims.move(hand, like):
                return self._tap(device, command, seat)
        return None

    def _wrong_tap(self, device, kind=None):
        """For the device's own seat, or for anyone's."""
        seat = self._whims.seat(device.screen)
        hand = device.screen.you["seats"].get(str(seat), {})
        return self._tap(device, self._whims.wrong_move(hand, kind), seat)

    def _table_tap(self, device, kind=None):
        return self._tap(device, self._whims.table_command(device.screen, kind))

    def _tap(self, device, command, seat=None):
        envelope = {"type": "table"} if seat is None else {"type": "command", "seat": seat}
        frame = {"id": self._new_id(), "version": device.screen.version, "command": command}
        return Tap(device, envelope | frame)

    async def _send(self, *taps):
        """Sends the taps at the same moment."""
        for tap in taps:
            self._coverage.attempts[tap.kind, tap.device.role, tap.device.state] += 1
        answers = await asyncio.gather(*(tap.device.screen.ask(tap.frame) for tap in taps))
        await asyncio.sleep(_SETTLING_SECONDS)
        for tap, answer in zip(taps, answers, strict=True):
            if not tap.answers:
                self.minutes.taps.append(tap)
            tap.answers.append(answer | {"heard_at": self._version, "present": self._connected()})
            if answer["type"] == "ack":
                self._coverage.note_accepted(tap.command)
            for offer in tap.device.screen.you.get("moves", {}).values():
                self._move_codes.setdefault(offer["code"], tap.device)
            self.minutes.transcript.append((self._version, str(tap)))

    @property
    def _version(self):
        return self._witness.screen.version

    def _connected(self):
        return [device for device in self._devices if device.is_connected]

    def _hosts(self):
        return [device for device in self._connected() if device.screen.you["host"]]

    def _someone(self, devices):
        """Hosts do most."""
        keenness = [4 if device.screen.you["host"] else 1 for device in devices]
        return self._chance.choices(devices, keenness)[0]

    def _hands(self, devices):
        return [
            (device, int(seat), hand)
            for device in devices
            for seat, hand in device.screen.you["seats"].items()
            if "actions" in hand
        ]

    def _new_device(self):
        self._devices.append(Device(next(self._names), self.minutes))
        return self._devices[-1]

    async def _connect(self, device, *new_tokens):
        device.tokens += new_tokens
        await device.connect(self._api, self._code)
        spectators = [it for it in self._connected() if it.role == "spectator" and it is not device]
        if spectators and len(self._devices) > _MOST_DEVICES:
            await spectators[0].disconnect()
            self._devices.remove(spectators[0])
        return device

    async def _note(self, kind, device, before, *details):
        await asyncio.sleep(_SETTLING_SECONDS)
        deed = Deed(kind, device, before, self._version, tuple(self._connected()), *details)
        self.minutes.deeds.append(deed)
        self.minutes.transcript.append((self._version, str(deed)))

    async def _keep_record(self):
        """As the game ends, and again once the podium's seats may have changed hands."""
        screen, records = self._witness.screen, self.minutes.records
        if screen.table["status"] == "finished" and screen.version not in records:
            _, records[screen.version] = await self._api.get(f"/api/tables/{self._code}/replay")

    async def _post(self, path, body):
        """The answer, or nothing if it is refused."""
        status, answer = await self._api.post(f"/api/tables{path}", body, key=self._new_id())
        assert status < 500, answer
        return answer if status == 201 else None

    def _new_id(self):
        return self._chance.randbytes(16).hex()
