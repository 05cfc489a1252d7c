"""The rules and market services, as plain calls that return a value or raise `Refused`."""

from collections.abc import Mapping
from typing import Any

import msgspec

from tablee_proto.refusal import Refused
from tablee_proto.v1 import market_pb2, rules_pb2
from tablee_proto.v1.market_pb2_grpc import MarketStub
from tablee_proto.v1.rules_pb2_grpc import RulesStub
from tablee_runtime.batching import Batcher
from tablee_runtime.replicas import Replicas
from tablee_runtime.settings import ServiceSettings
from tablee_session.limits import MARKET_REST_SECONDS, MARKET_SECONDS, REPLAY_SECONDS, RULES_SECONDS
from tablee_session.table import Setup, Table

_LOBBY = rules_pb2.Showing(view=b"{}")


class Rules:
    def __init__(self, targets: str, settings: ServiceSettings) -> None:
        self.replicas = Replicas("rules", targets, lambda channel: RulesStub(channel), settings)
        self.apply = Batcher("rules", self._apply_all).submit
        self._show = Batcher("rules_show", self._show_all).submit

    async def configure(self, game: str, options: Mapping[str, Any]) -> Setup:
        request = rules_pb2.ConfigureRequest(game=game, options=msgspec.json.encode(options))
        answer = await self.replicas.call(lambda stub: stub.Configure, request, RULES_SECONDS)
        if answer.HasField("refusal"):
            raise Refused.from_proto(answer.refusal)
        accepted = answer.configuration
        return Setup(game, accepted.options, accepted.min_seats, accepted.max_seats)

    async def show(self, table: Table) -> rules_pb2.Showing:
        if table.play is None:
            return _LOBBY
        item = rules_pb2.ShowRequest.Item(game=table.setup.game, state=table.play.state)
        return await self._show(item)

    async def replay(self, record: bytes) -> bytes:
        request = rules_pb2.ReplayRequest(record=record)
        answer = await self.replicas.call(lambda stub: stub.Replay, request, REPLAY_SECONDS)
        if answer.HasField("refusal"):
            raise Refused.from_proto(answer.refusal)
        return answer.updates

    async def _apply_all(self, steps: list[rules_pb2.Step]) -> list[rules_pb2.Outcome | Refused]:
        request = rules_pb2.ApplyRequest(items=steps)
        answer = await self.replicas.call(lambda stub: stub.Apply, request, RULES_SECONDS)
        return [
            Refused.from_proto(item.refusal) if item.HasField("refusal") else item.outcome
            for item in answer.items
        ]

    async def _show_all(
        self, items: list[rules_pb2.ShowRequest.Item]
    ) -> list[rules_pb2.Showing | Refused]:
        request = rules_pb2.ShowRequest(items=items)
        answer = await self.replicas.call(lambda stub: stub.Show, request, RULES_SECONDS)
        return [
            Refused.from_proto(item.refusal) if item.HasField("refusal") else item.showing
            for item in answer.items
        ]


class Market:
    def __init__(self, targets: str, settings: ServiceSettings) -> None:
        self.replicas = Replicas("market", targets, lambda channel: MarketStub(channel), settings)
        self._quote = Batcher("market", self._quote_all, MARKET_REST_SECONDS).submit

    async def quote(self, listings: market_pb2.Listings, tick: int) -> market_pb2.Quotes:
        return await self._quote(market_pb2.QuoteRequest.Item(listings=listings, tick=tick))

    async def history(self, listings: market_pb2.Listings, tick: int) -> bytes:
        request = market_pb2.HistoryRequest(listings=listings, tick=tick)
        answer = await self.replicas.call(lambda stub: stub.History, request, MARKET_SECONDS)
        return answer.history

    async def _quote_all(
        self, items: list[market_pb2.QuoteRequest.Item]
    ) -> list[market_pb2.Quotes | Refused]:
        request = market_pb2.QuoteRequest(items=items)
        answer = await self.replicas.call(lambda stub: stub.Quote, request, MARKET_SECONDS)
        return [
            Refused.from_proto(item.refusal) if item.HasField("refusal") else _detach(item.quotes)
            for item in answer.items
        ]


def _detach(quotes: market_pb2.Quotes) -> market_pb2.Quotes:
    # A table keeps its quotes, and part of a message would keep the whole batch in memory.
    return market_pb2.Quotes(tick=quotes.tick, prices=quotes.prices, headlines=quotes.headlines)
