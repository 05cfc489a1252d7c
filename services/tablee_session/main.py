"""`tablee session`."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

from pydantic import Field

from tablee_proto.v1.session_pb2_grpc import add_SessionServicer_to_server
from tablee_runtime.rpc import rpc_server
from tablee_runtime.service import run_service
from tablee_runtime.settings import Port, ServiceSettings, Targets
from tablee_runtime.tasks import running
from tablee_session.context import Context
from tablee_session.peers import Market, Rules
from tablee_session.records import Records
from tablee_session.rooms import Rooms
from tablee_session.servicer import Servicer
from tablee_session.settings import TableSettings
from tablee_session.store import open_store


class Settings(TableSettings, ServiceSettings):
    port: Port = Field(50051, description="port to listen on")
    rules: Targets = Field("127.0.0.1:50052", description="the rules replicas, host:port,...")
    market: Targets = Field("127.0.0.1:50053", description="the market replicas, host:port,...")


def main(settings: Settings) -> None:
    run_service("session", settings, _service(settings))


@asynccontextmanager
async def _service(settings: Settings) -> AsyncIterator[None]:
    async with AsyncExitStack() as stack:
        store = await open_store(settings)
        stack.push_async_callback(store.close)
        context = Context(
            records=Records(store, ttl_ms=round(settings.table_ttl * 1000)),
            rules=Rules(settings.rules, settings),
            market=Market(settings.market, settings),
            bot_delay_ms=round(settings.bot_delay * 1000),
            away_ms=round(settings.away_seconds * 1000),
        )
        await stack.enter_async_context(context.rules.replicas.following())
        await stack.enter_async_context(context.market.replicas.following())
        rooms = Rooms(context)
        store.on_change(rooms.hear_of_change)
        stack.push_async_callback(rooms.wait_until_empty)
        await stack.enter_async_context(running(rooms.keep_census()))

        async def is_ready() -> bool:
            # Not the market: without it, all but trading goes on.
            return await context.rules.replicas.any_ready() and await context.records.reachable()

        servicer = Servicer(context, rooms)
        register = partial(add_SessionServicer_to_server, servicer)
        await stack.enter_async_context(rpc_server(settings, register, is_ready))
        stack.callback(servicer.stopping.set)
        yield
