"""Prints what a game's TypeScript types are made from, given the folder of its package."""

import json
import sys
from importlib import import_module
from pathlib import Path

from tablee_rules.engine import Game
from tablee_rules.engine.plain import words_of
from tablee_rules.engine.schemas import OF_A_GAME, schemas_of

folder = Path(sys.argv[1])
sys.path.insert(0, str(folder.parent))
games = [each for each in vars(import_module(folder.name)).values() if isinstance(each, Game)]
if not games:
    sys.exit(f"{folder / '__init__.py'} must hold the game, as in `GAME = MyGame()`.")
keys = sorted({key for words in words_of(games[0]).values() for key in words})
types = schemas_of(games[0]).reached_from(OF_A_GAME)
json.dump({**types, "MessageKey": {"enum": keys} if keys else {"type": "string"}}, sys.stdout)
