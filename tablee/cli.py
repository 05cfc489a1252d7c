"""`tablee COMMAND`. A command is a module with a `Settings` class and a `main(settings)`.

Options are made from the settings' fields, so each is also a `TABLEE_` variable. A field with
`json_schema_extra={"positional": True}` is an argument instead. Only the chosen command is
imported, which keeps start-up short.
"""

import argparse
import importlib
import os
import sys
from typing import Any

from pydantic import ValidationError

from tablee_runtime.settings import ENV_PREFIX, STARTUP_FAILED, Settings, StartupError

COMMANDS = {
    "serve": ("tablee.serve", "run the four services on this machine"),
    "gateway": ("tablee_gateway.main", "run the gateway alone"),
    "session": ("tablee_session.main", "run the session service alone"),
    "rules": ("tablee_rules.main", "run the rules service alone"),
    "market": ("tablee_market.main", "run the market service alone"),
    "verify": ("tablee.verify", "check a game record by playing it again"),
    "bench": ("tablee.bench.main", "measure a server under real games"),
}


def main() -> None:
    # Before gRPC loads: its own log lines would repeat ours, unstructured.
    os.environ.setdefault("GRPC_VERBOSITY", "NONE")
    parser = argparse.ArgumentParser(prog="tablee", description="Money board games for a room.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, (_, summary) in COMMANDS.items():
        commands.add_parser(name, help=summary, add_help=False)
    chosen, arguments = parser.parse_known_args()
    module = importlib.import_module(COMMANDS[chosen.command][0])
    try:
        module.main(read_settings(chosen.command, module.Settings, arguments))
    except StartupError as error:
        print(f"tablee: {error}", file=sys.stderr)
        sys.exit(STARTUP_FAILED)


def option_name(field: str) -> str:
    return "--" + field.replace("_", "-")


def read_settings(command: str, settings: type[Settings], arguments: list[str]) -> Settings:
    parser = argparse.ArgumentParser(
        prog=f"tablee {command}",
        description=COMMANDS[command][1],
        epilog=f"Every option is also a variable: --some-name is {ENV_PREFIX}SOME_NAME.",
        argument_default=argparse.SUPPRESS,
    )
    for name, field in settings.model_fields.items():
        text = (field.description or "").replace("%", "%%")
        if field.json_schema_extra == {"positional": True}:
            parser.add_argument(name, help=text)
        elif field.annotation is bool:
            parser.add_argument(option_name(name), action="store_true", help=text)
        else:
            has_default = not field.default_factory and field.default not in (None, "")
            default = f" (default: {field.default})" if has_default else ""
            parser.add_argument(option_name(name), help=text + default)
    given, unknown = parser.parse_known_args(arguments)
    if unknown:
        raise StartupError(f"Unknown option {unknown[0]}: see tablee {command} --help.")
    values: dict[str, Any] = vars(given)
    try:
        return settings(**values)
    except ValidationError as error:
        raise _bad_setting(error) from None


def _bad_setting(error: ValidationError) -> StartupError:
    # Without the value, which may be a secret.
    problem = error.errors()[0]
    cause = problem["msg"].removeprefix("Value error, ")
    if not problem["loc"]:
        return StartupError(f"Bad settings: {cause}.")
    field = str(problem["loc"][0])
    return StartupError(f"Bad {option_name(field)} (or {ENV_PREFIX}{field.upper()}): {cause}.")
