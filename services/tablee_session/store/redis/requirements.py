"""What a primary must be and allow before it is trusted with tables. A refusal names its remedy."""

from contextlib import suppress
from typing import Any

from redis import ResponseError
from redis.exceptions import NoPermissionError

from tablee_runtime.logs import log
from tablee_runtime.settings import StartupError
from tablee_session.store.redis.dialer import RedisCommand, RedisDialer
from tablee_session.store.redis.info import Info, parse_info, replica_offsets
from tablee_session.store.redis.keys import PREFIX, key_of
from tablee_session.store.redis.safety import ASK_DURABILITY, durability_doubt, eviction_doubt
from tablee_session.store.redis.url import Address
from tablee_session.store.settings import StoreSettings

# Script flags and sharded pub/sub came with Redis 7.
OLDEST_REDIS = 7

_KEY = key_of("probe")
# Each command that the store or its scripts use, by its name in an ACL, in a form that changes
# nothing. Any error but "not allowed" or "unknown" shows that the command may be used.
PROBES: dict[str, RedisCommand] = {
    "ping": ("PING",),
    "info": ("INFO", "server"),
    "time": ("TIME",),
    "dbsize": ("DBSIZE",),
    "scan": ("SCAN", 0, "COUNT", 1),
    "wait": ("WAIT", 0, 1),
    "script|load": ("SCRIPT", "LOAD", "return"),
    "evalsha": ("EVALSHA", "0" * 40, 1, _KEY),
    "exists": ("EXISTS", _KEY),
    "pttl": ("PTTL", _KEY),
    "pexpire": ("PEXPIRE", _KEY, 1),
    "pexpireat": ("PEXPIREAT", _KEY, 1),
    "hget": ("HGET", _KEY, ""),
    "hmget": ("HMGET", _KEY, ""),
    "hset": ("HSET", _KEY, "a field", "its value", "a field with no value"),
    "hdel": ("HDEL", _KEY, ""),
    "zadd": ("ZADD", _KEY, "XX", 0, ""),
    "zcard": ("ZCARD", _KEY),
    "zrange": ("ZRANGE", _KEY, 0, 0),
    "zrem": ("ZREM", _KEY, ""),
    "zremrangebyscore": ("ZREMRANGEBYSCORE", _KEY, 0, 0),
    "spublish": ("SPUBLISH", _KEY, ""),
    "sunsubscribe": ("SUNSUBSCRIBE", _KEY),
    # Last, because a connection that has subscribed may do little else.
    "ssubscribe": ("SSUBSCRIBE", _KEY),
}


async def inspect(dialer: RedisDialer, settings: StoreSettings, primary: Address) -> int:
    """Raise `StartupError` if the primary will not do, or else say how many replicas it has."""
    probes = {} if settings.accept_redis_data_loss else {"config|get": ASK_DURABILITY}
    probes |= PROBES
    if settings.redis_wait_replicas == 0:
        del probes["wait"]
    replies = dict(zip(probes, await dialer.ask_each(primary, [*probes.values()]), strict=True))
    _check_permissions(primary, replies)
    info = parse_info(await dialer.ask(primary, "INFO"))
    _check_kind(primary, info, single=settings.redis_mode == "single")
    doubts = [eviction_doubt(info)]
    if "config|get" in replies:
        doubts.append(durability_doubt(replies.pop("config|get")))
    if any(doubts):
        raise StartupError(f"Redis at {primary} {'. It '.join(filter(None, doubts))}.")
    if unknown := [name for name, reply in replies.items() if _is_unknown(reply)]:
        raise StartupError(
            f"Redis at {primary} lacks commands that Tablée needs ({', '.join(unknown)}): "
            "enable them, or use another server."
        )
    await _warn_of_other_keys(dialer, primary)
    return len(replica_offsets(info))


def _check_permissions(primary: Address, replies: dict[str, Any]) -> None:
    refusals = {name: str(it) for name, it in replies.items() if isinstance(it, NoPermissionError)}
    missing = dict.fromkeys(_rule_for(name, refusal) for name, refusal in refusals.items())
    if not missing:
        return
    line = f"The user of Redis at {primary} lacks permissions: add {' '.join(missing)} to its ACL."
    if "config|get" in refusals:
        line += (
            " +config|get confirms appendonly yes and appendfsync always, and is not needed with"
            " --accept-redis-data-loss."
        )
    raise StartupError(line)


def _rule_for(command: str, refusal: str) -> str:
    if "to run" in refusal:
        return f"+{command}"
    return "&tablee:*" if "channel" in refusal else "~tablee:*"


def _is_unknown(reply: Any) -> bool:
    return isinstance(reply, ResponseError) and str(reply).startswith("unknown")


def _check_kind(primary: Address, info: Info, single: bool) -> None:
    if int(info["redis_version"].split(".")[0]) < OLDEST_REDIS:
        raise StartupError(
            f"Redis at {primary} is version {info['redis_version']}: use {OLDEST_REDIS} or newer."
        )
    if not single:
        return
    # Valkey has its own name for the field.
    if (kind := info.get("redis_mode") or info.get("server_mode")) in ("sentinel", "cluster"):
        raise StartupError(f"Redis at {primary} is in {kind} mode: give --redis-mode {kind}.")
    if info["role"] != "master":
        raise StartupError(f"Redis at {primary} is a replica: give its primary with --redis.")


async def _warn_of_other_keys(dialer: RedisDialer, primary: Address) -> None:
    with suppress(ResponseError):  # The minimal ACL does not allow it.
        if not (await dialer.ask(primary, "RANDOMKEY") or PREFIX).startswith(PREFIX):
            log.warning("other keys in Redis count towards --max-tables: use an empty database")
