"""`tablee COMMAND`. A command is a module with a `Settings` class and a `main(settings)`.

Only the chosen command is imported, which keeps start-up short. Nothing slow is imported before
`main` runs, so that an early Ctrl-C prints no traceback.
"""

import argparse
import importlib
import io
import os
import signal
import sys

COMMANDS = {
    "serve": ("tablee.serve", "run the four services on this machine"),
    "dev": ("tablee.dev.main", "try a game as you write it, with all its screens on one page"),
    "gateway": ("tablee_gateway.main", "run the gateway alone"),
    "session": ("tablee_session.main", "run the session service alone"),
    "rules": ("tablee_rules.main", "run the rules service alone"),
    "market": ("tablee_market.main", "run the market service alone"),
    "admin": ("tablee.admin", "list a server's tables, and watch, host, keep or close one"),
    "verify": ("tablee.verify", "check a game record by playing it again"),
    "new": ("tablee.new.main", "start a game of your own, in a new folder"),
    "kit": ("tablee.kit", "write the npm package that builds a game's screens"),
    "bench": ("tablee.bench.main", "measure a server under real games"),
}
INTERRUPTED = 128 + signal.SIGINT


def main() -> None:
    # There is nothing to clean up yet, and libraries turn an interrupted import into other errors.
    on_ctrl_c = signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Before gRPC loads: its own log lines would repeat ours, unstructured.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    # The output's encoding may lack some letters, as on Windows when it is redirected.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    command, arguments = _choose_command()
    module_name, summary = COMMANDS[command]
    module = importlib.import_module(module_name)

    from tablee.options import read_settings
    from tablee_runtime.settings import STARTUP_FAILED, StartupError

    try:
        settings = read_settings(command, summary, module.Settings, arguments)
        signal.signal(signal.SIGINT, on_ctrl_c)
        module.main(settings)
    except StartupError as error:
        print(f"tablee: {error}", file=sys.stderr)
        sys.exit(STARTUP_FAILED)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _choose_command() -> tuple[str, list[str]]:
    """The command's name, and the arguments that are left for it."""
    from importlib.metadata import version

    parser = argparse.ArgumentParser(prog="tablee", description="Money board games for a room.")
    parser.add_argument("--version", action="version", version=f"tablee {version('tablee')}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, (_, summary) in COMMANDS.items():
        commands.add_parser(name, help=summary, add_help=False)
    chosen, arguments = parser.parse_known_args()
    return chosen.command, arguments
