"""`tablee dev`."""

import re
import secrets
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from typing import Annotated, Any

from msgspec import DecodeError, json
from pydantic import AfterValidator, Field, SecretStr

from tablee.dev.doors import HOME, Doors
from tablee.dev.source import locate
from tablee.dev.timeline import Choice
from tablee.dev.workbench import Workbench
from tablee.serve import open_browser, require_free_port
from tablee.supervisor import LOOPBACK, free_ports
from tablee.welcome import say
from tablee_gateway import main as gateway
from tablee_market.servicer import Servicer as MarketServicer
from tablee_proto.refusal import Refused
from tablee_proto.v1.market_pb2_grpc import add_MarketServicer_to_server
from tablee_proto.v1.session_pb2_grpc import add_SessionServicer_to_server
from tablee_runtime import settings as runtime
from tablee_runtime.logs import configure_logs
from tablee_runtime.replicas import Dialer
from tablee_runtime.rpc import rpc_server
from tablee_runtime.service import run
from tablee_runtime.settings import Port, ServiceSettings, StartupError
from tablee_runtime.signals import stop_on_signals
from tablee_runtime.tasks import race
from tablee_session.api.servicer import Servicer as SessionServicer
from tablee_session.clients.market import Market
from tablee_session.settings import DAY_SECONDS, TableSettings

# A comma that is not inside a list.
_BETWEEN_OPTIONS = re.compile(r"\s*,\s*(?![^[]*\])")


def read_options(text: str) -> dict[str, Any]:
    if text.lstrip().startswith("{"):
        return json.decode(text, type=dict[str, Any])
    options: dict[str, Any] = {}
    for pair in filter(None, _BETWEEN_OPTIONS.split(text.strip())):
        name, equals, options[name] = pair.partition("=")
        if not equals:
            raise ValueError("give NAME=VALUE, with commas between, or a JSON object")
        with suppress(DecodeError):
            options[name] = json.decode(options[name])
    return options


def _check_options(text: str) -> str:
    read_options(text)
    return text


class Settings(runtime.Settings):
    folder: str = Field(
        ".",
        description="the game's folder, or an installed game's name (default: this folder)",
        json_schema_extra={"positional": True},
    )
    game: str | None = Field(None, description="which game, if the folder has several")
    seed: int = Field(0, ge=0, lt=2**53, description="the number that decides every draw")
    seats: int | None = Field(None, ge=1, description="how many play (default: 2, if allowed)")
    options: Annotated[str, AfterValidator(_check_options)] = Field(
        "", description="the game's options, as in rounds=3,undo=false"
    )
    port: Port = Field(8100, description="port to listen on, on this machine alone")
    open: bool = Field(False, description="open the page in this machine's browser")


def main(settings: Settings) -> None:
    # The page shows the warnings that concern an author.
    configure_logs("dev", "error")
    run(_serve(settings))


async def _serve(settings: Settings) -> None:
    stop = stop_on_signals()
    async with AsyncExitStack() as stack:
        # The start runs the game's code, so Ctrl-C cannot wait for it to end.
        await race(stack.enter_async_context(service(settings)), stop.wait())
        await stop.wait()


@asynccontextmanager
async def service(settings: Settings) -> AsyncIterator[Workbench]:
    # `model_construct` reads no variable, so none can open a port or name a store.
    # The secret keeps this machine's other users off the internal ports.
    shared: dict[str, Any] = {"host": LOOPBACK, "secret": SecretStr(secrets.token_urlsafe())}
    of_session, of_market = (
        ServiceSettings.model_construct(port=port, **shared) for port in free_ports(2)
    )
    of_gateway = gateway.Settings.model_construct(
        port=settings.port, session=f"{LOOPBACK}:{of_session.port}", no_rate_limits=True, **shared
    )
    require_free_port(of_gateway)
    # An author may think for as long as they like.
    policy = TableSettings.model_construct(away_seconds=DAY_SECONDS).policy()
    market = Market(f"{LOOPBACK}:{of_market.port}", Dialer(of_session))
    choice = Choice(settings.seed, settings.seats, read_options(settings.options))
    bench = Workbench(partial(locate, settings.folder, settings.game), choice, policy, market)
    session = SessionServicer(bench.tables)
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        await enter(rpc_server(of_market, partial(add_MarketServicer_to_server, MarketServicer())))
        await enter(market.replicas.following())
        try:
            await enter(bench.open())
        except Refused as refusal:
            raise StartupError(refusal.message) from None
        await enter(rpc_server(of_session, partial(add_SessionServicer_to_server, session)))
        stack.callback(session.stopping.set)
        await enter(gateway.service(of_gateway, adapt=Doors(bench).add_to))
        page = f"http://{LOOPBACK}:{settings.port}{HOME}"
        say(f"The workbench is at {page}\nIt follows {bench.source.package}. Ctrl-C stops it.")
        if settings.open:
            open_browser(page)
        yield bench
