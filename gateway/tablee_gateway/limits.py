"""The gateway's limits, each with its reason."""

from tablee_runtime.rates import Rate

# The largest honest frame or body is a few hundred bytes.
MAX_MESSAGE_BYTES = 16 * 1024
# A socket that never says hello, or a body that never comes, would only waste memory.
HELLO_SECONDS = 10
BODY_SECONDS = 10
MAX_ID_LENGTH = 64
# 22 characters of base 64 hold 128 bits. A token is only as secret as the key that it derives from.
MIN_KEY_LENGTH = 22

# Faster than any thumb, and a bound on what one socket costs the others.
FRAMES = Rate(per_second=20, burst=40)
# Counted apart, so that they never cost a player a move. The table's own limits are tighter.
REACTIONS = Rate(per_second=1, burst=10)
# Per client address. A school shares one, so they leave room for a class.
NEW_TABLES = Rate(per_second=30 / 60, burst=30)
# A request for a seat counts as a wrong code until it is answered, and 72 may come at once.
WRONG_CODES = Rate(per_second=60 / 60, burst=90)
# Wrong operator's keys have the same limit.
WRONG_PASSWORDS = Rate(per_second=10 / 60, burst=10)
# For one address: sockets whose tokens are still being checked, and those with no valid token.
MAX_WAITING_SOCKETS = 500
MAX_TOKENLESS_SOCKETS = 500
# Half of a table's places for spectators, so that people elsewhere can still come and join.
MAX_TOKENLESS_SOCKETS_PER_TABLE = 100
# A chart, a QR code or a record costs as much as tens of moves, and a replay as a whole game.
DOCUMENTS = Rate(per_second=10, burst=200)
REPLAYS = Rate(per_second=10 / 60, burst=20)
# Requests for a version of a game's files that the list of games does not name. Each troubles every
# rules replica. A class whose pages were opened before an upgrade may make a few each.
UNLISTED_FILES = Rate(per_second=2, burst=200)
# Reports that a game's screens gave way. Each is a line of the log, and the first tells enough.
TROUBLES = Rate(per_second=1 / 60, burst=10)
# An address in `--shared-addresses` gets this many times each limit, since many players use it.
SHARED_ADDRESS_WEIGHT = 20

# A few tabs, and the sockets that a phone left behind when it changed network.
MAX_SOCKETS_PER_TOKEN = 8
# A valid token's own reads, once its address is past a limit. They cover a long story, then a few
# charts.
READS_BY_TOKEN = Rate(per_second=1, burst=40)
# A socket past a limit is always refused this long after its hello, so that the delay does not
# reveal whether its table exists.
TURN_AWAY_SECONDS = 0.5

# The list of games only changes with a release, so anyone may ask for it as often as they like.
CATALOGUE_MS = 5_000
# The games' files that are kept in memory: the largest game's, and their compressed copies.
GAME_FILES_BYTES = 64 * 2**20
# Those that are being fetched and compressed. A move may wait behind that many.
GAME_FILES_AT_ONCE = 4
# Of a text that a page sends for the log: enough for an error and where it arose.
MAX_LOGGED_LENGTH = 500

# Pages of one kind of document that are asked for at once. A move may wait behind that many.
PAGES_AT_ONCE = 4
# Records and replays being sent. Each holds a page and a compressor, so this bounds their memory.
DOWNLOADS_AT_ONCE = 64
DOWNLOADS_PER_ADDRESS = 4
# How long a reader waits for a place, and how long it may take over one page.
READER_SECONDS = 30

# A client this far behind has stopped reading. A snapshot is cheaper than catching it up.
MAX_UNSENT_BYTES = 1024 * 1024
# More than a burst of frames, so only a stalled table or a flood reaches it.
MAX_UNANSWERED = 128

# After this, a request is answered `unavailable` and is no longer committed.
ANSWER_MS = 4_000
REPLAY_MS = 30_000
# Pings find dead phones, and keep proxies from closing an idle table's sockets.
HEARTBEAT_SECONDS = 20
DRAIN_SECONDS = 3
# How long a client has to confirm that its socket is closed.
CLOSE_SECONDS = 2
