"""What to measure."""

from pathlib import Path
from typing import Literal

from pydantic import Field, FilePath

from tablee_runtime.settings import Settings


class BenchSettings(Settings):
    url: str | None = Field(
        None,
        description="a server to play against, within its limits; by default one is started",
    )
    store: Literal["sqlite", "redis", "redis-fsync"] = Field(
        "sqlite", description="its store: sqlite, redis (in memory) or redis-fsync (every write)"
    )
    replicas: int = Field(1, ge=1, le=16, description="its replicas of each service")
    gather_ms: float | None = Field(None, ge=0, le=1000, description="its gateways' --gather-ms")
    limits: bool = Field(
        False, description="keep its limits on, with every player at one of its --shared-addresses"
    )
    python: FilePath | None = Field(
        None, description="run it on this Python, with the release of Tablée installed there"
    )
    game: str | None = Field(None, description="the game to play; by default the server's first")
    tables: int = Field(50, ge=1, le=20_000, description="tables, each with a TV")
    players: int = Field(4, ge=2, le=8, description="phones at each table")
    rate: float = Field(1, gt=0, le=1000, description="moves a second at each table")
    warmup: float = Field(5, ge=0, le=3600, description="seconds of play before measuring")
    seconds: float = Field(20, gt=0, le=86_400, description="seconds of play that are measured")
    from_round: int | None = Field(
        None, ge=1, le=30, description="first play a game of 30 rounds up to this round"
    )
    idle: float = Field(0, ge=0, le=3600, description="afterwards, seconds of rest to measure")
    reconnect: bool = Field(False, description="afterwards, time all sockets reconnecting at once")
    report: Path | None = Field(None, description="also write the figures to this JSON file")
