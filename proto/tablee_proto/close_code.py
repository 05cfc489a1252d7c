"""Why a WebSocket is closed."""

from enum import IntEnum


class CloseCode(IntEnum):
    RESTARTING = 1012
    NO_HELLO = 4400
    NO_SUCH_TABLE = 4404
    CROWDED = 4429
