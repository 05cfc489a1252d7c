"""The Kustomize overlays, against the Kubernetes schemas and against the program."""

import copy
import os
import re
from contextlib import ExitStack

import pytest
import yaml
from kubernetes_validate import ValidationError, validate

from tablee_gateway.addresses import Networks
from tablee_runtime.rpc import READINESS, STOP_GRACE_SECONDS
from tests.deploy.cluster import SECRETS, Cluster, overlay
from tests.deploy.files import ROOT, SERVICES, kustomized, settings_from, variables
from tests.support.client import Api
from tests.support.party import Party
from tests.support.ports import quiet_port
from tests.support.processes import Process, fetch, wait_until

NAMES = ("small", "ha", "ha-external")
OLDEST, NEWEST = "1.30", "1.37"
PLAY = {
    ("ingress", "gateway", "http"),
    ("gateway", "session", "grpc"),
    ("session", "rules", "grpc"),
    ("session", "market", "grpc"),
}


@pytest.fixture(params=NAMES)
def cluster(request) -> Cluster:
    return overlay(request.param)


def settings(cluster: Cluster, service: str):
    return settings_from(service, cluster.environment(service))


@pytest.fixture
def documented(tmp_path) -> Cluster:
    """The operator's own overlay, as the manual gives it."""
    manual = (ROOT / "docs" / "operating.md").read_text()
    [text] = re.findall(r"```yaml\n(# k8s/overlays/mine/.*?)```", manual, re.DOTALL)
    k8s = os.path.relpath(ROOT / "k8s", tmp_path)
    text = text.replace("../../", f"{k8s}/").replace("[../ha]", f"[{k8s}/overlays/ha]")
    (tmp_path / "kustomization.yaml").write_text(text)
    return Cluster(kustomized(tmp_path))


@pytest.mark.parametrize("version", [OLDEST, NEWEST])
def test_every_object_fits_the_strict_schemas(version, documented):
    clusters = [documented, *map(overlay, NAMES)]
    distinct = {yaml.dump(it): it for cluster in clusters for it in cluster.objects}
    for it in distinct.values():
        # The Prometheus Operator and the Gateway API define those, not Kubernetes.
        if it["kind"] not in ("ServiceMonitor", "HTTPRoute"):
            assert validate(it, version, strict=True) == version


def test_the_schemas_refuse_a_misspelt_field():
    deployment = copy.deepcopy(overlay("small").all("Deployment")["rules"])
    deployment["spec"]["template"]["spec"]["containers"][0]["readynessProbe"] = {}
    with pytest.raises(ValidationError):
        validate(deployment, NEWEST, strict=True)


def test_every_variable_is_a_setting_of_the_program(cluster):
    known = set().union(*map(variables, SERVICES))
    for service in SERVICES:
        assert cluster.container(service)["args"] == [service]
        assert cluster.environment(service).keys() <= known
        assert {it["name"] for it in cluster.container(service)["env"]} <= variables(service)
        assert settings(cluster, service).secret


def test_a_node_is_a_shared_address_and_a_player_on_the_internet_is_not(cluster):
    shared = Networks(settings(cluster, "gateway").shared_addresses)
    seen = ["10.244.1.0", "192.168.49.2", "fd00::1", "203.0.113.5"]
    assert [address in shared for address in seen] == [True, True, True, False]


def test_the_ports_are_those_that_the_services_listen_on(cluster):
    for service in SERVICES:
        given = settings(cluster, service)
        main = "http" if service == "gateway" else "grpc"
        assert cluster.ports(service) == {main: given.port, "metrics": given.metrics_port}


def test_each_service_selects_its_own_pods_and_their_ports(cluster):
    services = cluster.all("Service")
    assert services.keys() >= cluster.pods.keys()
    for name, service in services.items():
        workload, _, ordinal = name.partition("-")
        selector = service["spec"]["selector"]
        if ordinal:
            assert selector == {"statefulset.kubernetes.io/pod-name": name}
            assert int(ordinal) < cluster.all("StatefulSet")[workload]["spec"]["replicas"]
        else:
            assert cluster.selected({"matchLabels": selector}) == {name}
        ports = {it["targetPort"]: it["port"] for it in service["spec"]["ports"]}
        assert ports == cluster.ports(workload)


