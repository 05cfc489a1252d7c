"""`tablee rules`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from pydantic import Field

from tablee_proto.v1.rules_pb2_grpc import add_RulesServicer_to_server
from tablee_rules.games import FAILURES, GAMES
from tablee_rules.servicer import Servicer
from tablee_runtime.logs import log
from tablee_runtime.rpc import rpc_server
from tablee_runtime.service import run_service
from tablee_runtime.settings import Port, ServiceSettings


class Settings(ServiceSettings):
    port: Port = Field(50052, description="port to listen on")


def main(settings: Settings) -> None:
    run_service("rules", settings, _service(settings))


@asynccontextmanager
async def _service(settings: Settings) -> AsyncIterator[None]:
    for name, package, error in FAILURES:
        log.error("game_not_loaded", game=name, package=package, exc_info=error)
    servicer = Servicer(GAMES)
    async with rpc_server(settings, partial(add_RulesServicer_to_server, servicer)):
        yield
        servicer.stopping.set()
