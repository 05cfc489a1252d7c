from tablee_session.store.sqlite.store import SqliteStore

__all__ = ["SqliteStore"]
