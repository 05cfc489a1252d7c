"""`tablee verify FILE`. docs/fair-dice.md says what it proves."""

import codecs
import sys
from pathlib import Path

from pydantic import Field

from tablee_proto.refusal import Refused
from tablee_rules.engine.limits import MAX_RECORD_BYTES
from tablee_rules.engine.replay import Replay, read_record
from tablee_rules.games import game_named
from tablee_runtime import settings as runtime


class Settings(runtime.Settings):
    file: Path = Field(description="a game's record", json_schema_extra={"positional": True})


def main(settings: Settings) -> None:
    try:
        with settings.file.open("rb") as file:
            text = file.read(MAX_RECORD_BYTES + 1)
        print(verify(text))
    except OSError as error:
        _fail(f"Cannot read {settings.file}: {error.strerror}.")
    except Refused as refusal:
        _fail(f"{settings.file} is not sound. {refusal.message}")


def verify(text: bytes) -> str:
    """Describes a sound record, and refuses any other."""
    record = read_record(text.removeprefix(codecs.BOM_UTF8))
    result = Replay(game_named(record.game), record).to_the_end()
    lines = [
        f"Sound: {len(record.log)} inputs of {record.game} replay to the recorded result "
        f"({result.reason}).",
        *(
            f"  {result.places[seat]}. seat {seat}: {result.scores[seat]}"
            for seat in result.ranking
        ),
        f"Seed hash: {record.seed_hash}",
        "Compare it with the one that the screens showed when the game began.",
    ]
    return "\n".join(lines)


def _fail(message: str) -> None:
    # A record's own text is quoted, and must not drive the terminal.
    print("".join(char if char.isprintable() else "?" for char in message), file=sys.stderr)
    sys.exit(1)
