"""`serve` is the four services in one process, with its usual options and `--door-port`.

`rules` is the rules service alone, with no door: it gives every table the seed 0.
"""

import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Any

from tablee import serve
from tablee.admin_key import key_file, read_or_make_key
from tablee.options import read_settings
from tablee.supervisor import LOOPBACK
from tablee_gateway import main as gateway
from tablee_proto.v1.market_pb2_grpc import add_MarketServicer_to_server
from tablee_proto.v1.rules_pb2_grpc import add_RulesServicer_to_server
from tablee_runtime.rpc import rpc_server
from tablee_runtime.service import run_service
from tablee_runtime.settings import Port, ServiceSettings
from tablee_session import main as session
from tablee_session.live import tour
from tests.stack.door import Door
from tests.stack.rules import ScriptedRules

# So long that no step of a tour passes while a test looks at it.
TOUR_MS = 3_500_000


class Settings(serve.Settings):
    # The session, rules and market services take the next three.
    door_port: Port


@asynccontextmanager
async def stack(settings: Settings) -> AsyncIterator[None]:
    ports = {
        name: settings.door_port + index
        for index, name in enumerate(("session", "rules", "market"), 1)
    }
    shared = dict(settings) | {name: f"{LOOPBACK}:{port}" for name, port in ports.items()}

    def of(kind: Any, **own: object) -> Any:
        return kind(**{name: shared[name] for name in kind.model_fields if name in shared} | own)

    def inside(name: str, kind: Any = ServiceSettings) -> Any:
        return of(kind, host=LOOPBACK, port=ports[name])

    key = settings.admin_key or read_or_make_key(key_file(settings.data_dir))
    door = Door()
    tour.TOUR_MS = TOUR_MS
    async with (
        door.listening(settings.door_port),
        rpc_server(inside("market"), partial(add_MarketServicer_to_server, door.market)),
        rpc_server(inside("rules"), partial(add_RulesServicer_to_server, door.rules)),
        session.service(inside("session", session.Settings), door.chance.randbytes),
        gateway.service(of(gateway.Settings, admin_key=key, supervised=True)),
    ):
        yield
        door.rules.stopping.set()


@asynccontextmanager
async def rules_alone(settings: ServiceSettings) -> AsyncIterator[None]:
    rules = ScriptedRules()
    async with rpc_server(settings, partial(add_RulesServicer_to_server, rules)):
        yield
        rules.stopping.set()


if __name__ == "__main__":
    command, *arguments = sys.argv[1:]
    if command == "rules":
        given: Any = read_settings(command, __doc__, ServiceSettings, arguments)
        run_service("rules", given, rules_alone(given))
    else:
        given = read_settings(command, __doc__, Settings, arguments)
        whole = ServiceSettings(port=given.port, log_level=given.log_level)
        run_service("stack", whole, stack(given))
