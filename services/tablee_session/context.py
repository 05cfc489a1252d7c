"""What all the tables of one replica share."""

from dataclasses import dataclass

from tablee_session.peers import Market, Rules
from tablee_session.records import Records


@dataclass(frozen=True)
class Context:
    records: Records
    rules: Rules
    market: Market
    bot_delay_ms: int
    away_ms: int
