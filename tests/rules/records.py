"""The games that `scripts/record_games.py` recorded, by the names of their files."""

from pathlib import Path

RECORDS = {
    file.stem: file
    for file in sorted(Path(__file__).parents[2].glob("games/*/tests/records/*.json"))
}
