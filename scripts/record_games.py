"""Records the games that the tests replay, one for each ending of each game's latest edition.

python -m scripts.record_games

Run it after adding an edition. It never replaces a record, since players hold such records too.
"""

import json
from itertools import count
from pathlib import Path

from tablee.in_process import Room, next_to_move
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import Style
from tablee_rules.engine.editions import FIRST_EDITION
from tablee_rules.games import GAMES

FOLDER = Path(__file__).parent.parent / "games"
THINKING_MS = 3_000
RESIGNS_AFTER = 25


def play(name: str, seed: int, options: dict[str, int], resigns: bool) -> Room:
    """A person against a hard bot. One who resigns does so a few turns in."""
    room = Room(GAMES[name], {0: pb.DRIVER_PERSON, 1: pb.DRIVER_HARD}, seed, **options)
    while not room.finished:
        if resigns and len(room.history) >= RESIGNS_AFTER:
            room.move(0, {"type": "resign"})
        elif next_to_move(room.match) == 0:
            room.now += THINKING_MS
            room.move_like(Style.EASY)
        else:
            room.wake()
    return room


def write(name: str, reason: str, options: dict[str, int], resigns: bool = False) -> None:
    edition = max(GAMES[name].editions)
    suffix = "" if edition == FIRST_EDITION else f"-{edition}"
    file = FOLDER / name / "tests" / "records" / f"{name}-{reason}{suffix}.json"
    if file.exists():
        return
    records = (play(name, seed, options, resigns).record() for seed in count())
    record = next(record for record in records if record["result"]["reason"] == reason)
    # One entry a line, so that a change shows as a short diff.
    log = ",\n".join(json.dumps(entry, separators=(",", ":")) for entry in record.pop("log"))
    text = f'{json.dumps(record)[:-1]}, "log": [\n{log}\n]}}\n'
    file.write_text(text)


def main() -> None:
    write("franchises", "round_limit", {"rounds": 12})
    write("franchises", "last_solvent", {"rounds": 30})
    write("payday", "months_played", {"months": 2})
    write("payday", "last_playing", {"months": 2}, resigns=True)


if __name__ == "__main__":
    main()
