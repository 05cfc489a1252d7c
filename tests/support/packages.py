"""Game packages as pip would leave them, in a folder of the test's own."""

import os
from pathlib import Path

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "lost_luggage"
BUSY_BEE = ROOT / "examples" / "busy_bee"
TEMPLATE = ROOT / "tablee" / "new" / "template"
TOY = "tests.rules.toy:TOY"


def declare(folder, package, **games):
    """`games` gives the object of each entry point."""
    info = folder / f"{package}-1.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1\n")
    lines = [f"{name} = {target}\n" for name, target in games.items()]
    (info / "entry_points.txt").write_text("".join(["[tablee.games]\n", *lines]))


def python_path(folder):
    """The PYTHONPATH of processes that must find what `folder` declares."""
    return os.pathsep.join(map(str, [folder, ROOT, EXAMPLE, BUSY_BEE, TEMPLATE]))
