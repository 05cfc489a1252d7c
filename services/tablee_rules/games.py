"""The games that are installed: each is an entry point of the group `tablee.games`."""

from importlib.metadata import entry_points

from tablee_rules.loading import GROUP, load_games

GAMES, FAILURES = load_games(entry_points(group=GROUP))
