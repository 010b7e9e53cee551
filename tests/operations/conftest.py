import pytest
from redis.asyncio import Redis

from tests.operations.process import open_stage


@pytest.fixture
async def stage(tmp_path, redis_url):
    async with Redis.from_url(redis_url) as redis:
        await redis.flushall()
    async with open_stage(tmp_path, redis_url) as stage:
        yield stage
    assert not stage.server.violations
