"""All that an evening's devices did and saw. The promises are judged from this alone."""

from dataclasses import dataclass, field
from itertools import pairwise


@dataclass
class Moment:
    """One version of the table."""

    version: int
    table: dict = field(default_factory=dict)
    view: dict = field(default_factory=dict)
    events: list = field(default_factory=list)
    # The `quotes` frames that came before the next version.
    quotes: list = field(default_factory=list)
    # The `you` of each device that was connected.
    yous: dict = field(default_factory=dict)

    @property
    def stage(self):
        return self.table["games"], self.table["status"]

    def told(self, kind):
        return [event for event in self.events if event["type"] == kind]

    def player(self, seat):
        return next((one for one in self.table["seats"] if one["seat"] == seat), None)

    def payments(self):
        return [event for event in self.events if {"from", "to", "amount"} <= event.keys()]

    def hands(self):
        """What each seat of the game alone saw, if its device was connected."""
        seats = (you["seats"].items() for you in self.yous.values())
        return {int(seat): hand for held in seats for seat, hand in held if "actions" in hand}


@dataclass(eq=False)
class Tap:
    """A frame, and the answer to each copy of it that was sent."""

    device: object
    frame: dict
    # Each has the version that the table then settled at, and the devices that were connected.
    answers: list = field(default_factory=list)

    @property
    def is_move(self):
        return self.frame["type"] == "command"

    @property
    def command(self):
        return self.frame["command"]

    @property
    def kind(self):
        return self.command["type"]

    @property
    def seat(self):
        return (self.frame if self.is_move else self.command).get("seat")

    @property
    def chosen_on(self):
        return self.frame["version"]

    @property
    def stored_as(self):
        return next((one["version"] for one in self.answers if one["type"] == "ack"), None)

    def __str__(self):
        answers = [one.get("code") or f"version {one['version']}" for one in self.answers]
        mover = f" for seat {self.seat}" if self.is_move else ""
        return f"{self.device} sends {self.command}{mover}, chosen on {self.chosen_on}: {answers}"


@dataclass
class Deed:
    """What a device did beside sending a frame, between two versions."""

    kind: str
    device: object
    before: int
    after: int
    # The devices that were connected afterwards.
    present: tuple
    seat: int | None = None
    # For a claim, the device that had asked for the code.
    giver: object = None

    def __str__(self):
        seat = "" if self.seat is None else f" seat {self.seat}"
        giver = f" from {self.giver}" if self.giver else ""
        return f"{self.device or 'everyone'} {self.kind}{seat}{giver}: version {self.after}"


@dataclass
class Minutes:
    moments: dict = field(default_factory=dict)
    taps: list = field(default_factory=list)
    deeds: list = field(default_factory=list)
    # Each finished game's record, by the version at which it was fetched.
    records: dict = field(default_factory=dict)
    faults: list = field(default_factory=list)
    # For whoever reads a failure: the version that each step led to, and the step in words.
    transcript: list = field(default_factory=list)

    def moment(self, version):
        return self.moments.setdefault(version, Moment(version))

    def between(self, first, last):
        """Both are included."""
        return [self.moments[version] for version in range(first, last + 1)]

    def changes(self):
        """Each version, after the one before it."""
        return pairwise(self.between(min(self.moments), max(self.moments)))

    def changes_of_play(self):
        """Those within one game, its last included."""
        for before, after in self.changes():
            if before.table["status"] == "playing" and "tour" not in before.table:
                yield before, after

    def accepted(self):
        """Each tap that counted, with the table just before and after it."""
        for tap in self.taps:
            if version := tap.stored_as:
                yield tap, self.moments[version - 1], self.moments[version]

    def done(self, kind):
        return [deed for deed in self.deeds if deed.kind == kind]
