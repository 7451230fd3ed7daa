"""Turns a minute for each caller, counted across replicas."""

from huojia import keys
from huojia.errors import RateLimitedError
from huojia.store import Script, Store

_COUNT = Script("""
local count = redis.call('INCR', KEYS[1])
if count == 1 then redis.call('EXPIRE', KEYS[1], 60) end
if count > tonumber(ARGV[1]) then return math.max(1, redis.call('TTL', KEYS[1])) end
""")


async def count_turn(store: Store, caller: str, per_minute: int) -> None:
    if per_minute and (wait_seconds := await store.run(_COUNT, [keys.rate(caller)], per_minute)):
        raise RateLimitedError(f"at most {per_minute} messages a minute", wait_seconds)
