"""The rules service."""

from functools import partial
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from tablee_proto.refusal import Refused
from tablee_proto.v1 import rules_pb2 as pb
from tablee_proto.v1.common_pb2 import GameFile
from tablee_proto.v1.rules_pb2_grpc import RulesStub
from tablee_runtime.pipelines import Pipelines
from tablee_runtime.replicas import Dialer, Replica, Replicas
from tablee_runtime.request_stream import RequestStream
from tablee_session.limits import REPLAY_SECONDS, RULES_SECONDS

if TYPE_CHECKING:
    from tablee_proto.v1.rules_pb2_grpc import RulesAsyncStub

_Applying = RequestStream[pb.ApplyRequest, pb.ApplyResponse]


class Rules:
    def __init__(self, targets: str, dialer: Dialer) -> None:
        self.replicas = Replicas("rules", targets, lambda channel: RulesStub(channel), dialer)
        self._streams: WeakKeyDictionary[object, _Applying] = WeakKeyDictionary()
        self.apply = Pipelines("rules", self.replicas, self._apply).call
        self.show = Pipelines("rules_show", self.replicas, self._show).call

    async def describe(self, schemas: bool = False) -> bytes:
        request = pb.DescribeRequest(schemas=schemas)
        answer = await self.replicas.call(lambda stub: stub.Describe, request, RULES_SECONDS)
        return answer.schemas if schemas else answer.games

    async def names(self) -> set[str]:
        request = pb.DescribeRequest(names=True)
        answer = await self.replicas.call(lambda stub: stub.Describe, request, RULES_SECONDS)
        return set(answer.names)

    async def file(self, wanted: GameFile) -> bytes | None:
        """While a game is being installed or upgraded, only some replicas have it."""
        answer = await self.replicas.search(
            lambda stub: stub.File, wanted, RULES_SECONDS, lambda answer: answer.HasField("body")
        )
        return answer.body if answer else None

    async def configure(self, request: pb.ConfigureRequest) -> pb.Configuration:
        answer = await self.replicas.call(lambda stub: stub.Configure, request, RULES_SECONDS)
        Refused.raise_if_in(answer)
        return answer.configuration

    async def preview(self, request: pb.PreviewRequest) -> bytes:
        answer = await self.replicas.call(lambda stub: stub.Preview, request, RULES_SECONDS)
        Refused.raise_if_in(answer)
        return answer.previews or answer.hint

    async def replay(self, request: pb.ReplayRequest) -> pb.ReplayResponse:
        answer = await self.replicas.call(lambda stub: stub.Replay, request, REPLAY_SECONDS)
        Refused.raise_if_in(answer)
        return answer

    async def _apply(
        self, replica: "Replica[RulesAsyncStub]", steps: list[pb.Step]
    ) -> list[pb.Outcome | Refused]:
        if replica not in self._streams:
            begin = partial(replica.stub.Apply, metadata=self.replicas.metadata)
            self._streams[replica] = RequestStream(begin)
        answer = await self._streams[replica].ask(pb.ApplyRequest(items=steps), RULES_SECONDS)
        return [Refused.in_answer(item) or item.outcome for item in answer.items]

    async def _show(
        self, replica: "Replica[RulesAsyncStub]", items: list[pb.ShowRequest.Item]
    ) -> list[pb.Showing | Refused]:
        answer = await replica.stub.Show(
            pb.ShowRequest(items=items), timeout=RULES_SECONDS, metadata=self.replicas.metadata
        )
        return [Refused.in_answer(item) or item.showing for item in answer.items]
