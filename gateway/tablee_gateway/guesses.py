"""Any request that names a table may be a guess at its code. This counts the wrong ones.

Past the limit, right codes wait too: otherwise the refusal itself would tell which are right.
Only a valid token gets through.
"""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractContextManager, asynccontextmanager

from aiohttp import web

from tablee_gateway.addresses import Addresses
from tablee_gateway.throttle import Allowance, Throttle
from tablee_proto.refusal import Code, Refused
from tablee_proto.v1.session_pb2 import HttpRequest

# Not `Authorization`, which a proxy in front may be using.
TOKEN_HEADER = "Tablee-Token"
_WRONG = (Code.NO_SUCH_TABLE, Code.FORBIDDEN)

# Asks the session service about the table that the request names.
AskTable = Callable[[web.Request, HttpRequest], Awaitable[bytes]]


class Guesses:
    def __init__(self, throttle: Throttle, addresses: Addresses, ask_table: AskTable) -> None:
        self._throttle = throttle
        self._addresses = addresses
        self._ask_table = ask_table

    def seating(self, request: web.Request) -> AbstractContextManager[None]:
        """Counts a request for a seat as a wrong guess until it turns out to be right.

        It is counted beforehand because a seat, unlike a read, cannot be withheld afterwards.
        """
        return self._throttle.wrong_codes.staked(self._addresses.client(request), lost_on=_WRONG)

    @asynccontextmanager
    async def reading(
        self, request: web.Request, cost: Allowance | None = None
    ) -> AsyncIterator[None]:
        """Charges a read to its address or, if that is past a limit, to its valid token."""
        address, wrong_codes = self._addresses.client(request), self._throttle.wrong_codes
        if not (wrong_codes.allows(address) and (cost is None or cost.allows(address))):
            await self._require_token(request)
            yield
            return
        if cost:
            cost.spend(address)
        is_wrong = False
        try:
            yield
        except Refused as refusal:
            is_wrong = refusal.code in _WRONG
            raise
        finally:
            # Guesses that were made at the same moment may have spent the allowance meanwhile.
            if not wrong_codes.allows(address):
                await self._require_token(request)
            elif is_wrong:
                wrong_codes.spend(address)

    async def _require_token(self, request: web.Request) -> None:
        """The refusal is the same whether it is the token or the code that is wrong."""
        past_limit = Refused(Code.RATE_LIMITED, "too many wrong codes or reads: wait a moment")
        token = request.headers.get(TOKEN_HEADER, "")
        if not (token and token.isascii()):
            raise past_limit
        try:
            await self._ask_table(request, HttpRequest(require_token=token))
        except Refused as refusal:
            raise (past_limit if refusal.code in _WRONG else refusal) from None
        self._throttle.reads_by_token.take(token)
