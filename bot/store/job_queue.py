"""Heavy work that waits in Redis: a list for each owner, and the owners taking turns."""

from bot.store import keys
from bot.store.store import Store
from bot.store.write import Write

LEASE_SECONDS = 5

# A list that has run empty leaves the line here, where no new job can slip in between.
_CLAIM = """
for _, owner in ipairs(redis.call('ZRANGE', KEYS[1], 0, 99)) do
  local job = redis.call('LINDEX', ARGV[1] .. owner, 0)
  if not job then
    redis.call('ZREM', KEYS[1], owner)
  elseif redis.call('SET', ARGV[2] .. owner, '', 'NX', 'EX', ARGV[3]) then
    return {owner, job}
  end
end
"""


def add(write: Write, owner: str, job: bytes, now: float) -> None:
    write.redis("RPUSH", keys.jobs(owner), job)
    write.redis("ZADD", keys.JOB_OWNERS, "NX", now, owner)
    write.has_job = True


def finish(write: Write, owner: str, job: bytes, now: float) -> None:
    """Its owner goes to the back of the line."""
    write.redis("LREM", keys.jobs(owner), 1, job)
    write.redis("ZADD", keys.JOB_OWNERS, now, owner)
    write.redis("DEL", keys.job_lease(owner))


async def waiting(store: Store, owner: str) -> list[bytes]:
    jobs: list[bytes] = await store.redis.lrange(keys.jobs(owner), 0, -1)
    return jobs


async def claim(store: Store) -> tuple[str, bytes] | None:
    """The next owner and his oldest job, which stays stored until it is finished."""
    prefixes = keys.jobs(""), keys.job_lease("")
    found = await store.redis.eval(_CLAIM, 1, keys.JOB_OWNERS, *prefixes, LEASE_SECONDS)
    return (found[0].decode(), found[1]) if found else None


async def renew(store: Store, owner: str) -> None:
    await store.redis.expire(keys.job_lease(owner), LEASE_SECONDS)
