"""The four real services, several replicas of each, as simulated processes."""

import asyncio
from random import Random

from aiohttp import web
from grpc_health.v1.health_pb2_grpc import add_HealthServicer_to_server

from tablee_gateway import main as gateway
from tablee_gateway.heartbeat import Heartbeat
from tablee_gateway.router import Router
from tablee_gateway.throttle import Throttle
from tablee_market.servicer import Servicer as Market
from tablee_proto.v1.market_pb2_grpc import add_MarketServicer_to_server
from tablee_proto.v1.rules_pb2_grpc import add_RulesServicer_to_server
from tablee_proto.v1.session_pb2_grpc import add_SessionServicer_to_server
from tablee_rules.games import GAMES
from tablee_rules.servicer import Servicer as Rules
from tablee_runtime.gathering import BUSY_RATE, Gathering
from tablee_runtime.rpc import Health
from tablee_session.api.servicer import Servicer as Session
from tablee_session.clients.market import Market as MarketClient
from tablee_session.clients.rules import Rules as RulesClient
from tablee_session.live.context import Context, Policy
from tablee_session.live.open_table import OpenTables
from tests.simulation import rpc
from tests.simulation.loop import EPOCH_MS, Process
from tests.simulation.store import Primary, SimulatedStore

DAY_MS = 86_400_000
POLICY = Policy(
    ttl_ms=DAY_MS, paused_ttl_ms=30 * DAY_MS, bot_delay_ms=50, away_ms=3_000, tables_per_address=500
)
ADMIN_KEY = "the-key-of-a-simulated-server"
REPLICAS = {"rules": 2, "market": 2, "session": 3, "gateway": 2}


class Cluster:
    """Each gateway knows the session replicas by other addresses, so tables have two writers."""

    def __init__(
        self, network, policy=POLICY, replicas=REPLICAS, max_tables=10_000, busy_rate=BUSY_RATE
    ):
        self.network = network
        self.store = Primary(network)
        self.names = {
            kind: [f"{kind}{n}" for n in range(count)] for kind, count in replicas.items()
        }
        self.urls = [f"http://{name}" for name in self.names["gateway"]]
        self.processes = {}
        # By the name of their process.
        self.open_tables, self.gatherings = {}, {}
        # The dead too, which must be let go when the run ends.
        self.ever_started = []
        self.wall_offset_ms = EPOCH_MS
        self._policy = policy
        self._max_tables = max_tables
        self._busy_rate = busy_rate
        for names in self.names.values():
            for name in names:
                self.start(name)

    def start(self, name):
        process = self.processes[name] = Process(name)
        process.wall_offset_ms = self.wall_offset_ms
        self.ever_started.append(process)
        process.start(getattr(self, "_" + name.rstrip("0123456789"))(process))

    def step_clocks(self, step_ms):
        self.wall_offset_ms += step_ms
        for process in self.processes.values():
            process.wall_offset_ms += step_ms

    def _listen(self, process, add, servicer, health=None):
        server = rpc.Server()
        add(servicer, server)
        add_HealthServicer_to_server(health or Health(), server)
        for alias in ("", *self.names["gateway"]):
            self.network.listeners[f"{process.name}{alias}:1"] = process, server

    def _targets(self, kind, alias=""):
        return ",".join(f"{name}{alias}:1" for name in self.names[kind])

    async def _rules(self, process):
        self._listen(process, add_RulesServicer_to_server, Rules(GAMES))

    async def _market(self, process):
        self._listen(process, add_MarketServicer_to_server, Market())

    async def _session(self, process):
        dialer = rpc.Dialer(self.network, process)
        rules = RulesClient(self._targets("rules"), dialer)
        market = MarketClient(self._targets("market"), dialer)
        store = SimulatedStore(self.network, process, self._max_tables)
        random_bytes = Random(self.network.chance.random()).randbytes
        context = Context(self._policy, store, rules, market, random_bytes, process.wall_ms)
        tables = self.open_tables[process.name] = OpenTables(context)
        async with rules.replicas.following(), market.replicas.following():
            health = Health(context.readiness.is_ready, context.readiness.has_room)
            self._listen(process, add_SessionServicer_to_server, Session(tables), health)
            await asyncio.Event().wait()

    async def _gateway(self, process):
        settings = gateway.Settings(public_url="http://simulated", admin_key=ADMIN_KEY)
        dialer = rpc.Dialer(self.network, process)
        gathering = Gathering(settings.gather_ms, process.wall_ms, self._busy_rate)
        self.gatherings[process.name] = gathering
        router = Router(self._targets("session", process.name), gathering, dialer)
        heartbeat = Heartbeat()
        application = gateway.application(settings, router, heartbeat, Throttle(enforced=False))
        runner = web.AppRunner(application, access_log=None, tcp_keepalive=False)
        await runner.setup()
        async with router.replicas.following():
            self.network.listeners[process.name] = process, runner.server
            await asyncio.gather(
                router.keep_deadlines(), router.replicas.keep_probing(), heartbeat.keep_checking()
            )
