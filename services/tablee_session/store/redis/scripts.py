"""The Lua scripts, each on one key at most. The name of a table's hash is also its channel's.

A script that starts with a shebang is refused whole by a Redis that is out of memory, unless it
has `allow-oom`; and by a replica, unless it has `no-writes`.
"""

from hashlib import sha1

from tablee_session.store.redis.dialer import RedisCommand

LAYOUT = 1

CONFLICT, STORED, FULL = 0, 1, 2


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self._sha = sha1(source.encode(), usedforsecurity=False).hexdigest().encode()

    def call(self, key: bytes, *arguments: str | bytes | int) -> RedisCommand:
        return (b"EVALSHA", self._sha, b"1", key, *arguments)

    def call_keyless(self, *arguments: bytes) -> RedisCommand:
        return (b"EVALSHA", self._sha, b"0", *arguments)


# A journal is a game's log or its story. Field `log:3` is the length of game 3's log, and `log:3:1`
# its first entry. Each entry comes after its journal's name.
# `leases` is a JSON object: {session replica: {"ends": Unix ms, "present": JSON text}}.
COMMIT = Script(f"""#!lua
local key = KEYS[1]
local replica, parent, id, version, data, lifetime, max_keys, dropped = unpack(ARGV, 1, 8)
local journals, entries = {{}}, {{}}
for at = 9, #ARGV, 2 do
  table.insert(journals, ARGV[at])
  table.insert(entries, ARGV[at + 1])
end
local found = redis.call('HMGET', key, 'id', 'leases', unpack(journals))
local latest, leases, lengths = found[1], found[2], {{unpack(found, 3)}}
if (latest or '') ~= parent then return {CONFLICT} end
if not latest then
  if redis.call('DBSIZE') >= tonumber(max_keys) then return {FULL} end
  redis.call('HSET', key, 'layout', {LAYOUT})
end

if dropped ~= '' then
  for _, old in ipairs({{'log:' .. dropped, 'story:' .. dropped}}) do
    for position = 1, tonumber(redis.call('HGET', key, old) or 0) do
      redis.call('HDEL', key, old .. ':' .. position)
    end
    redis.call('HDEL', key, old)
    for number, journal in ipairs(journals) do
      if journal == old then lengths[number] = 0 end
    end
  end
end

local fields = {{'id', id, 'version', version, 'record', data}}
for number, journal in ipairs(journals) do
  local length, at = (lengths[number] or 0) + 1, #fields
  fields[at + 1], fields[at + 2] = journal, length
  fields[at + 3], fields[at + 4] = journal .. ':' .. length, entries[number]
end
redis.call('HSET', key, unpack(fields))
if lifetime ~= '' then redis.call('PEXPIRE', key, lifetime) end

for holder in pairs(leases and cjson.decode(leases) or {{}}) do
  if holder ~= replica then
    redis.call('SPUBLISH', key, replica .. ' ' .. version)
    break
  end
end
return {STORED}
""")

LOAD = Script("""#!lua flags=no-writes
return {redis.call('PTTL', KEYS[1]), unpack(redis.call('HMGET', KEYS[1], 'layout', 'id', 'record'))}
""")

# Returns the table's own fields, and then who is connected through each of the other replicas.
PEEK = Script("""#!lua flags=no-writes
local layout, data, leases = unpack(redis.call('HMGET', KEYS[1], 'layout', 'record', 'leases'))
if not layout then return nil end
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local answer = {redis.call('PTTL', KEYS[1]), layout, data}
for holder, lease in pairs(cjson.decode(leases or '{}')) do
  if holder ~= ARGV[1] and lease.ends > now then table.insert(answer, lease.present) end
end
return answer
""")

READ_JOURNAL = Script("""#!lua flags=no-writes
local journal, start, count = unpack(ARGV)
local length, entries = tonumber(redis.call('HGET', KEYS[1], journal) or 0), {}
for position = start + 1, math.min(length, start + count) do
  table.insert(entries, redis.call('HGET', KEYS[1], journal .. ':' .. position))
end
return entries
""")

# A write that leaves nothing, so that a WAIT after it covers all that was read before it.
MARK = Script("""#!lua flags=allow-oom
redis.call('HSET', KEYS[1], 'mark', '')
redis.call('HDEL', KEYS[1], 'mark')
""")

# Without `present`, it gives the lease up.
LEASE = Script("""#!lua flags=allow-oom
local key = KEYS[1]
local replica, lease_ms, present = unpack(ARGV)
local id, stored = unpack(redis.call('HMGET', key, 'id', 'leases'))
if not id then return nil end
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local leases, answer, before = cjson.decode(stored or '{}'), {id, redis.call('PTTL', key)}, nil
for holder, lease in pairs(leases) do
  if lease.ends <= now then
    leases[holder] = nil
  elseif holder == replica then
    before = lease.present
  else
    table.insert(answer, lease.present)
  end
end
leases[replica] = present and {ends = now + lease_ms, present = present}
redis.call('HSET', key, 'leases', cjson.encode(leases))
if #answer > 2 and (before or '[]') ~= (present or '[]') then
  redis.call('SPUBLISH', key, replica)
end
return answer
""")

# The key is a sorted set of codes, by the time at which each one's place ends. It expires with the
# last of them. A lifetime of 0 frees the place. It is small, so it may grow when Redis is full.
PAUSE = Script("""#!lua flags=allow-oom
local key = KEYS[1]
local code, lifetime, places = unpack(ARGV)
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

redis.call('ZREMRANGEBYSCORE', key, '-inf', now)
local held = redis.call('ZREM', key, code) == 1
local granted = held or redis.call('ZCARD', key) < tonumber(places)
if granted and tonumber(lifetime) > 0 then redis.call('ZADD', key, now + lifetime, code) end
local last = redis.call('ZRANGE', key, -1, -1, 'WITHSCORES')[2]
if last then redis.call('PEXPIREAT', key, last) end
return granted
""")

# Adds a code, and returns a few others for the caller to drop if their tables have gone. Checking
# four for each one added keeps such codes to about a quarter of the set.
QUOTA = Script("""#!lua flags=allow-oom
local key = KEYS[1]
local quota, code, lifetime = unpack(ARGV)
redis.call('ZADD', key, quota, code)
redis.call('PEXPIRE', key, lifetime)
local first = redis.call('TIME')[2] % redis.call('ZCARD', key)
return redis.call('ZRANGE', key, first, first + 3)
""")

# Tests for room: it writes nothing, but a full Redis refuses it as it would `COMMIT`. Its argument
# takes up the memory that a few moves would.
TRY_ROOM = Script("""#!lua
return 1
""")

ALL = (COMMIT, LOAD, PEEK, READ_JOURNAL, MARK, LEASE, PAUSE, QUOTA, TRY_ROOM)
