"""The image, run as the small overlay describes it."""

from testcontainers.core.container import DockerContainer

from tests.containers.games import finish, go_on_unharmed, start_both
from tests.containers.pods import Pods
from tests.deploy.cluster import overlay
from tests.deploy.files import run
from tests.support.client import Api


def test_the_image_runs_as_nobody_special_and_holds_no_build_tool(image):
    script = "id -u; for tool in node npm gcc cc g++; do command -v $tool; done"
    with DockerContainer(image, command=["-c", script], entrypoint="sh") as container:
        container.get_wrapped_container().wait()
        assert container.get_logs()[0].decode().split() == ["10001"]


async def test_both_games_finish_though_each_container_is_killed_in_turn(image, tmp_path):
    with Pods(overlay("small"), image, tmp_path) as pods:
        redis = pods.start("redis")
        redis.wait_until_ready()
        services = pods.start_services()
        async with Api(f"http://{services['gateway'].address}") as api:
            parties = await start_both(api)
            for victim in (*services.values(), redis):
                victim.kill()
                victim.revive()
                for party in parties:
                    await go_on_unharmed(party, api)
            for party in parties:
                (tmp_path / "record.json").write_text(await finish(party, api))
                run("tablee", "verify", tmp_path / "record.json")
        for pod in services.values():
            pod.container.stop(timeout=30)
            assert pod.container.wait()["StatusCode"] == 0
            assert b'"event": "fault"' not in pod.container.logs()
