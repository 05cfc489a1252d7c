"""`TABLEE_` variables that are no setting: misspelt ones, and those that Kubernetes adds."""

import difflib
import re
from collections.abc import Iterator, Mapping, MutableMapping

from tablee_runtime.settings import ENV_PREFIX, split_list

# Every command's settings, since the services often share one environment. They are listed because
# importing the other commands would cost each service their memory. A test checks the list.
SETTINGS = split_list("""
    ACCEPT_REDIS_DATA_LOSS ACTION ADMIN_KEY ALL_PAGES AWAY_SECONDS BOT_DELAY CODE CREATE_PASSWORD
    CURSOR DATA_DIR DAYS FILE FOLDER FROM_ROUND GAME GATHER_MS HOST IDLE JSON_LINES LIMITS LOG_LEVEL
    MARKET MAX_TABLES METRICS_HOST METRICS_PORT NAME NO_RATE_LIMITS OPEN OPTIONS PAUSED_TTL PLAYERS
    PORT PUBLIC_URL PYTHON RATE RECONNECT REDIS REDIS_CA_FILE REDIS_CERT_FILE REDIS_MODE
    REDIS_PASSWORD REDIS_SENTINEL_NAME REDIS_SENTINEL_PASSWORD REDIS_WAIT_REPLICAS REPLICAS REPORT
    RULES SEATS SECONDS SECRET SEED SESSION SHARED_ADDRESSES STORE SUPERVISED TABLES
    TABLES_PER_ADDRESS TABLE_TTL TLS_CA TLS_CERT TLS_KEY TRUSTED_PROXIES URL WARMUP WEB_DIR
""")
_READ_BY_COMPOSE = ["IMAGE"]

# The variables that Kubernetes sets for a Service, matched as NAME=value. Only the value tells its
# TABLEE_PORT from our own setting.
_SERVICE_LINK = re.compile(
    r"\w+_(SERVICE_HOST=|SERVICE_PORT(_\w+)?=|PORT_\d+_(TCP|UDP|SCTP)\w*=|PORT=(tcp|udp|sctp)://)"
)


def drop_service_links(environment: MutableMapping[str, str]) -> None:
    """Kubernetes describes a Service called `tablee` or `tablee-…` in variables with our prefix."""
    for name, value in list(environment.items()):
        if name.startswith(ENV_PREFIX) and _SERVICE_LINK.match(f"{name}={value}"):
            del environment[name]


def unknown_variable_warnings(environment: Mapping[str, str]) -> Iterator[str]:
    """They do not stop the command, since a variable may be another release's or a script's."""
    for variable in sorted(environment):
        name = variable.upper().removeprefix(ENV_PREFIX)
        if variable.upper().startswith(ENV_PREFIX) and name not in SETTINGS + _READ_BY_COMPOSE:
            meant = difflib.get_close_matches(name, SETTINGS, n=1, cutoff=0.7)
            hint = f" Did you mean {ENV_PREFIX}{meant[0]}?" if meant else ""
            yield f"{variable} is not a setting, so it is ignored.{hint}"
