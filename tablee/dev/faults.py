"""What went wrong, as an author wants to read it: their own lines first, the innermost on top."""

import re
import tomllib
import traceback
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from msgspec import Struct

from tablee.dev.source import Source
from tablee.dev.watching import files_in
from tablee_proto.refusal import Refused

LINES_AROUND = 2
# A runaway recursion has a thousand frames, which all say the same.
MAX_FRAMES = 12
MAX_CAUSES = 3
# A built script may be one line.
MAX_LINE_LENGTH = 300
MAX_VALUE_LENGTH = 160
_DUMPED_FRAME = re.compile(r'File "(.+)", line (\d+) in (.+)')
_SCRIPTS_FRAME = re.compile(
    r"(?:(?P<function>[\w$.]+)(?: \(|@)\S*?)?screens/(?P<file>[^\s:()]+\.js):(?P<line>\d{1,9})"
)
_UNREADABLE = (tomllib.TOMLDecodeError, UnicodeError)
_TOML_LINE = re.compile(r"at line (\d+)")
_ESCAPE = re.compile(r"\\(?:x([89a-f][0-9a-f])|u([0-9a-f]{4})|U([0-9a-f]{8}))")


class Frame(Struct):
    file: str
    line: int
    function: str = ""
    # The lines around it, each with its number.
    code: list[tuple[int, str]] = []
    variables: dict[str, str] = {}


class Fault(Struct):
    message: str
    authors_frames: list[Frame] = []
    other_frames: list[Frame] = []
    cause: "Fault | None" = None


def fault_of(error: BaseException, source: Source, causes: int = MAX_CAUSES) -> Fault:
    is_about_toml = isinstance(error, _UNREADABLE) or isinstance(error.__context__, _UNREADABLE)
    if is_about_toml and (fault := _broken_toml(error, source)):
        return fault
    fault = Fault(_message_of(error))
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        _add_frame(fault, source, error.filename, error.lineno)
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        code = frame.f_code
        variables = {} if frame.f_locals is frame.f_globals else frame.f_locals
        _add_frame(fault, source, code.co_filename, line, code.co_name, variables)
    cause = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
    if cause and causes:
        fault.cause = fault_of(cause, source, causes - 1)
    if isinstance(error, Refused | SyntaxError):
        fault.other_frames = []
    return fault


def fault_in_dump(message: str, dump: str, source: Source) -> Fault:
    """From what `faulthandler` wrote as it ended a worker."""
    fault = Fault(message)
    for file, line, function in _DUMPED_FRAME.findall(dump):
        if not Path(file).exists():
            # It writes only ASCII.
            file = _ESCAPE.sub(lambda found: chr(int(found[found.lastindex or 0], 16)), file)
        _add_frame(fault, source, file, int(line), function)
    return fault


def fault_in_stack(text: str, source: Source) -> Fault:
    """From a browser's error and its stack. The app's own frames are minified, and say nothing."""
    message, *lines = text.splitlines() or [""]
    fault = Fault(message)
    for found in filter(None, map(_SCRIPTS_FRAME.search, lines)):
        file = source.package / "screens" / unquote(found["file"])
        if ".." not in file.parts:
            _add_frame(fault, source, str(file), int(found["line"]), found["function"] or "")
    return fault


def fault_in_message(language: str, text: str, slip: str, source: Source) -> Fault:
    fault = Fault(f"The message {slip}")
    for file in source.package.rglob(f"words/{language}.toml"):
        lines = enumerate(file.read_text("utf-8-sig").split("\n"), 1)
        for number in [number for number, line in lines if text.partition("\n")[0] in line][:1]:
            _add_frame(fault, source, str(file), number)
    return fault


def _broken_toml(cause: BaseException, source: Source) -> Fault | None:
    """The first file that cannot be read, since TOML's errors do not name theirs."""
    for file in sorted(files_in(source.package)):
        if file.suffix == ".toml":
            try:
                tomllib.loads(file.read_text("utf-8-sig"))
            except _UNREADABLE as error:
                fault, place = Fault(str(cause)), _TOML_LINE.search(str(error))
                line = int(place[1]) if place else len(file.read_bytes().splitlines())
                _add_frame(fault, source, str(file), line)
                return fault
    return None


def is_authors(file: Path, source: Source) -> bool:
    """Their folder may also hold a virtual environment, or Tablée itself."""
    if file.is_relative_to(source.package):
        return True
    if not file.is_relative_to(source.folder):
        return False
    top = file.relative_to(source.folder).parts[0]
    is_ours = (source.folder / "tablee" / "dev").is_dir()
    return not (is_ours or top.startswith(".") or "site-packages" in file.parts)


def _message_of(error: BaseException) -> str:
    if isinstance(error, Refused):
        return error.message
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"
    return "".join(traceback.format_exception_only(error)).strip()


def _add_frame(
    fault: Fault,
    source: Source,
    name: str,
    line: int,
    function: str = "",
    variables: Mapping[str, object] | None = None,
) -> None:
    file = Path(name)
    if is_authors(file, source):
        shown = {key: _brief(value) for key, value in (variables or {}).items() if key != "self"}
        frames, frame = fault.authors_frames, Frame("", line, function, _around(file, line), shown)
        root = source.folder if file.is_relative_to(source.folder) else source.package.parent
        frame.file = file.relative_to(root).as_posix()
    elif name.startswith("<frozen") or file.parent == Path(__file__).parent:
        return
    else:
        frames, frame = fault.other_frames, Frame("/".join(file.parts[-3:]), line, function)
    if len(frames) < MAX_FRAMES:
        frames.append(frame)


def _around(file: Path, line: int) -> list[tuple[int, str]]:
    with suppress(OSError, ValueError):
        lines = enumerate(file.read_text("utf-8-sig", errors="replace").split("\n"), 1)
        return [
            (at, text[:MAX_LINE_LENGTH]) for at, text in lines if abs(at - line) <= LINES_AROUND
        ]
    return []


def _brief(value: object) -> str:
    try:
        text = repr(value)
    except Exception:
        return f"<{type(value).__name__}>"
    if text.startswith("<") and " object at 0x" in text:
        return f"<{type(value).__name__}>"
    return text if len(text) <= MAX_VALUE_LENGTH else f"{text[:MAX_VALUE_LENGTH]}…"
