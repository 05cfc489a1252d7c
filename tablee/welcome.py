"""What `tablee serve` tells the person who started it."""

import io
import sys
from contextlib import suppress
from urllib.parse import quote

import segno
from pydantic import SecretStr

from tablee_gateway.lan import lan_url, local_url, own_addresses
from tablee_gateway.settings import FrontSettings
from tablee_session.settings import DAY_SECONDS, TableSettings

_UNITS = {"day": DAY_SECONDS, "hour": 3600, "minute": 60}


def say(text: str) -> None:
    # The server goes on if its output is a closed pipe or a full disk.
    with suppress(OSError):
        print(text, flush=True)


def welcome(front: FrontSettings, tables: TableSettings) -> str:
    paragraphs = [*_where_to_play(front), _what_is_kept(tables)]
    return "\n" + "\n\n".join(filter(None, paragraphs))


def way_to_admin(settings: FrontSettings, key: SecretStr, kept_in: str) -> str:
    """Says how to open the operator's page. Only a terminal gets the key, never a log."""
    page = f"{settings.public_url or local_url(settings)}/admin"
    if sys.stdout and sys.stdout.isatty():
        link = f"{page}#key={quote(key.get_secret_value(), safe='')}"
        return f"To manage the tables, open this link, and keep it to yourself:\n  {link}"
    return f"To manage the tables, open {page}. Its key is in {kept_in}."


def _where_to_play(settings: FrontSettings) -> list[str]:
    url = settings.public_url or lan_url(settings)
    if url is None:
        return [
            f"Tablée is ready. Open this on this machine: {local_url(settings)}",
            "No address is known that phones can reach. Give one with --public-url.",
        ]
    paragraphs = [f"Tablée is ready. Open this on the TV, or scan it: {url}", _qr_code(url)]
    others = [f"\n  {own.url} ({own.adapter})" for own in own_addresses(settings) if own.url != url]
    if others and not settings.public_url:
        paragraphs.append("If it does not open, this machine also has:" + "".join(others))
    return paragraphs


def _qr_code(url: str) -> str:
    """Nothing, if the output cannot show it."""
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, compact=True, border=2)
    has_blocks = sys.stdout and b"?" not in "▀▄█".encode(sys.stdout.encoding, "replace")
    return drawing.getvalue().rstrip("\n") if has_blocks else ""


def _what_is_kept(settings: TableSettings) -> str:
    if settings.redis:
        place, counted = "Redis", "counts too"
    else:
        place, counted = str(settings.data_dir.absolute()), "does not count"
    paused_ttl = max(settings.paused_ttl, settings.table_ttl)
    return (
        f"Ctrl-C stops the server. Games in progress are kept in {place}.\n"
        f"A table is forgotten after {_duration(settings.table_ttl)} without play, "
        f"or up to {_duration(paused_ttl)} if its game is paused.\n"
        f"Time during which the server is off {counted}."
    )


def _duration(seconds: float) -> str:
    unit, length = next((it for it in _UNITS.items() if seconds % it[1] == 0), ("second", 1))
    count = seconds / length
    return f"{count:.10g} {unit}{'' if count == 1 else 's'}"
