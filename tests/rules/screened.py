"""The toy, in a package that has whatever words and screens a test writes there."""

import sys
from importlib.util import module_from_spec, spec_from_file_location
from itertools import count

SOURCE = """
from tests.rules.toy import Toy
class Screened(Toy):
    name = "screened"
    has_own_screens = True
GAME = Screened()
"""
MAIN = "export const game = {};\n" * 50
_numbers = count()


def write_package(package, files):
    """A file whose content is None is left out."""
    usual = {"__init__.py": SOURCE, "words/en.toml": 'name = "Toy"', "screens/main.js": MAIN}
    for path, content in (usual | files).items():
        if content is not None:
            (package / path).parent.mkdir(parents=True, exist_ok=True)
            (package / path).write_bytes(content.encode() if isinstance(content, str) else content)
    return package


def game_in(package):
    """Each call imports the package afresh, under a name of its own."""
    spec = spec_from_file_location(f"screened_{next(_numbers)}", package / "__init__.py")
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module.GAME
