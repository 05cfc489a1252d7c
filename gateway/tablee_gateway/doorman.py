"""Which sockets may stay. One with a valid token always may, whatever else its address has done.

Only the table knows whether a token is valid, so a socket waits for its `TokenCheck`. Each is
judged and counted in one step, so sockets that all say hello at once gain nothing by it.
"""

import asyncio
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from tablee_gateway import limits
from tablee_gateway.client import Client
from tablee_gateway.router import Router
from tablee_gateway.throttle import Throttle, subscriber
from tablee_proto.close_code import CloseCode
from tablee_proto.refusal import Code, Refused
from tablee_proto.table_code import require_code
from tablee_proto.v1.session_pb2 import TokenCheck

_PAST_LIMIT = "too many wrong codes or sockets from this address: wait a moment"

# Names sockets that share a limit: the kind of limit, then what they have in common.
Group = tuple[str, ...]


class Doorman:
    def __init__(self, router: Router, throttle: Throttle) -> None:
        self._router = router
        self._throttle = throttle
        # Ordered sets, oldest first.
        self._members: dict[Group, dict[Client, None]] = {}
        self._groups: dict[Client, Sequence[Group]] = {}

    @contextmanager
    def attending(self, client: Client) -> Iterator[None]:
        if self._throttle.enforced:
            client.on_token_check = self._judge
            most = limits.MAX_WAITING_SOCKETS * self._throttle.weight(client.address)
            self._push_in(client, [("waiting", subscriber(client.address))], most)
        try:
            yield
        finally:
            self._leave(client)

    def read_code(self, client: Client, typed: str) -> str:
        """Reads a typed code. One that is malformed counts as a wrong guess too."""
        try:
            return require_code(typed)
        except Refused:
            if not self._has_room(client):
                raise Refused(Code.RATE_LIMITED, _PAST_LIMIT) from None
            self._throttle.wrong_codes.spend(client.address)
            raise

    def _judge(self, client: Client, check: TokenCheck) -> None:
        if client.close_code or (check.no_table and client.is_admitted):
            return
        if check.holders:
            tokens = [("token", holder) for holder in check.holders]
            self._push_in(client, tokens, limits.MAX_SOCKETS_PER_TOKEN)
            client.is_admitted = True
            return
        self._leave(client)
        if not self._has_room(client):
            self._turn_away(client)
        elif check.no_table:
            self._throttle.wrong_codes.spend(client.address)
        else:
            self._enter(client, list(_tokenless_limits(client)))
            client.is_admitted = True

    def _has_room(self, client: Client) -> bool:
        """Whether a socket with no valid token may stay, whether or not its table exists."""
        weight = self._throttle.weight(client.address)
        return (client.is_admitted or self._throttle.wrong_codes.allows(client.address)) and all(
            len(self._members.get(group, ())) < most * weight
            for group, most in _tokenless_limits(client).items()
        )

    def _turn_away(self, client: Client) -> None:
        self._router.disconnect(client)
        delay = client.greeted_at + limits.TURN_AWAY_SECONDS - time.monotonic()
        asyncio.get_running_loop().call_later(delay, _dismiss, client, _PAST_LIMIT)

    def _push_in(self, client: Client, groups: Sequence[Group], most: int) -> None:
        """Adds the socket, and closes the oldest one of any group that is then too large.

        Refusing the newest instead would let dead or idle sockets keep everyone out.
        """
        self._leave(client)
        self._enter(client, groups)
        for group in groups:
            if len(self._members[group]) > most:
                oldest = next(iter(self._members[group]))
                self._leave(oldest)
                _dismiss(oldest, "too many sockets: a newer one has taken this one's place")

    def _enter(self, client: Client, groups: Sequence[Group]) -> None:
        self._groups[client] = groups
        for group in groups:
            self._members.setdefault(group, {})[client] = None

    def _leave(self, client: Client) -> None:
        for group in self._groups.pop(client, ()):
            del self._members[group][client]
            if not self._members[group]:
                del self._members[group]


def _tokenless_limits(client: Client) -> dict[Group, int]:
    address = subscriber(client.address)
    return {
        ("tokenless", address): limits.MAX_TOKENLESS_SOCKETS,
        ("tokenless", address, client.code): limits.MAX_TOKENLESS_SOCKETS_PER_TABLE,
    }


def _dismiss(client: Client, message: str) -> None:
    client.refuse(Refused(Code.RATE_LIMITED, message))
    client.close(CloseCode.CROWDED)
