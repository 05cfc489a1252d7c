"""The phones, computers and TVs of an evening. Each writes what it sees in the minutes."""

from tests.support.client import Screen

ROLES = "host", "acting host", "guest", "spectator"
STATES = "lobby", "tour", "playing", "paused", "finished"


class Device:
    def __init__(self, name, minutes, tokens=()):
        self.name = name
        self.tokens = list(tokens)
        # It stays as it was when the connection dropped, and its owner may still tap on it.
        self.screen = None
        self.is_connected = False
        self._minutes = minutes

    def __repr__(self):
        return self.name

    async def connect(self, api, code):
        await self.disconnect()
        socket = await api.http.ws_connect(f"{api.url}/ws/{code}", max_msg_size=0)
        self.screen = _NotingScreen(socket, self._note)
        await socket.send_json({"type": "hello", "tokens": self.tokens})
        await self.screen.reach(0)
        self.is_connected = True

    async def disconnect(self):
        if self.is_connected:
            self.is_connected = False
            await self.screen.socket.close()

    @property
    def role(self):
        if self.screen.you["host"]:
            is_acting = self.screen.table.get("acting_host") in self.screen.seats
            return "acting host" if is_acting else "host"
        return "guest" if self.screen.seats else "spectator"

    @property
    def state(self):
        if "tour" in self.screen.table:
            return "tour"
        return "paused" if self.screen.view.get("paused") else self.screen.table["status"]

    def _note(self, screen, frame):
        if frame["type"] in ("snapshot", "update"):
            self._minutes.moment(screen.version).yous[self] = screen.you


class Witness(Device):
    """A public screen that never loses its connection, and so misses no version."""

    def _note(self, screen, frame):
        if frame["type"] in ("snapshot", "update"):
            moment = self._minutes.moment(screen.version)
            moment.table, moment.view = screen.table, screen.view
            moment.events += frame.get("events", [])
        elif frame["type"] == "quotes":
            self._minutes.moment(screen.version).quotes.append(frame)


class _NotingScreen(Screen):
    def __init__(self, socket, note):
        super().__init__(socket)
        self._note = note

    def take(self, frame):
        super().take(frame)
        self._note(self, frame)
