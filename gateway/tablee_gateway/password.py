"""The optional password for creating tables."""

import hmac
import unicodedata
from urllib.parse import unquote

from aiohttp import web
from pydantic import SecretStr

from tablee_gateway.throttle import Allowance
from tablee_proto.refusal import Code, Refused

# Percent-encoded, because a browser puts nothing but Latin-1 in a header.
PASSWORD_HEADER = "Tablee-Password"


class Password:
    def __init__(self, password: SecretStr | None, wrong_guesses: Allowance) -> None:
        self._expected = _comparable(password.get_secret_value()) if password else None
        self._wrong_guesses = wrong_guesses

    def require(self, request: web.Request, address: str) -> None:
        if not self._expected:
            return
        given = request.headers.get(PASSWORD_HEADER)
        if not given:
            raise Refused(Code.FORBIDDEN, f"a new table needs the password, in {PASSWORD_HEADER}")
        # Past the limit, the right password is refused too, or a guesser could still spot it.
        self._wrong_guesses.check(address)
        if not hmac.compare_digest(_comparable(unquote(given)), self._expected):
            self._wrong_guesses.spend(address)
            raise Refused(Code.FORBIDDEN, "the password is wrong")


def _comparable(text: str) -> bytes:
    """Keyboards differ in how they write an accent, and a secret's file may end in a newline."""
    return unicodedata.normalize("NFC", text.strip()).encode(errors="surrogatepass")
