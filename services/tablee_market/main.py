"""`tablee market`."""

from functools import partial

from pydantic import Field

from tablee_market.servicer import Servicer
from tablee_proto.v1.market_pb2_grpc import add_MarketServicer_to_server
from tablee_runtime.rpc import rpc_server
from tablee_runtime.service import run_service
from tablee_runtime.settings import Port, ServiceSettings


class Settings(ServiceSettings):
    port: Port = Field(50053, description="port to listen on")


def main(settings: Settings) -> None:
    register = partial(add_MarketServicer_to_server, Servicer())
    run_service("market", settings, rpc_server(settings, register))
