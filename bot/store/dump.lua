-- Every key that matches ARGV[1], as it is at one moment: {name, type, milliseconds left, values}.
local read = {
  string = function(key) return {redis.call('GET', key)} end,
  list = function(key) return redis.call('LRANGE', key, 0, -1) end,
  set = function(key) return redis.call('SMEMBERS', key) end,
  hash = function(key) return redis.call('HGETALL', key) end,
  zset = function(key) return redis.call('ZRANGE', key, 0, -1, 'WITHSCORES') end,
}
local rows = {}
for _, key in ipairs(redis.call('KEYS', ARGV[1])) do
  local kind = redis.call('TYPE', key).ok
  if kind ~= 'none' then
    rows[#rows + 1] = {key, kind, redis.call('PTTL', key), read[kind](key)}
  end
end
return rows
