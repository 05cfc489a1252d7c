"""`tablee kit` hands out the npm package that the client's build has packed."""

import shutil
from pathlib import Path

from tablee_gateway.pages import BUNDLED
from tablee_runtime.settings import Settings, StartupError

FOLDER = Path("tablee-kit")


def main(settings: Settings) -> None:
    if FOLDER.exists():
        raise StartupError(f"{FOLDER} already exists here. Delete it to get a new one.")
    try:
        shutil.copytree(BUNDLED / "kit", FOLDER)
    except OSError as error:
        raise StartupError(f"Cannot write {FOLDER}: {error}") from None
    print(f"The kit is in {FOLDER}. Next:\n\n  npm install ./{FOLDER}\n  npx tablee-screens --help")
