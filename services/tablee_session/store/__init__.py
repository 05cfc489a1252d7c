"""Where tables are kept: SQLite on one machine, Redis for any deployment."""

from tablee_session.store.interface import Store
from tablee_session.store.settings import StoreSettings
from tablee_session.store.sqlite import SqliteStore


async def open_store(settings: StoreSettings) -> Store:
    """Raises `StartupError` if the store cannot be used."""
    if settings.redis is None:
        return await SqliteStore.open(settings)
    # Importing redis-py is slow, and an evening at home does not need it.
    from tablee_session.store.redis.startup import open_redis

    return await open_redis(settings.redis, settings)
