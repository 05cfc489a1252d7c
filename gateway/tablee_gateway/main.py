"""`tablee gateway`."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.log import server_logger
from pydantic import Field

from tablee_gateway import limits
from tablee_gateway.addresses import Addresses
from tablee_gateway.admin_api import AdminApi, Guard
from tablee_gateway.api import Api
from tablee_gateway.catalogue import Catalogue
from tablee_gateway.descriptions import Descriptions
from tablee_gateway.game_files import GameFiles
from tablee_gateway.heartbeat import Heartbeat
from tablee_gateway.listening import listening
from tablee_gateway.other_sites import refuse_other_sites
from tablee_gateway.pages import BUNDLED, Pages
from tablee_gateway.password import Password
from tablee_gateway.quotas import Quotas
from tablee_gateway.responses import add_headers, errors_as_json
from tablee_gateway.router import Router
from tablee_gateway.settings import FrontSettings
from tablee_gateway.sockets import Sockets
from tablee_gateway.throttle import Throttle
from tablee_gateway.troubles import Troubles
from tablee_proto.v1.session_pb2 import HttpRequest
from tablee_runtime.clock import wall_ms
from tablee_runtime.gathering import Gathering
from tablee_runtime.replicas import Dialer
from tablee_runtime.service import run_service
from tablee_runtime.settings import ServiceSettings, Targets
from tablee_runtime.tasks import running

# Routes that a program around the gateway adds for its operator. No setting adds any.
MoreRoutes = Callable[[Router, Guard], list[web.RouteDef]]
# For a program that changes the games under a running gateway, and must have it `forget` them.
GAMES_LIST = web.AppKey("games_list", Catalogue)
# Any other change that such a program makes to the application, before it is served.
Adapt = Callable[[web.Application], None]


class Settings(FrontSettings, ServiceSettings):
    session: Targets = Field("127.0.0.1:50051", description="the session replicas, host:port,...")


def main(settings: Settings) -> None:
    run_service("gateway", settings, service(settings))


def _quotes_no_request(record: logging.LogRecord) -> bool:
    """Keeps requests out of aiohttp's log, where a malformed header could reveal a key."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


@asynccontextmanager
async def service(
    settings: Settings, more: MoreRoutes | None = None, adapt: Adapt | None = None
) -> AsyncIterator[Router]:
    server_logger.addFilter(_quotes_no_request)
    router = Router(settings.session, Gathering(settings.gather_ms, wall_ms), Dialer(settings))
    throttle = Throttle(not settings.no_rate_limits, settings.shared_addresses)
    heartbeat = Heartbeat()
    app = application(settings, router, heartbeat, throttle, more)
    if adapt:
        adapt(app)
    runner = web.AppRunner(
        app,
        access_log=None,
        auto_decompress=False,
        shutdown_timeout=limits.DRAIN_SECONDS,
    )
    await runner.setup()
    async with (
        AsyncExitStack() as until_drained,
        running(router.keep_deadlines()),
        running(router.replicas.keep_probing()),
        running(heartbeat.keep_checking()),
        running(throttle.keep_forgetting()),
    ):
        # The port comes first, so that a gateway that cannot have it logs nothing else.
        async with listening(runner, settings.host, settings.port):
            await until_drained.enter_async_context(router.replicas.following())
            yield router
        await router.drain()
        await runner.cleanup()


def application(
    settings: Settings,
    router: Router,
    heartbeat: Heartbeat,
    throttle: Throttle,
    more: MoreRoutes | None = None,
) -> web.Application:
    addresses = Addresses(settings, under_serve=settings.supervised)
    pages = Pages(settings.web_dir or BUNDLED, has_admin=settings.admin_key is not None)
    password = Password(settings.create_password, throttle.wrong_passwords)
    # `tablee serve` makes a new secret at each start, and quotas must outlast that.
    quotas = Quotas(throttle, None if settings.supervised else settings.secret)
    middlewares = [errors_as_json, refuse_other_sites(addresses)]
    app = web.Application(middlewares=middlewares, client_max_size=limits.MAX_MESSAGE_BYTES)
    app.on_response_prepare.append(add_headers)
    app.router.add_get("/ws/{code}", Sockets(router, heartbeat, throttle, addresses).handle)
    games = app[GAMES_LIST] = Catalogue(router, HttpRequest(games=True))
    app.add_routes(Api(router, throttle, addresses, password, quotas, games, pages.build).routes())
    app.add_routes(GameFiles(router, games, throttle, addresses).routes())
    app.add_routes(Troubles(games, throttle, addresses).routes())
    app.add_routes(Descriptions(router, throttle, addresses).routes())
    if key := settings.admin_key:
        admin = AdminApi(key, router, throttle.wrong_keys, addresses)
        app.add_routes(admin.routes() + (more(router, admin.guarded) if more else []))
    app.add_routes(pages.routes())
    return app
