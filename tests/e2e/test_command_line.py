import os
import subprocess
import tomllib

import pytest

from tablee import options, serve, variables
from tablee.cli import COMMANDS
from tablee_runtime.settings import StartupError
from tests.deploy.files import ROOT, settings_class
from tests.support.processes import PATIENCE, TABLEE

# What Kubernetes sets for Services called tablee, tablee-session and tablee-metrics.
SERVICE_LINKS = {
    "TABLEE_PORT": "tcp://10.0.0.11:80",
    "TABLEE_PORT_80_TCP": "tcp://10.0.0.11:80",
    "TABLEE_PORT_80_TCP_ADDR": "10.0.0.11",
    "TABLEE_PORT_80_TCP_PORT": "80",
    "TABLEE_PORT_80_TCP_PROTO": "tcp",
    "TABLEE_SERVICE_HOST": "10.0.0.11",
    "TABLEE_SERVICE_PORT": "80",
    "TABLEE_SERVICE_PORT_HTTP": "80",
    "TABLEE_SESSION_PORT": "tcp://[fd00::12]:50051",
    "TABLEE_GATEWAY_SERVICE_HOST": "10.0.0.13",
    "TABLEE_METRICS_PORT": "udp://10.0.0.14:9100",
}


@pytest.fixture
def read(monkeypatch, capsys):
    """The settings of `tablee serve`, and what it says about them."""
    for name in [name for name in os.environ if name.startswith("TABLEE_")]:
        monkeypatch.delenv(name)

    def read(*arguments, **environment):
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        settings = options.read_settings("serve", "", serve.Settings, list(arguments))
        return settings, capsys.readouterr().err

    return read


def output(*arguments, **environment):
    command = [*TABLEE, *arguments]
    return subprocess.check_output(command, env=os.environ | environment, timeout=PATIENCE)


def test_the_version_is_the_projects():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert output("--version").decode() == f"tablee {project['version']}\n"


def test_a_choice_is_read_in_any_case_and_other_text_keeps_its_own(read):
    settings, _ = read(
        "--redis-mode=Sentinel", "--redis-sentinel-name=Main", TABLEE_LOG_LEVEL="DEBUG "
    )
    assert (settings.log_level, settings.redis_mode) == ("debug", "sentinel")
    assert settings.redis_sentinel_name == "Main"


@pytest.mark.parametrize(
    ("option", "value"),
    [("port", "abc"), ("table-ttl", "-1"), ("public-url", "example.org"), ("bot-delay", "nan")],
)
def test_a_bad_setting_is_one_line_that_names_it_as_option_and_variable(read, option, value):
    variable = "TABLEE_" + option.upper().replace("-", "_")
    line = rf"\ABad --{option} \(or {variable}\): .*\Z"
    with pytest.raises(StartupError, match=line):
        read(f"--{option}={value}")
    with pytest.raises(StartupError, match=line):
        read(**{variable: value})


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("TABLEE_DATADIR", "TABLEE_DATA_DIR"),
        ("TABLEE_DATA-DIR", "TABLEE_DATA_DIR"),
        ("tablee_loglevel", "TABLEE_LOG_LEVEL"),
        ("TABLEE_REDIS_PASWORD", "TABLEE_REDIS_PASSWORD"),
    ],
)
def test_a_misspelt_variable_is_named_with_its_spelling_and_without_its_value(read, typed, meant):
    _, said = read(**{typed: "hunter2"})
    assert said == f"tablee: {typed} is not a setting, so it is ignored. Did you mean {meant}?\n"


def test_a_variable_like_no_setting_is_named_too(read):
    assert read(TABLEE_ZZZ="1")[1] == "tablee: TABLEE_ZZZ is not a setting, so it is ignored.\n"


def test_kubernetes_links_are_neither_settings_nor_mistakes(read):
    settings, said = read(**SERVICE_LINKS)
    assert (settings.port, settings.metrics_port, said) == (8000, None, "")
    assert read(TABLEE_PORT="9000")[0].port == 9000


def test_the_variables_of_other_commands_and_of_compose_are_no_mistakes(read):
    assert read(TABLEE_SESSION="a:1", TABLEE_WARMUP="1", TABLEE_IMAGE="tablee")[1] == ""


def test_the_list_of_variables_is_that_of_every_commands_settings():
    fields = {name for command in COMMANDS for name in settings_class(command).model_fields}
    assert {name.upper() for name in fields} == set(variables.SETTINGS)


def test_every_option_of_a_service_is_documented():
    pages = "".join((ROOT / "docs" / page).read_text() for page in ("settings.md", "storage.md"))
    services = COMMANDS.keys() - {"admin", "verify", "new", "dev", "bench"}
    fields = {name for command in services for name in settings_class(command).model_fields}
    assert [name for name in fields if f"`{options.option_name(name)}`" not in pages] == []