def test_callers_look_up_headless_services(cluster):
    for caller, peer in [("gateway", "session"), ("session", "rules"), ("session", "market")]:
        target = getattr(settings(cluster, caller), peer)
        assert target == f"{peer}:{cluster.ports(peer)['grpc']}"
        assert cluster.all("Service")[peer]["spec"]["clusterIP"] == "None"


@pytest.mark.parametrize(("name", "mode"), [("small", "single"), ("ha", "sentinel")])
def test_the_store_is_found_by_the_names_of_services(name, mode):
    cluster = overlay(name)
    session = settings(cluster, "session")
    for address in session.redis.get_secret_value().removeprefix("redis://").split(","):
        host, port = address.split(":")
        assert cluster.all("Service")[host]["spec"]["ports"][0]["port"] == int(port)
    assert session.redis_mode == mode
    assert session.redis_password.get_secret_value() == SECRETS["redis-password"]


def test_grpc_probes_tell_readiness_from_liveness(cluster):
    for service in SERVICES[1:]:
        container, port = cluster.container(service), cluster.ports(service)["grpc"]
        assert container["startupProbe"]["grpc"] == {"port": port}
        assert container["livenessProbe"]["grpc"] == {"port": port}
        assert container["readinessProbe"]["grpc"] == {"port": port, "service": READINESS}


def test_the_ingress_leads_to_the_gateway(cluster):
    [rule] = cluster.all("Ingress")["tablee"]["spec"]["rules"]
    [path] = rule["http"]["paths"]
    backend = path["backend"]["service"]
    assert cluster.ports(backend["name"])[backend["port"]["name"]] == 8000


def test_a_route_takes_the_place_of_the_ingress_and_lets_sockets_last(documented):
    assert not documented.all("Ingress")
    sockets, pages = documented.all("HTTPRoute")["tablee"]["spec"]["rules"]
    assert [it["matches"][0]["path"]["value"] for it in (sockets, pages)] == ["/ws", "/"]
    assert sockets["timeouts"] == {"request": "0s"}
    http, _metrics = documented.all("Service")["gateway"]["spec"]["ports"]
    assert (http["targetPort"], http["appProtocol"]) == ("http", "kubernetes.io/ws")
    for rule in (sockets, pages):
        assert rule["backendRefs"] == [{"name": "gateway", "port": http["port"]}]


def test_small_becomes_ha_without_a_change_that_kubernetes_forbids():
    immutable = {
        "StatefulSet": ("selector", "serviceName", "podManagementPolicy", "volumeClaimTemplates"),
        "Deployment": ("selector",),
        "Service": ("clusterIP",),
    }
    for kind, fields in immutable.items():
        for name, small in overlay("small").all(kind).items():
            ha = overlay("ha").all(kind)[name]
            for field in fields:
                assert small["spec"].get(field) == ha["spec"].get(field), (name, field)


async def test_the_services_play_and_are_scraped_over_ipv6(tmp_path):
    cluster, metrics = overlay("small"), []
    with ExitStack() as stack:

        def start(service: str, **options) -> str:
            given = settings_from(service, cluster.environment(service, pod_ip="::1"))
            metrics.append(quiet_port())
            options |= {"host": given.host, "secret": SECRETS["secret"]}
            options |= {"metrics_host": given.metrics_host, "metrics_port": metrics[-1]}
            return f"[::1]:{stack.enter_context(Process(service, tmp_path, **options)).port}"

        session = start("session", rules=start("rules"), market=start("market"), data_dir=tmp_path)
        url = f"http://{start('gateway', session=session)}"
        wait_until(lambda: fetch(f"{url}/readyz"), "the gateway")
        async with Api(url) as api:
            party = await Party.started(api, "franchises")
            await party.tv.until(lambda: party.tv.quotes)
            await party.play(moves=2)
        for port in metrics:
            assert "tablee_" in fetch(f"http://[::1]:{port}/metrics")


