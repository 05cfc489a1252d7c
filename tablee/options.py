"""A command's options. They are made from its settings' fields, so each is also a variable.

A field with `json_schema_extra={"positional": True}` is an argument instead.
"""

import argparse
import os
import sys
from typing import Any

from pydantic import ValidationError
from pydantic.fields import FieldInfo

from tablee.variables import drop_service_links, unknown_variable_warnings
from tablee_runtime.settings import ENV_PREFIX, Settings, StartupError


def option_name(field: str) -> str:
    return "--" + field.replace("_", "-")


def read_settings(
    command: str, summary: str, settings: type[Settings], arguments: list[str]
) -> Settings:
    given, unknown = _parser(command, summary, settings).parse_known_intermixed_args(arguments)
    if unknown and not unknown[0].startswith("-"):
        remedy = f"put quotes around a value that has spaces, or see tablee {command} --help"
        raise StartupError(f"Unexpected {unknown[0]}: {remedy}.")
    if unknown:
        raise StartupError(f"Unknown option {unknown[0]}: see tablee {command} --help.")
    drop_service_links(os.environ)
    for warning in unknown_variable_warnings(os.environ):
        print(f"tablee: {warning}", file=sys.stderr)
    values: dict[str, Any] = vars(given)
    try:
        return settings(**values)
    except ValidationError as error:
        raise _bad_setting(error, settings) from None


def _is_positional(field: FieldInfo) -> bool:
    return field.json_schema_extra == {"positional": True}


def _parser(command: str, summary: str, settings: type[Settings]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=f"tablee {command}",
        description=summary,
        epilog=f"Every option is also a variable: --some-name is {ENV_PREFIX}SOME_NAME.",
        argument_default=argparse.SUPPRESS,
    )
    for name, field in settings.model_fields.items():
        text = (field.description or "").replace("%", "%%")
        if _is_positional(field):
            parser.add_argument(name, nargs=None if field.is_required() else "?", help=text)
        elif field.annotation is bool:
            parser.add_argument(option_name(name), action="store_true", help=text)
        else:
            has_default = not field.default_factory and field.default not in (None, "")
            default = f" (default: {field.default})" if has_default else ""
            parser.add_argument(option_name(name), help=text + default)
    return parser


def _bad_setting(error: ValidationError, settings: type[Settings]) -> StartupError:
    # Without the value, which may be a secret.
    problem = error.errors()[0]
    cause = problem["msg"].removeprefix("Value error, ")
    if not problem["loc"]:
        return StartupError(f"Bad settings: {cause}.")
    field = str(problem["loc"][0])
    if _is_positional(settings.model_fields[field]):
        return StartupError(f"Bad {field}: {cause}.")
    return StartupError(f"Bad {option_name(field)} (or {ENV_PREFIX}{field.upper()}): {cause}.")
