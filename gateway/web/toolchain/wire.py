"""Prints what the client's generated files are made from: see wire.js.

It reads the sources in this checkout, and needs only msgspec, protobuf and the gRPC stubs.
"""

import json
import sys
from importlib import import_module
from pathlib import Path
from typing import get_args

WEB = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(WEB.parents[1] / folder) for folder in ("proto", "services", "gateway")]
sys.path += map(str, WEB.parents[1].glob("games/*/"))

from tablee_gateway.limits import FRAMES, REPLAYS  # noqa: E402
from tablee_market.companies import COMPANIES  # noqa: E402
from tablee_market.limits import HEADLINES_KEPT, TICKS_CHARTED  # noqa: E402
from tablee_proto import table_code  # noqa: E402
from tablee_proto.close_code import CloseCode  # noqa: E402
from tablee_proto.market_clock import TICK_MS  # noqa: E402
from tablee_proto.names import MAX_NAME_LENGTH  # noqa: E402
from tablee_proto.wire.requests import (  # noqa: E402
    HALL_MOVE_CODE_LENGTH,
    MAX_KEPT_DAYS,
    MAX_PREVIEWS,
    MAX_TOKENS,
)
from tablee_proto.wire.table import MAX_HALL_TABLES, USUAL_PACE, Pace  # noqa: E402
from tablee_rules.engine.limits import MAX_WORD_LENGTH  # noqa: E402
from tablee_rules.engine.schemas import OF_A_GAME, schemas_of  # noqa: E402

types = {"core": schemas_of(None).definitions}
for wire in sorted(WEB.glob("src/games/*/wire.ts")):
    game = import_module(f"tablee_{wire.parent.name}").GAME
    types[f"games/{game.name}"] = schemas_of(game).reached_from(OF_A_GAME)
names = {symbol: company.name for symbol, company in COMPANIES.items()}
market = {"HEADLINES_KEPT": HEADLINES_KEPT, "TICKS_CHARTED": TICKS_CHARTED, "TICK_MS": TICK_MS}
data = {"games/franchises/market/companies": names, "games/franchises/market/limits": market}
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
json.dump({"types": types, "data": data, "limits": limits}, sys.stdout)