def test_each_workload_is_scaled_spread_and_budgeted_by_its_own_pods(cluster):
    for name, budget in cluster.all("PodDisruptionBudget").items():
        assert cluster.selected(budget["spec"]["selector"]) == {name}
    for service in SERVICES:
        scaler = cluster.all("HorizontalPodAutoscaler")[service]
        assert scaler["spec"]["scaleTargetRef"]["name"] == service
        # A number here would undo the autoscaler's at every apply.
        assert "replicas" not in cluster.all("Deployment")[service]["spec"]
        assert service in cluster.all("PodDisruptionBudget")
        spreads = cluster.pods[service]["spec"]["topologySpreadConstraints"]
        assert [cluster.selected(it["labelSelector"]) for it in spreads] == [{service}] * 2


def test_a_pod_has_time_to_drain(cluster):
    for service in SERVICES:
        pause = cluster.container(service)["lifecycle"]["preStop"]["sleep"]["seconds"]
        grace = cluster.pods[service]["spec"]["terminationGracePeriodSeconds"]
        assert grace > pause + 2 * STOP_GRACE_SECONDS


def test_every_pod_meets_the_restricted_standard(cluster):
    for name, pod in cluster.pods.items():
        assert pod["spec"]["securityContext"]["runAsNonRoot"] is True
        assert pod["spec"]["securityContext"]["seccompProfile"] == {"type": "RuntimeDefault"}
        assert pod["spec"]["automountServiceAccountToken"] is False
        assert pod["spec"]["enableServiceLinks"] is False
        assert cluster.container(name)["securityContext"] == {
            "allowPrivilegeEscalation": False,
            "readOnlyRootFilesystem": True,
            "capabilities": {"drop": ["ALL"]},
        }


def test_the_gateway_alone_is_given_the_operators_key_and_starts_without_one(cluster):
    assert settings(cluster, "gateway").admin_key is None
    [source] = [
        variable["valueFrom"]["secretKeyRef"]
        for service in SERVICES
        for variable in cluster.container(service)["env"]
        if variable["name"] == "TABLEE_ADMIN_KEY"
    ]
    assert source == {"name": "tablee", "key": "admin-key", "optional": True}


def test_no_secret_is_in_the_manifests(cluster):
    assert not cluster.all("Secret")
    names = [name for it in cluster.all("ConfigMap").values() for name in it["data"]]
    assert not [name for name in names if re.search("SECRET|PASSWORD", name)]


def test_only_the_paths_of_a_move_are_open():
    store = {("session", "redis", "redis")}
    members = ("redis", "sentinel")
    sentinel = {(caller, pod, pod) for caller in ("session", *members) for pod in members}
    assert overlay("ha-external").open_paths() == PLAY
    assert overlay("small").open_paths() == PLAY | store
    assert overlay("ha").open_paths() == PLAY | sentinel


def test_monitoring_reaches_the_metrics_of_each_service_and_nothing_else(documented):
    opened = documented.open_paths() - overlay("ha").open_paths()
    assert opened == {("monitoring", service, "metrics") for service in SERVICES}
    labels = documented.all("ServiceMonitor")["tablee"]["metadata"]["labels"]
    assert labels["release"] == "kube-prometheus-stack"
    monitor = documented.all("ServiceMonitor")["tablee"]["spec"]
    for service in SERVICES:
        found = documented.all("Service")[service]
        labels = found["metadata"]["labels"]
        assert monitor["selector"]["matchLabels"].items() <= labels.items()
        assert labels[monitor["jobLabel"]] == "tablee"
        assert monitor["endpoints"][0]["port"] in [it["name"] for it in found["spec"]["ports"]]


def test_the_documented_overlay_sets_the_image_and_the_address(documented):
    assert {documented.container(service)["image"] for service in SERVICES} == {
        "registry.example.org/tablee:VERSION"
    }
    [host] = documented.all("HTTPRoute")["tablee"]["spec"]["hostnames"]
    assert settings(documented, "gateway").public_url == f"https://{host}"
