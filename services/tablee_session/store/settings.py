"""Which store to use, and how to reach it."""

from pathlib import Path
from typing import Literal

from platformdirs import user_data_path
from pydantic import Field, FilePath, SecretStr

from tablee_runtime.settings import Settings


def default_data_dir() -> Path:
    return user_data_path("tablee", appauthor=False)


class StoreSettings(Settings):
    data_dir: Path = Field(
        default_factory=default_data_dir,
        description="folder of the SQLite database (default: the user's data folder)",
    )
    max_tables: int = Field(
        10_000, ge=1, description="most tables that the store holds; more are refused with 503"
    )
    redis: SecretStr | None = Field(
        None,
        description="keep tables in Redis: redis://[[USER]:PASSWORD@]HOST[:PORT][/DB], or "
        "rediss:// for TLS; for Sentinel or Cluster, list several hosts with commas",
    )
    redis_mode: Literal["single", "sentinel", "cluster"] = Field(
        "single", description="what the URL's hosts are: one server, sentinels or cluster nodes"
    )
    redis_password: SecretStr | None = Field(
        None, description="password of Redis, when the URL holds none"
    )
    redis_sentinel_name: str = Field("tablee", description="the primary's name in Sentinel")
    redis_sentinel_password: SecretStr | None = Field(
        None, description="password of the sentinels, if they ask for one"
    )
    redis_ca_file: FilePath | None = Field(
        None, description="authority that signed the certificate of Redis, if not a public one"
    )
    redis_cert_file: FilePath | None = Field(
        None, description="client certificate and its key in one PEM file, if Redis asks for one"
    )
    redis_wait_replicas: int | None = Field(
        None,
        ge=0,
        description="fewest Redis replicas that must hold a move before it is shown (default: 1, "
        "but 0 for a single server until it has a replica)",
    )
    accept_redis_data_loss: bool = Field(
        False,
        description="use a Redis that cannot be confirmed to sync every write, although its "
        "crash may then lose moves that players saw",
    )

    @property
    def max_paused(self) -> int:
        """The places for paused tables, which are kept far longer than the others."""
        return max(1, self.max_tables // 2)
