"""The settings without which Redis loses what it has acknowledged."""

from typing import Any

from redis import ResponseError

from tablee_session.store.redis.dialer import RedisCommand
from tablee_session.store.redis.info import Info

DURABLE = {
    "appendonly": "yes",
    "appendfsync": "always",
    # Otherwise nothing is synced while the append-only file is being rewritten.
    "no-appendfsync-on-rewrite": "no",
    # Otherwise a primary that has been demoted goes on taking writes, which it then throws away.
    "replica-read-only": "yes",
}
ASK_DURABILITY: RedisCommand = ("CONFIG", "GET", *DURABLE)


def durability_doubt(reply: Any) -> str | None:
    """What is wrong with the answer to `ASK_DURABILITY`; None if no move could be lost."""
    words = [] if isinstance(reply, ResponseError) else [word.decode() for word in reply]
    found = dict(zip(words[::2], words[1::2], strict=True))
    if DURABLE.keys() - found.keys():
        return (
            f"does not tell CONFIG GET whether it has {_listed(DURABLE)}, without which it can "
            "lose moves: allow that, or give --accept-redis-data-loss"
        )
    if wrong := {name: found[name] for name, value in DURABLE.items() if found[name] != value}:
        return (
            f"can lose moves that players saw ({_listed(wrong)}): set {_listed(DURABLE)}, "
            "or give --accept-redis-data-loss"
        )
    return None


def eviction_doubt(info: Info) -> str | None:
    """Why this Redis could evict tables, or None. `INFO` tells even where `CONFIG` is hidden."""
    policy = info.get("maxmemory_policy", "noeviction")
    if policy == "noeviction":
        return None
    return (
        f"deletes whole tables when it is full (maxmemory-policy {policy}): "
        "set maxmemory-policy noeviction"
    )


def _listed(settings: dict[str, str]) -> str:
    return ", ".join(f"{name} {value}" for name, value in settings.items())
