#!lua
-- The one write. Lua does not roll back, so every check comes before the first change; the line
-- above also makes Redis refuse the whole script when memory is full.
--
-- KEYS  as in StreamKeys, then the record that a precondition is about, if there is one
-- ARGV  expected seq, expected hash, expected record version, channel, announcement, write id,
--       the precondition's field and value, number of events, then each event's hash and line,
--       then other commands, each as: number of arguments, command, index in KEYS, arguments
local events, record, writes = KEYS[1], KEYS[2], KEYS[7]
local seq, count = tonumber(ARGV[1]), tonumber(ARGV[9])

local function hash_of(entry)
  return entry and entry[2][2]
end

local head = redis.call('XREVRANGE', events, '+', '-', 'COUNT', 1)[1]
local as_expected = (seq == 0 and not head)
  or (head and head[1] == seq .. '-0' and hash_of(head) == ARGV[2])

-- A client that lost our reply sends the same write again, and must get the same answer.
local function is_stored_already()
  if count > 0 then
    local first = (seq + 1) .. '-0'
    return hash_of(redis.call('XRANGE', events, first, first)[1]) == ARGV[10]
  end
  if ARGV[6] == 'erased' then
    return not head
  end
  return redis.call('LPOS', writes, ARGV[6])
end

if not as_expected then
  return is_stored_already() and 1 or 0
end
if (redis.call('HGET', record, 'version') or '') ~= ARGV[3] then
  return is_stored_already() and 1 or 0
end
if KEYS[8] and redis.call('HGET', KEYS[8], ARGV[7]) ~= ARGV[8] then
  return 0
end

local at = 10
for _ = 1, count do
  seq = seq + 1
  redis.call('XADD', events, seq .. '-0', 'h', ARGV[at], 'e', ARGV[at + 1])
  at = at + 2
end
while ARGV[at] do
  local last = at + 2 + tonumber(ARGV[at])
  redis.call(ARGV[at + 1], KEYS[tonumber(ARGV[at + 2])], unpack(ARGV, at + 3, last))
  at = last + 1
end
-- The write is stored by now, even for a user who may not publish. Readers then poll.
redis.pcall('PUBLISH', ARGV[4], ARGV[5])
return 1
