-- Atomic writes, one after another, so that they share a round trip and an fsync. Each is JSON in
-- ARGV, {once, note, guards, steps, values}, and then its bulky values, which its steps refer to by
-- their place. Safe to run twice: a guard or `once` stops a write.
local out = KEYS[1]
local LANE, ALL = 1e13, 30
local start = 1

local function value(number) return ARGV[start + number] end

local function place(band)
  return string.format('%.0f', band * LANE + redis.call('INCR', out .. 'count'))
end

local function wake(chat, rank)
  if not redis.call('ZSCORE', out .. 'leased', chat) then
    local now = redis.call('ZSCORE', out .. 'ready', chat)
    if not now or tonumber(now) >= (rank + 1) * LANE then
      redis.call('ZADD', out .. 'ready', place(rank), chat)
    end
    redis.call('ZREM', out .. 'waiting', chat)
  end
end

local function rank_of(chat, key)
  return tonumber(string.sub(redis.call('HGET', out .. chat .. ':mail', key) or '0', 1, 1))
end

local function wake_for_head(chat)
  local head = redis.call('ZRANGE', out .. chat .. ':queue', 0, 0)[1]
  if head then wake(chat, rank_of(chat, head)) end
end

local steps = {}

-- Mail with the key of mail that is still waiting takes its place: that is how edits merge.
function steps.post(chat, key, lane, rank, mail)
  local queue, at = out .. chat .. ':queue', place(lane)
  if key == '' then key = at end
  local now = redis.call('ZSCORE', queue, key)
  if now and tonumber(now) < (lane + 1) * LANE then
    rank = math.min(rank, rank_of(chat, key))
  else
    redis.call('ZADD', queue, at, key)
  end
  redis.call('HSET', out .. chat .. ':mail', key, rank .. at .. '|' .. value(mail))
  wake(chat, rank)
end

-- The end of a claim. Mail that was replaced while it was on its way stays, to be sent again.
function steps.release(chat, holder, key, stamp, done, sent_at, counts_from, not_before)
  local base = out .. chat
  local mail = redis.call('HGET', base .. ':mail', key)
  if done and mail then
    if string.sub(mail, 1, #stamp + 1) == stamp .. '|' then
      redis.call('ZREM', base .. ':queue', key)
      redis.call('HDEL', base .. ':mail', key)
    else
      redis.call('ZADD', base .. ':queue', place(tonumber(chat) < 0 and 2 or 0), key)
    end
  end
  -- Run twice, or after its lease has lapsed, it must not free a chat that another has claimed.
  if redis.call('HGET', out .. 'holders', chat) ~= holder then return end
  redis.call('HDEL', out .. 'holders', chat)
  if sent_at ~= '' then
    redis.call('LPUSH', base .. ':sent', sent_at)
    redis.call('LTRIM', base .. ':sent', 0, 19)
    redis.call('EXPIRE', base .. ':sent', 120)
    redis.call('LPUSH', out .. 'sent', counts_from)
    redis.call('LTRIM', out .. 'sent', 0, 2 * ALL - 1)
  end
  if done or not mail then
    redis.call('DEL', base .. ':retry')
  else
    redis.call('HSET', base .. ':retry', 'at', not_before)
    redis.call('HINCRBY', base .. ':retry', 'tries', 1)
  end
  redis.call('ZREM', out .. 'leased', chat)
  wake_for_head(chat)
end

function steps.reopen(chat)
  redis.call('DEL', out .. chat .. ':retry')
  wake_for_head(chat)
end

function steps.forward(old, new)
  local queue = redis.call('ZRANGE', out .. old .. ':queue', 0, -1, 'WITHSCORES')
  for i = 1, #queue, 2 do
    redis.call('ZADD', out .. new .. ':queue', queue[i + 1], queue[i])
    redis.call('HSET', out .. new .. ':mail', queue[i], redis.call('HGET', out .. old .. ':mail', queue[i]))
  end
  redis.call('DEL', out .. old .. ':queue', out .. old .. ':mail', out .. old .. ':retry')
  wake_for_head(new)
end

function steps.redis(...)
  local words = {...}
  for i, word in ipairs(words) do
    if type(word) == 'number' then words[i] = value(word) end
  end
  redis.call(unpack(words))
end

local function byte(hex) return string.char(tonumber(hex, 16)) end

local function commit(write)
  if write.once ~= '' then
    local note = redis.call('GET', write.once)
    if note then return {'repeat', note} end
  end
  for _, guard in ipairs(write.guards) do
    local stamp = string.gsub(guard[2], '..', byte)
    if redis.call('GETRANGE', guard[1], 0, write.stamp - 1) ~= stamp then return {'conflict', ''} end
  end
  for _, step in ipairs(write.steps) do steps[step[1]](unpack(step, 2)) end
  if write.once ~= '' then redis.call('SET', write.once, write.note, 'EX', write.remember) end
  return {'done', ''}
end

-- One write's failure is its own.
local outcomes = {}
while ARGV[start] do
  local write = cjson.decode(ARGV[start])
  local ok, outcome = pcall(commit, write)
  if not ok then outcome = {'error', type(outcome) == 'table' and outcome.err or outcome} end
  outcomes[#outcomes + 1] = outcome
  start = start + 1 + write.values
end
return cjson.encode(outcomes)
