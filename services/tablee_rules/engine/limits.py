"""The rules service's limits, each with its reason."""

# Far above any fortune, and far below the largest integer of JavaScript or MessagePack.
MAX_AMOUNT = 1_000_000_000

# A symbol, a sector or a card's name. Refusals quote it.
MAX_WORD_LENGTH = 40

# Far above the longest game. It bounds a table's storage and a replay's time.
MAX_LOG_ENTRIES = 50_000

# A seat's `repeatable` moves in one game. That is more orders and offers than a long game of
# trading has, and with the moves that reverse them still a small part of the log.
MAX_REPEATS_PER_SEAT = 4_000

# A seat's undos from the start of one of its turns to the start of the next: enough for a few
# slips, too few to hold a table up. A replay applies it too, so it must never be lowered.
MAX_UNDOS_PER_TURN = 5

# How often a turn's countdowns may start afresh. It allows for a few outages, and keeps anyone who
# can cause them from holding a turn open.
MAX_RESTARTS_PER_TURN = 5

# The time to read each event of a move that opens a secret, at the usual pace, and the most for all
# of them, which is enough for an auction with two rounds of tied dice.
READING_MS_PER_EVENT = 2_000
MAX_READING_MS = 24_000

# The commands of one request for previews. Each is a whole step, which other tables wait for.
MAX_PREVIEWS = 32

# Sets of options whose box is kept at hand. One that was dropped is simply opened again.
MAX_OPEN_BOXES = 1_024

# As many as a table has colours.
MAX_SEATS = 8

# A longer countdown is as good as none.
MAX_COUNTDOWN_SECONDS = 3_600

# Holds a full log of moves with the longest ids.
MAX_RECORD_BYTES = 32 * 1024 * 1024

# A time in a record. JavaScript's dates stop here.
MAX_UNIX_MS = 8_640_000_000_000_000
