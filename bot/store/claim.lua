-- Lease the chats that may be written to now, each with the mail at the head of its queue.
-- Telegram's limits are kept here, so that they hold across processes and restarts.
local out = KEYS[1]
local now, most, lease = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
local LANE, COSMETIC = 1e13, 2
local ALL, ALL_SECONDS = 30, 1
local BURST, BURST_SECONDS = 3, 3
local GROUP, GROUP_SECONDS = 20, 60
-- Edits slow down in a busy minute, and always leave room for announcements.
local CALM, CALM_GAP, BUSY_GAP, GROUP_FOR_EDITS, GROUP_FOR_EDITS_IN_TALK = 4, 1, 4, 18, 12

-- Leases go by Redis's own time: they watch over processes, whatever the game's clock says.
local real = tonumber(redis.call('TIME')[1])

local function head(chat)
  local first = redis.call('ZRANGE', out .. chat .. ':queue', 0, 0, 'WITHSCORES')
  if not first[1] then return end
  local mail = redis.call('HGET', out .. chat .. ':mail', first[1])
  if mail then return first[1], math.floor(tonumber(first[2]) / LANE), mail end
  -- Only a server that evicts can lose the one and keep the other.
  redis.call('ZREM', out .. chat .. ':queue', first[1])
  return head(chat)
end

-- If nobody has been here for a while, Redis itself may have been away. The holders then get a
-- moment to report, or what they have sent would be sent again. A dead holder's lease is 0.
local AWAY, GRACE = 2, 3
local pulse = tonumber(redis.call('GET', out .. 'pulse'))
if pulse and real - pulse >= AWAY then
  for _, chat in ipairs(redis.call('ZRANGEBYSCORE', out .. 'leased', 1, real + GRACE)) do
    redis.call('ZADD', out .. 'leased', real + GRACE, chat)
  end
end

-- A clock that has gone back leaves leases and sends in the future. They count from now instead.
for _, chat in ipairs(redis.call('ZRANGEBYSCORE', out .. 'leased', real + 2 * lease, '+inf')) do
  redis.call('ZADD', out .. 'leased', real + lease, chat)
end

local SKEW = 3
local function sends(key)
  local times = redis.call('LRANGE', key, 0, -1)
  for i, at in ipairs(times) do
    if tonumber(at) > now + SKEW then
      times[i] = ARGV[1]
      redis.call('LSET', key, i - 1, ARGV[1])
    end
  end
  return times
end

local lapsed = 0
for set, time in pairs({waiting = ARGV[1], leased = real}) do
  for _, chat in ipairs(redis.call('ZRANGEBYSCORE', out .. set, '-inf', time, 'LIMIT', 0, 500)) do
    redis.call('ZREM', out .. set, chat)
    if set == 'leased' then
      -- Its holder may have made the call, which then counts against the limits.
      redis.call('HDEL', out .. 'holders', chat)
      redis.call('LPUSH', out .. chat .. ':sent', ARGV[1])
      redis.call('EXPIRE', out .. chat .. ':sent', 120)
      redis.call('LPUSH', out .. 'sent', ARGV[1])
      lapsed = lapsed + 1
    end
    local _, _, mail = head(chat)
    if mail then
      local at = tonumber(string.sub(mail, 1, 1)) * LANE + redis.call('INCR', out .. 'count')
      redis.call('ZADD', out .. 'ready', string.format('%.0f', at), chat)
    end
  end
end

local function free_at(chat, lane)
  local sent = sends(out .. chat .. ':sent')
  local function after(nth, seconds) return sent[nth] and tonumber(sent[nth]) + seconds or 0 end
  local at = math.max(tonumber(redis.call('HGET', out .. chat .. ':retry', 'at') or 0), after(BURST, BURST_SECONDS))
  if tonumber(chat) < 0 then
    at = math.max(at, after(GROUP, GROUP_SECONDS))
    if lane == COSMETIC then
      local gap = after(CALM, GROUP_SECONDS) > now and BUSY_GAP or CALM_GAP
      -- While masked players talk, their posts need eight messages a minute.
      local talking = tonumber(redis.call('GET', out .. chat .. ':speech') or 0) > now
      local share = talking and GROUP_FOR_EDITS_IN_TALK or GROUP_FOR_EDITS
      at = math.max(at, after(1, gap), after(share, GROUP_SECONDS))
    end
  end
  return at
end

-- A call that is under way may arrive at any moment, so it keeps its place among the 30 until it is
-- answered, and for a second from then.
local room, room_at = ALL - redis.call('ZCARD', out .. 'leased'), math.huge
for _, sent in ipairs(sends(out .. 'sent')) do
  local free = tonumber(sent) + ALL_SECONDS
  if free > now then room, room_at = room - 1, math.min(room_at, free) end
end

local claims, next_at = {}, math.huge
while #claims < most do
  local chat = redis.call('ZRANGE', out .. 'ready', 0, 0)[1]
  if not chat then break end
  if #claims >= room then
    next_at = room_at
    break
  end
  redis.call('ZREM', out .. 'ready', chat)
  local key, lane, mail = head(chat)
  if key then
    local at = free_at(chat, lane)
    if at > now then
      redis.call('ZADD', out .. 'waiting', string.format('%.3f', at + 0.001), chat)
    else
      redis.call('ZADD', out .. 'leased', real + lease, chat)
      redis.call('HSET', out .. 'holders', chat, ARGV[4])
      local tries = redis.call('HGET', out .. chat .. ':retry', 'tries') or '0'
      claims[#claims + 1] = {chat, key, mail, lane, tries, redis.call('EXISTS', out .. chat .. ':shut')}
    end
  end
end

if pulse ~= real and redis.call('EXISTS', out .. 'leased') == 1 then
  redis.call('SET', out .. 'pulse', real)
end

local waiting = redis.call('ZRANGE', out .. 'waiting', 0, 0, 'WITHSCORES')[2]
next_at = math.min(next_at, tonumber(waiting) or math.huge)
return {next_at == math.huge and '' or string.format('%.3f', next_at + 0.001), claims, lapsed}
