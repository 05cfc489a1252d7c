"""Where a game's code is. Nothing here runs it."""

import re
import tomllib
from importlib.machinery import PathFinder
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path

from msgspec import Struct

from tablee_rules.loading import GROUP
from tablee_runtime.settings import StartupError

PROJECT_FILE = "pyproject.toml"
_NAMES_A_GAME = re.compile(rb"\bGAME\b")


class Source(Struct, frozen=True):
    # The author's folder. Tracebacks name files from there.
    folder: Path
    # The game's top package, or its only module.
    package: Path
    # As in an entry point: `module:NAME`.
    target: str
    # The name of its entry point, if it has one.
    name: str | None = None

    def is_for_screens(self, file: Path) -> bool:
        """Whether it is a file that only the screens read."""
        is_inside = file.is_relative_to(self.package) and file.suffix != ".py"
        return is_inside and not {"words", "screens"}.isdisjoint(
            file.relative_to(self.package).parts[:-1]
        )


def locate(given: str, game: str | None = None) -> Source:
    """`given` is a folder, or else an installed game's name. `game` picks among a folder's."""
    folder = Path(given).expanduser().resolve()
    if not folder.is_dir():
        return _installed(given)
    if (folder / "__init__.py").is_file() and not (folder / PROJECT_FILE).is_file():
        sources = [one for one in _sources_in(folder.parent) if one.package == folder]
        sources = sources or [Source(folder, folder, f"{folder.name}:GAME")]
    else:
        sources = _sources_in(folder)
    if not sources:
        raise StartupError(
            f'No game is in {folder}: it needs a {PROJECT_FILE} with [project.entry-points."'
            f'{GROUP}"], or a package that has GAME. To begin one, run tablee new NAME.'
        )
    by_name = {source.name or source.package.stem: source for source in sources}
    if len(sources) == 1:
        return sources[0]
    if game not in by_name:
        raise StartupError(f"{folder} has several games: add --game {' or '.join(by_name)}.")
    return by_name[game]


def _sources_in(folder: Path) -> list[Source]:
    homes = [folder, folder / "src"]
    if declared := _declared_in(folder / PROJECT_FILE):
        return [
            Source(folder, _package_of(point, homes), point.value, point.name) for point in declared
        ]
    return [
        Source(folder, file.parent, f"{file.parent.name}:GAME")
        for home in homes
        for file in sorted(home.glob("*/__init__.py"))
        if _NAMES_A_GAME.search(file.read_bytes())
    ]


def _declared_in(file: Path) -> list[EntryPoint]:
    if not file.is_file():
        return []
    try:
        project = tomllib.loads(file.read_text("utf-8-sig")).get("project", {})
        declared = project.get("entry-points", {}).get(GROUP, {})
        points = [EntryPoint(name, value, GROUP) for name, value in declared.items()]
        if all(point.attr for point in points):
            return points
    except (OSError, UnicodeError, tomllib.TOMLDecodeError) as error:
        raise StartupError(f"Cannot read {file}: {error}.") from None
    except (AttributeError, AssertionError, TypeError, ValueError):
        pass
    raise StartupError(f'In {file}, each entry point of {GROUP} must be NAME = "package:GAME".')


def _package_of(point: EntryPoint, homes: list[Path] | None = None) -> Path:
    """It is looked for in `homes`, and then among what is installed."""
    top = point.module.partition(".")[0]
    PathFinder.invalidate_caches()
    spec = PathFinder.find_spec(top, list(map(str, homes or []))) or find_spec(top)
    if spec is None or not (spec.submodule_search_locations or spec.origin):
        raise StartupError(f"The entry point {point.name} names {top}, which is not to be found.")
    return Path(next(iter(spec.submodule_search_locations or [str(spec.origin)]))).resolve()


def _installed(name: str) -> Source:
    points = entry_points(group=GROUP)
    if name not in points.names:
        installed = ", ".join(sorted(points.names))
        raise StartupError(f"{name} is neither a folder nor an installed game ({installed}).")
    package = _package_of(points[name])
    return Source(package.parent, package, points[name].value, name)
