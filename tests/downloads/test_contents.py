"""What is in each download. For macOS, this is all that can be checked without a Mac."""

import dataclasses
import os
import plistlib
import shutil
import subprocess

import lief
import pytest
from PIL import Image

from deploy.downloads.targets import DIST, ROOT, TARGETS, WHEEL
from tests.downloads.binaries import faults
from tests.support.processes import wait_until

MACS = ["mac-apple-silicon", "mac-intel"]
UNPACK = {"windows": ["7zz", "x", "-bso0"], "macos": ["unzip", "-q"], "linux": ["tar", "-xf"]}
# As GNOME and Raspberry Pi OS do it.
LAUNCH = [
    "/usr/bin/python3",
    "-c",
    """import sys; from gi.repository import Gio
Gio.DesktopAppInfo.new_from_filename(sys.argv[1]).launch()""",
]


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    """Gives a download's folder."""
    top = tmp_path_factory.mktemp("unpacked")

    def unpack(name):
        folder, target = top / name, TARGETS[name]
        if not folder.exists():
            folder.mkdir()
            subprocess.run([*UNPACK[target.system], target.download], cwd=folder, check=True)
        return folder if name == "windows" else next(folder.iterdir())

    yield unpack
    shutil.rmtree(top)


def test_every_download_has_its_checksum():
    checked = subprocess.check_output(["sha256sum", "--check", "SHA256SUMS"], cwd=DIST, text=True)
    files = [WHEEL, *(target.download for target in TARGETS.values())]
    assert checked.splitlines() == [f"{file.name}: OK" for file in files]


@pytest.mark.parametrize("name", TARGETS)
def test_every_binary_can_load_on_its_system(unpacked, name):
    folder = unpacked(name)
    # The installer's own parts.
    shutil.rmtree(folder / "$PLUGINSDIR", ignore_errors=True)
    found = faults(folder, TARGETS[name])
    assert any("cygrpc" in path for path in found)
    assert {path: said for path, said in found.items() if said} == {}


@pytest.mark.parametrize("name", ["windows", "mac-apple-silicon", "linux-x64"])
def test_a_missing_library_is_noticed(unpacked, name, tmp_path):
    module = shutil.copy(next(unpacked(name).rglob("_sqlite3*.[sp][oy]*")), tmp_path)
    said = faults(tmp_path, TARGETS[name])[os.path.relpath(module, tmp_path)]
    assert any(fault.startswith("lacks") and "sqlite3" in fault for fault in said)


def test_a_mac_binary_that_is_changed_or_for_another_processor_is_noticed(unpacked, tmp_path):
    target = TARGETS["mac-apple-silicon"]
    launcher = (unpacked(target.name) / "Contents/MacOS/tablee").read_bytes()
    (tmp_path / "launcher").write_bytes(launcher.replace(b"tablee.app", b"tablee.apx"))
    assert faults(tmp_path, target) == {"launcher": ["has changed since it was signed"]}
    on_intel = dataclasses.replace(target, processor="x86_64")
    assert faults(tmp_path, on_intel) == {"launcher": ["is for another processor"]}


def test_the_installer_is_for_64_bits_and_asks_for_no_administrator():
    installer = lief.PE.parse(TARGETS["windows"].download)
    assert installer.header.machine == lief.PE.Header.MACHINE_TYPES.AMD64
    assert 'requestedExecutionLevel level="asInvoker"' in installer.resources_manager.manifest


@pytest.mark.parametrize("name", MACS)
def test_the_mac_app_has_what_its_description_and_its_launcher_name(unpacked, name):
    assert unpacked(name).name == "Tablée.app"
    contents = unpacked(name) / "Contents"
    info = plistlib.loads((contents / "Info.plist").read_bytes())
    launcher = contents / "MacOS" / info["CFBundleExecutable"]
    python = "../Resources/runtime/bin/python"
    assert python.encode() in launcher.read_bytes()
    assert all(os.access(program, os.X_OK) for program in (launcher, launcher.parent / python))
    with Image.open(contents / "Resources" / info["CFBundleIconFile"]) as icon:
        assert (icon.format, icon.size) == ("ICNS", (1024, 1024))
    # One that leads nowhere would keep the app from being signed.
    assert [link for link in contents.rglob("*") if link.is_symlink() and not link.exists()] == []


@pytest.mark.parametrize("name", TARGETS)
def test_each_game_has_the_words_and_the_screens_of_the_checkout(unpacked, name):
    def served(package):
        paths = [*package.glob("words/*"), *package.glob("screens/**/*.*")]
        return {str(path.relative_to(package)): path.read_bytes() for path in paths}

    for game in "franchises", "payday":
        [package] = unpacked(name).rglob(f"tablee_{game}")
        assert served(package) == served(ROOT / "games" / game / package.name)
        assert {"words/fr.toml", "screens/oldest/main.js"} <= served(package).keys()


@pytest.mark.parametrize("name", TARGETS)
def test_everything_bundled_has_its_licence(unpacked, name):
    folder = unpacked(name)
    licences = min(folder.rglob("licences.txt"), key=lambda path: len(path.parts)).read_text()
    wheels = [info.name.split("-")[0] for info in folder.rglob("*.dist-info")]
    for bundled in {*wheels, "python", "openssl", "preact", "@fontsource-variable/fredoka"}:
        assert f"======== {'Tablée' if bundled == 'tablee' else bundled}" in licences
    for library, wheel in ("c-ares", "grpcio"), ("libre2-11", "grpcio"), ("libuv", "uvloop"):
        assert (f"======== {library}, in {wheel}" in licences) == (wheel in wheels)


@pytest.mark.parametrize("name", TARGETS)
def test_no_download_names_the_folder_that_it_was_built_from(unpacked, name):
    search = ["grep", "--recursive", "--files-with-matches", "--fixed-strings", f"{ROOT}/"]
    assert subprocess.run([*search, unpacked(name)], capture_output=True).stdout == b""


def test_both_desktop_entries_start_the_app_from_a_folder_with_an_awkward_name(unpacked, tmp_path):
    """A script stands in for Python, and notes how it was called."""
    folder = tmp_path / "Jeux d'été & $cie 100%"
    shutil.copytree(unpacked("linux-x64"), folder, ignore=shutil.ignore_patterns("lib", "python"))
    calls, python = tmp_path / "calls", folder / "runtime/bin/python"
    python.write_text(f'#!/bin/sh\necho "$@" >{calls}.new && mv {calls}.new {calls}')
    python.chmod(0o755)
    in_menu = tmp_path / "applications/tablee.desktop"
    for entry in folder / "tablee.desktop", in_menu:
        assert subprocess.check_output(["desktop-file-validate", entry]) == b""
        subprocess.run([*LAUNCH, entry], env=os.environ | {"XDG_DATA_HOME": tmp_path}, check=True)
        assert wait_until(calls.read_text, despite=FileNotFoundError) == "-m tablee.app\n"
        calls.unlink()
