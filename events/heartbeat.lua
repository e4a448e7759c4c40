-- Agree on the time, and note that a part of the service is up.
--
-- KEYS  the relay's last beat, the clock, the downtime
-- ARGV  the proposed time, the part (`web`, `relay` or nothing), the longest gap that is no
--       outage, how many outages to keep
local relay_key, clock, downtime = KEYS[1], KEYS[2], KEYS[3]
local part = ARGV[2]
local stored = redis.call('HMGET', clock, 'now', 'web', 'changed')
local beats = {relay = redis.call('GET', relay_key), web = stored[2]}
local changed = stored[3] or ''

local now = ARGV[1]
for _, other in ipairs({stored[1] or now, beats.relay or now}) do
  if tonumber(other) > tonumber(now) then
    now = other
  end
end

-- A full Redis takes no move, so it takes no beat either. It still tells the time.
local written = redis.pcall('HSET', clock, 'now', now)
if type(written) == 'table' and part ~= '' then
  return written
end

if part ~= '' then
  -- Until a web process beats, it was last known to be up when the relay was.
  beats.web = beats.web or beats.relay or now
  local last = beats[part]
  if last and now - last > tonumber(ARGV[3]) then
    changed = part .. ':' .. last
    redis.call('ZADD', downtime, now, changed)
    redis.call('ZREMRANGEBYRANK', downtime, 0, -ARGV[4] - 1)
  end
  beats[part] = now
  redis.call('HSET', clock, 'web', beats.web, 'changed', changed)
  if part == 'relay' then
    redis.call('SET', relay_key, now)
  end
end
return {now, beats.web or '', beats.relay or '', changed}
