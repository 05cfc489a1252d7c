"""The gRPC face of the rules. An item's refusal or fault is that item's answer, and no other's."""

import asyncio
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from functools import cache

import grpc
import msgspec

from tablee_proto.game_files import SUFFIXES
from tablee_proto.refusal import Code, Refused
from tablee_proto.v1 import common_pb2, rules_pb2_grpc
from tablee_proto.v1 import rules_pb2 as pb
from tablee_rules.engine import schemas, steps
from tablee_rules.engine.editions import not_installed
from tablee_rules.engine.game import AnyGame
from tablee_rules.engine.limits import MAX_WORD_LENGTH
from tablee_rules.engine.replay import Replay, read_record
from tablee_rules.game_files import files_of
from tablee_rules.loading import FAULTS
from tablee_runtime.logs import log, report_fault
from tablee_runtime.tasks import race

# How long a replay may keep other tables' moves waiting.
REPLAY_SLICE_SECONDS = 0.001


class Servicer(rules_pb2_grpc.RulesServicer):
    def __init__(self, games: Mapping[str, AnyGame]) -> None:
        self._games = games
        self.stopping = asyncio.Event()
        # Replays take turns, and so do previews, or the waits that they cause would add up.
        self._replaying = asyncio.Lock()
        self._previewing = asyncio.Lock()
        self._files = {name: files_of(game) for name, game in games.items()}
        self._rulebooks = msgspec.json.encode(
            {"games": [files.rulebook for files in self._files.values()]}
        )
        for name, files in self._files.items():
            if files.trouble:
                log.warning("screens_not_served", game=name, cause=files.trouble)
            if files.left_out:
                cause = f"only {' '.join(SUFFIXES)} are served, and no link"
                log.warning("files_not_served", game=name, files=files.left_out, cause=cause)

    async def Describe(self, request: pb.DescribeRequest, context: object) -> pb.DescribeResponse:
        if request.schemas:
            each = {}
            for name, game in {"": None, **self._games}.items():
                await asyncio.sleep(0)
                each[name] = _schema(game)
            return pb.DescribeResponse(schemas=msgspec.json.encode(each))
        if request.names:
            return pb.DescribeResponse(names=self._games)
        return pb.DescribeResponse(games=self._rulebooks)

    async def File(self, request: common_pb2.GameFile, context: object) -> pb.FileResponse:
        files = self._files.get(request.game)
        if files is None or files.digest != request.digest:
            return pb.FileResponse()
        if not request.path:
            return pb.FileResponse(body=msgspec.json.encode(list(files.by_path)))
        return pb.FileResponse(body=files.by_path.get(request.path))

    async def Configure(
        self, request: pb.ConfigureRequest, context: object
    ) -> pb.ConfigureResponse:
        try:
            configuration = steps.configure(self._game_named(request.game), request.options)
        except FAULTS as error:
            return pb.ConfigureResponse(refusal=_refusal(error, game=request.game))
        return pb.ConfigureResponse(configuration=configuration)

    async def Apply(  # type: ignore[override]  # the stubs know only handlers that yield
        self,
        request_iterator: AsyncIterator[pb.ApplyRequest],
        context: grpc.aio.ServicerContext[pb.ApplyRequest, pb.ApplyResponse],
    ) -> None:
        async def converse() -> None:
            async for request in request_iterator:
                await context.write(self.apply_all(request))

        # However the stream ends, the caller sends what it still lacks to another replica.
        with suppress(grpc.aio.BaseError):
            await race(converse(), self.stopping.wait())

    def apply_all(self, request: pb.ApplyRequest) -> pb.ApplyResponse:
        response = pb.ApplyResponse()
        for step in request.items:
            table, move_id = step.table, step.move.id
            try:
                response.items.add(outcome=self.play_step(self._game_of_table(step.game), step))
                log.debug("applied", table=table, id=move_id, version=step.version)
            except FAULTS as error:
                response.items.add(refusal=_refusal(error, table=table, id=move_id))
        return response

    def play_step(self, game: AnyGame, step: pb.Step) -> pb.Outcome:
        return steps.apply(game, step)

    async def Show(self, request: pb.ShowRequest, context: object) -> pb.ShowResponse:
        response = pb.ShowResponse()
        for item in request.items:
            try:
                response.items.add(showing=steps.show(self._game_of_table(item.game), item.state))
            except FAULTS as error:
                response.items.add(refusal=_refusal(error, game=item.game))
        return response

    async def Preview(self, request: pb.PreviewRequest, context: object) -> pb.PreviewResponse:
        try:
            async with self._previewing:
                await asyncio.sleep(0)
                game = self._game_of_table(request.game)
                if request.hint:
                    return pb.PreviewResponse(hint=steps.hint(game, request))
                return pb.PreviewResponse(previews=steps.preview(game, request))
        except FAULTS as error:
            return pb.PreviewResponse(refusal=_refusal(error, game=request.game))

    async def Replay(self, request: pb.ReplayRequest, context: object) -> pb.ReplayResponse:
        try:
            async with self._replaying:
                return await _replay(request, self._games)
        except FAULTS as error:
            return pb.ReplayResponse(refusal=_refusal(error))

    def _game_named(self, name: str) -> AnyGame:
        """The game that someone asks for."""
        if name not in self._games:
            wanted, known = name[:MAX_WORD_LENGTH], " or ".join(self._games)
            raise Refused(Code.BAD_REQUEST, f"No game is called {wanted!r}: try {known}.")
        return self._games[name]

    def _game_of_table(self, name: str) -> AnyGame:
        """The game that a stored table plays. If it has gone, the table waits as it is."""
        if name not in self._games:
            raise not_installed(name)
        return self._games[name]


@cache
def _schema(game: AnyGame | None) -> msgspec.Raw:
    """A game whose types cannot be described gets the schema that holds for any."""
    try:
        return msgspec.Raw(msgspec.json.encode(schemas.document(game)))
    except FAULTS as error:
        if game is None:
            raise
        report_fault(error, game=game.name)
        return _schema(None)


async def _replay(request: pb.ReplayRequest, games: Mapping[str, AnyGame]) -> pb.ReplayResponse:
    replay = Replay(*read_record(request.record, games), request.state)
    updates = []
    slice_ends = 0.0
    for update in replay.updates(request.goes_on):
        updates.append(update)
        if time.perf_counter() > slice_ends:
            await asyncio.sleep(0)
            slice_ends = time.perf_counter() + REPLAY_SLICE_SECONDS
    return pb.ReplayResponse(updates=b"[%b]" % b",".join(updates), state=replay.match.dump())


def _refusal(error: BaseException, **context: str) -> common_pb2.Refusal:
    if isinstance(error, Refused):
        log.debug("refused", code=error.code, **context)
        return error.to_proto()
    report_fault(error, **context)
    return Refused(Code.NOT_APPLIED, "The rules met a fault, and nothing changed.").to_proto()
