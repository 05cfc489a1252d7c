"""The highly available overlay's Redis, with its own start-up scripts."""

from tests.containers.games import go_on_unharmed, start_both
from tests.containers.pods import Pod, Pods
from tests.deploy.cluster import overlay
from tests.support.client import Api
from tests.support.processes import wait_until


def replication(pod: Pod) -> str:
    return pod.output("redis-cli", "info", "replication")


def knows_the_others(sentinel: Pod) -> bool:
    facts = sentinel.output("redis-cli", "-p", "26379", "sentinel", "master", "tablee")
    return "flags\nmaster\n" in facts and "num-slaves\n2\nnum-other-sentinels\n2\n" in facts


async def test_play_goes_on_after_sentinel_replaces_the_primary(image, tmp_path):
    with Pods(overlay("ha"), image, tmp_path) as pods:
        primary, *_ = [pods.start("redis", ordinal) for ordinal in range(3)]
        # All at once, as in a cluster: the sentinels are up before their primary.
        sentinels = [pods.start("sentinel", ordinal) for ordinal in range(3)]
        wait_until(lambda: replication(primary).count("state=online") == 2, "the replicas")
        services = pods.start_services()
        wait_until(lambda: all(map(knows_the_others, sentinels)), "the sentinels to meet")
        assert all(sentinel.passes("readinessProbe") for sentinel in sentinels)
        async with Api(f"http://{services['gateway'].address}") as api:
            parties = await start_both(api)
            primary.kill()
            # Restarted at once, as by the kubelet.
            primary.container.start()
            for party in parties:
                await go_on_unharmed(party, api)
            wait_until(lambda: "master_link_status:up" in replication(primary), "it to follow")
            for party in parties:
                await go_on_unharmed(party, api)
