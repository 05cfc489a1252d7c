"""The deployment files, and the tools and settings that they are checked against."""

import importlib
import os
import shutil
import subprocess
import sysconfig
from functools import cache
from pathlib import Path

import yaml

from tablee.cli import COMMANDS
from tablee_runtime.settings import ENV_PREFIX

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"
SERVICES = ("gateway", "session", "rules", "market")
# Debian keeps nginx in /usr/sbin, which a user's PATH lacks.
TOOL_PATH = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"], "/usr/sbin"])


def tool(name: str) -> str:
    found = shutil.which(name, path=TOOL_PATH)
    assert found, f"{name} is missing: make test installs it"
    return found


def run(name: str, *arguments: str | Path, **options) -> str:
    done = subprocess.run([tool(name), *arguments], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def load(path: Path) -> dict:
    return yaml.safe_load(path.read_text())


def replaced(text: str, replacements: dict[str, str]) -> str:
    for old, new in replacements.items():
        text = text.replace(old, new)
    return text


@cache
def kustomized(folder: Path) -> list[dict]:
    return list(yaml.safe_load_all(run("kustomize", "build", folder)))


def settings_class(service: str):
    return importlib.import_module(COMMANDS[service][0]).Settings


def variables(service: str) -> set[str]:
    return {ENV_PREFIX + name.upper() for name in settings_class(service).model_fields}


def settings_from(service: str, environment: dict[str, str]):
    """What the service makes of this environment. Raises if it would refuse it."""
    given = {
        name.removeprefix(ENV_PREFIX).lower(): value
        for name, value in environment.items()
        if value and name in variables(service)
    }
    return settings_class(service)(**given)
