"""The session service's client of the rules, with a worker where the replicas would be."""

from collections.abc import Awaitable, Callable
from typing import Any, cast

from tablee.dev.messages import Call
from tablee_proto.refusal import Refused
from tablee_proto.v1 import rules_pb2 as pb
from tablee_session.clients.rules import Rules

Ask = Callable[[Call], Awaitable[Any]]


class WorkersRules(Rules):
    def __init__(self, ask: Ask, apply: Callable[[pb.Step], Awaitable[pb.Outcome]]) -> None:
        self.replicas = cast(Any, _Replicas(ask))
        self.apply, self.show = cast(Any, apply), cast(Any, self._show_one)
        self._ask = ask

    async def _show_one(self, item: pb.ShowRequest.Item) -> pb.Showing:
        shown: pb.ShowResponse = await self._ask(Call("Show", pb.ShowRequest(items=[item])))
        Refused.raise_if_in(shown.items[0])
        return shown.items[0].showing


class _Replicas:
    def __init__(self, ask: Ask) -> None:
        self._ask = ask

    async def call(self, method: Callable[[Any], Any], request: object, *_: object) -> Any:
        return await self._ask(Call(method(_Names()), request))

    async def search(
        self, method: Callable[[Any], Any], request: object, _: float, has_it: Callable[[Any], bool]
    ) -> Any:
        answer = await self.call(method, request)
        return answer if has_it(answer) else None

    async def any_ready(self) -> bool:
        return True


class _Names:
    """A stub whose methods are only their names."""

    def __getattr__(self, name: str) -> str:
        return name
