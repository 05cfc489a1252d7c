"""The four services started one by one, with a secret and TLS between them."""

import subprocess
from contextlib import ExitStack
from types import SimpleNamespace

import grpc
import pytest

from tablee_proto.v1.rules_pb2 import ConfigureRequest
from tablee_proto.v1.rules_pb2_grpc import RulesStub
from tests.support.client import Api
from tests.support.party import Party
from tests.support.processes import Process, wait_until
from tests.support.redis import RedisServer


@pytest.fixture(scope="module")
def system(tmp_path_factory):
    """Of its two session replicas, one calls a rules service that has another secret."""
    folder = tmp_path_factory.mktemp("alone")
    cert, key = folder / "cert.pem", folder / "key.pem"
    request = "openssl req -x509 -nodes -subj /CN=tablee -addext subjectAltName=DNS:tablee"
    subprocess.run(
        [*request.split(), "-keyout", key, "-out", cert], check=True, capture_output=True
    )
    tls = {"tls_cert": cert, "tls_key": key, "tls_ca": cert}
    with ExitStack() as stack:

        def start(name, secret="shared by all the services", **options):
            return stack.enter_context(Process(name, folder, secret=secret, **tls, **options))

        rules, stranger = start("rules"), start("rules", secret="not the others' secret")
        shared = {
            "market": start("market").address,
            "redis": stack.enter_context(RedisServer()).url,
        }
        sound, unready = (start("session", rules=it.address, **shared) for it in (rules, stranger))
        both = f"{sound.address},{unready.address}"
        gateway = start("gateway", host="127.0.0.1", session=both).wait_until_ready()
        yield SimpleNamespace(rules=rules, unready=unready, gateway=gateway, cert=cert)


def test_a_caller_without_the_secret_or_without_tls_is_turned_away(system):
    trust = grpc.ssl_channel_credentials(system.cert.read_bytes())
    name = [("grpc.ssl_target_name_override", "tablee")]
    for channel, status in [
        (grpc.secure_channel(system.rules.address, trust, name), "UNAUTHENTICATED"),
        (grpc.insecure_channel(system.rules.address), "UNAVAILABLE"),
    ]:
        with channel, pytest.raises(grpc.RpcError, match=status):
            RulesStub(channel).Configure(ConfigureRequest(game="payday", options=b"{}"), timeout=30)


async def test_games_are_played_and_a_replica_that_alone_is_not_ready_gets_none(system):
    shunned = f'["{system.unready.address}"], "event": "shunning"'
    wait_until(lambda: shunned in system.gateway.log.read_text())
    async with Api(system.gateway.url) as api:
        for _ in range(8):
            party = await Party.started(api)
            await party.play()
        await party.tv.until(lambda: party.tv.quotes)
