"""The real market, with some of its answers chosen from outside."""

from typing import Any

from msgspec import Struct, json

from tablee_market.servicer import Servicer
from tablee_proto.refusal import Code, Refused
from tablee_proto.v1 import market_pb2 as pb


class Chosen(Struct):
    """It holds for every table. What is left out comes from the table's seed."""

    # By symbol, in cents.
    prices: dict[str, int] = {}
    headlines: list[Any] | None = None
    # The tips and jumps of a round that begins.
    news: dict[str, Any] | None = None
    is_down: bool = False


class ScriptedMarket(Servicer):
    def __init__(self) -> None:
        self.chosen = Chosen()

    async def Quote(self, request: pb.QuoteRequest, context: object) -> pb.QuoteResponse:
        response, chosen = await super().Quote(request, context), self.chosen
        for item in response.items:
            if chosen.is_down:
                item.refusal.CopyFrom(Refused(Code.UNAVAILABLE, "The market is down.").to_proto())
            elif item.HasField("quotes"):
                quotes = item.quotes
                listed = json.decode(quotes.prices)
                quotes.prices = json.encode({s: chosen.prices.get(s, listed[s]) for s in listed})
                if chosen.headlines is not None:
                    quotes.headlines = json.encode(chosen.headlines)
                if chosen.news and quotes.news:
                    quotes.news = json.encode(chosen.news)
        return response
