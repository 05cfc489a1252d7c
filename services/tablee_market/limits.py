"""The market's limits, each with its reason."""

# Half an hour of market time keeps a history near 40 KB, however long the game.
TICKS_CHARTED = 120
# A history has only the latest headlines.
HEADLINES_KEPT = 20
