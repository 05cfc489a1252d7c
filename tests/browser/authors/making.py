import os
import subprocess
import sys

from tests.support.processes import TABLEE


def tablee(folder, *arguments):
    subprocess.run([*TABLEE, *arguments], cwd=folder, check=True, capture_output=True)


def run(folder, *command):
    environment = {**os.environ, "WIRE_PYTHON": sys.executable}
    return subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)


def build_screens(folder, *arguments):
    return run(folder, "node", "tablee-kit/toolchain/screens/cli.js", *arguments)
