"""Prints what the client's generated files are made from: see wire.js.

It needs only msgspec, protobuf and the gRPC stubs.
"""

import json
import sys
from typing import get_args

from tablee_gateway.limits import FRAMES, REPLAYS
from tablee_market.companies import COMPANIES
from tablee_market.limits import HEADLINES_KEPT, TICKS_CHARTED
from tablee_proto import table_code
from tablee_proto.close_code import CloseCode
from tablee_proto.market_clock import TICK_MS
from tablee_proto.names import MAX_NAME_LENGTH
from tablee_proto.wire.requests import (
    HALL_MOVE_CODE_LENGTH,
    MAX_KEPT_DAYS,
    MAX_PREVIEWS,
    MAX_TOKENS,
)
from tablee_proto.wire.table import MAX_HALL_TABLES, USUAL_PACE, Pace
from tablee_rules.engine.limits import MAX_WORD_LENGTH
from tablee_rules.engine.schemas import schemas_of

market = {
    "COMPANY_NAMES": {symbol: company.name for symbol, company in COMPANIES.items()},
    "HEADLINES_KEPT": HEADLINES_KEPT,
    "TICKS_CHARTED": TICKS_CHARTED,
    "TICK_MS": TICK_MS,
}
limits = {
    "CLOSE_CODES": {code.name: code.value for code in CloseCode},
    "CODE_ALPHABET": table_code.ALPHABET,
    "CODE_LENGTH": table_code.LENGTH,
    "FRAMES_PER_SECOND": FRAMES.per_second,
    "HALL_MOVE_CODE_LENGTH": HALL_MOVE_CODE_LENGTH,
    "MAX_HALL_TABLES": MAX_HALL_TABLES,
    "MAX_KEPT_DAYS": MAX_KEPT_DAYS,
    "MAX_NAME_LENGTH": MAX_NAME_LENGTH,
    "MAX_PREVIEWS": MAX_PREVIEWS,
    "MAX_TOKENS": MAX_TOKENS,
    "MAX_WORD_LENGTH": MAX_WORD_LENGTH,
    "PACES": get_args(get_args(Pace)[0]),
    "REPLAYS_PER_SECOND": REPLAYS.per_second,
    "USUAL_PACE": USUAL_PACE,
}
json.dump({"types": schemas_of(None).definitions, "limits": limits, "market": market}, sys.stdout)
