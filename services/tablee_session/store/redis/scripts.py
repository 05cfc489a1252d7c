"""The Lua scripts. Each works on one table's hash, whose name is also the table's channel.

A script that starts with a shebang is refused whole by a Redis that is out of memory, unless it
has `allow-oom`; and by a replica, unless it has `no-writes`.
"""

from hashlib import sha1

from tablee_session.store.redis.dialer import Command

LAYOUT = 1

CONFLICT, STORED, FULL = 0, 1, 2


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self._sha = sha1(source.encode(), usedforsecurity=False).hexdigest().encode()

    def call(self, key: bytes, *arguments: str | bytes | int) -> Command:
        return (b"EVALSHA", self._sha, b"1", key, *arguments)


# `leases` is a JSON object: {replica: {"ends": Unix ms, "present": JSON text}}.
COMMIT = Script(f"""#!lua
local key = KEYS[1]
local replica, parent, id, version, record, expires_at, max_tables, log, dropped, entry =
  unpack(ARGV)
local counter = 'log:' .. log
local latest, leases, length = unpack(redis.call('HMGET', key, 'id', 'leases', counter))
if (latest or '') ~= parent then return {CONFLICT} end
if not latest then
  if redis.call('DBSIZE') >= tonumber(max_tables) then return {FULL} end
  redis.call('HSET', key, 'layout', {LAYOUT})
end

if dropped ~= '' then
  local old = 'log:' .. dropped
  for position = 1, tonumber(redis.call('HGET', key, old) or 0) do
    redis.call('HDEL', key, old .. ':' .. position)
  end
  redis.call('HDEL', key, old)
  if dropped == log then length = 0 end
end
if entry then
  length = (length or 0) + 1
  redis.call('HSET', key, 'id', id, 'version', version, 'record', record,
    counter, length, counter .. ':' .. length, entry)
else
  redis.call('HSET', key, 'id', id, 'version', version, 'record', record)
end
redis.call('PEXPIREAT', key, expires_at)

for holder in pairs(leases and cjson.decode(leases) or {{}}) do
  if holder ~= replica then
    redis.call('SPUBLISH', key, replica .. ' ' .. version)
    break
  end
end
return {STORED}
""")

LOAD = Script("""#!lua flags=no-writes
return redis.call('HMGET', KEYS[1], 'layout', 'id', 'record')
""")

READ_LOG = Script("""#!lua flags=no-writes
local counter, entries = 'log:' .. ARGV[1], {}
for position = 1, tonumber(redis.call('HGET', KEYS[1], counter) or 0) do
  entries[position] = redis.call('HGET', KEYS[1], counter .. ':' .. position)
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

local leases, answer, before = cjson.decode(stored or '{}'), {id}, nil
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
if #answer > 1 and (before or '[]') ~= (present or '[]') then
  redis.call('SPUBLISH', key, replica)
end
return answer
""")

ALL = (COMMIT, LOAD, READ_LOG, MARK, LEASE)
