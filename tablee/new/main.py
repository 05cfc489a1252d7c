"""`tablee new NAME` copies the small game of `template`, under another name."""

import re
import shutil
from pathlib import Path

from pydantic import Field

from tablee.new.names import check_free, package_of, title_of
from tablee_runtime import settings as runtime

TEMPLATE = Path(__file__).with_name("template")
NEXT_STEPS = """\
{title} is in the folder {name}. To play it, and to test it:

  cd {name}
  tablee dev
  pytest

Then make it yours. `tablee dev` reloads each file as you save it.

  {name}/__init__.py  the rules
  {name}/words/       what the screens say, in English and French
  {name}/screens/     the board and the controls

The tutorial is docs/adding-a-game.md, in Tablée's source."""


class Settings(runtime.Settings):
    name: str = Field(
        description='the game\'s name, such as "My Game"', json_schema_extra={"positional": True}
    )


def main(settings: Settings) -> None:
    title = title_of(settings.name)
    name = package_of(title)
    folder = Path(name)
    if folder.exists():
        raise runtime.StartupError(f"{name} already exists here. Move it, or choose another name.")
    check_free(name)
    try:
        _write(folder, _files({"my_game": name, "My Game": title}))
    except OSError as error:
        raise runtime.StartupError(f"Cannot write {folder}: {error.strerror}.") from None
    print(NEXT_STEPS.format(title=title, name=name))


def _files(new_names: dict[str, str]) -> dict[str, str]:
    """The text of each file, by its path."""

    def renamed(text: str) -> str:
        return re.sub("|".join(new_names), lambda old: new_names[old[0]], text)

    return {
        renamed(file.relative_to(TEMPLATE).as_posix()): renamed(file.read_text("utf-8"))
        for file in TEMPLATE.rglob("*")
        if file.suffix in (".py", ".toml", ".js", ".css")
    }


def _write(folder: Path, files: dict[str, str]) -> None:
    """Leaves the whole game, or nothing."""
    folder.mkdir()
    try:
        for path, text in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_text(text, "utf-8")
    except OSError:
        shutil.rmtree(folder)
        raise
