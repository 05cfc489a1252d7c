"""Two rules replicas with different versions of a game, as in the middle of a rolling upgrade."""

from contextlib import ExitStack
from urllib.error import HTTPError
from urllib.request import urlopen

from tablee_rules.game_files import files_of
from tests.rules.screened import game_in, write_package
from tests.support.packages import declare, python_path
from tests.support.processes import Process, fetch, wait_until

PICTURES = [f"screens/{number}.svg" for number in range(8)]


def test_each_versions_files_come_from_the_replica_that_has_them(tmp_path, monkeypatch):
    with ExitStack() as stack:

        def start(name, **options):
            return stack.enter_context(Process(name, tmp_path, **options))

        def rules_with(version):
            folder = tmp_path / version
            write_package(folder / "screened", dict.fromkeys(PICTURES, version))
            declare(folder, "box", screened="screened:GAME")
            monkeypatch.setenv("PYTHONPATH", python_path(folder))
            return start("rules")

        replicas = {version: rules_with(version) for version in ("old", "new")}
        both = ",".join(replica.address for replica in replicas.values())
        market = start("market").address
        session = start("session", rules=both, market=market, data_dir=tmp_path / "data")
        gateway = start("gateway", host="127.0.0.1", session=session.address).wait_until_ready()

        def answer(files, path):
            try:
                with urlopen(f"{gateway.url}/{files}{path}") as response:
                    return response.read().decode()
            except HTTPError as error:
                return error.code

        addresses = {
            version: files_of(game_in(tmp_path / version / "screened")).rulebook["files"]
            for version in replicas
        }
        for version, files in addresses.items():
            wait_until(lambda files=files: fetch(f"{gateway.url}/{files}plain.json"), version)
            # An upgrade in place changes nothing until the replica restarts.
            write_package(tmp_path / version / "screened", dict.fromkeys(PICTURES, "changed"))
        *early, late, last = PICTURES
        for version, files in addresses.items():
            assert [answer(files, path) for path in early] == [version] * len(early)

        replicas["old"].stop()
        wait_until(lambda: answer(addresses["old"], late) == 404, "the old version to go")
        assert answer(addresses["old"], early[0]) == "old"
        assert answer(addresses["new"], late) == "new"
        assert addresses["new"] in fetch(f"{gateway.url}/api/games")

        replicas["new"].kill()
        assert answer(addresses["new"], last) == 503
