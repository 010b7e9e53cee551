"""The lease that one process holds at a time."""

import os
import subprocess
import sys

from bot.store import holders, keys
from bot.store.leader import LeaderLease


async def test_the_lead_is_taken_at_once_only_from_a_holder_known_to_be_dead(world):
    redis, lead = world.store.redis, LeaderLease(world.store)
    with subprocess.Popen([sys.executable, "-S", "-c", ""]) as ended:
        pass
    living = holders.new_name()
    dead = living.replace(f"/{os.getpid()}/", f"/{ended.pid}/")
    for holder in living, f"elsewhere/{ended.pid}/0":
        await redis.set(keys.LEAD, holder)
        assert not await lead.take()
        await lead.give_up()
        assert await redis.get(keys.LEAD) == holder.encode()
    await redis.set(keys.LEAD, dead)
    assert await lead.take() == (sys.platform == "linux")
    assert sys.platform != "linux" or 0 < await redis.ttl(keys.LEAD) <= 5
