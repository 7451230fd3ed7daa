"""The stored trace of each search, which `trace_ref` names and `huojia explain` reads."""

from huojia import keys
from huojia.store import Script, Store
from huojia.v1.trace_pb2 import ProductRun

# A trace holds the user's need, so none is written for an agent run that has been deleted.
_SAVE = Script("""
if KEYS[2] and redis.call('EXISTS', KEYS[2]) == 0 then return end
redis.call('HSET', KEYS[1], redis.call('HLEN', KEYS[1]), ARGV[1])
redis.call('EXPIRE', KEYS[1], ARGV[2])
""")
_LOAD = Script("return redis.call('HGETALL', KEYS[1])")


async def persist_result(store: Store, run_id: str, run: ProductRun, *, of_agent_run: bool) -> None:
    names = [keys.product_run(run_id), *([keys.agent_run(run_id)] if of_agent_run else [])]
    await store.run(_SAVE, names, run.SerializeToString(), keys.RUN_TTL_SECONDS, unhurried=True)


async def load_product_runs(store: Store, run_id: str) -> list[ProductRun]:
    """Every search of one run, in order."""
    flat = await store.run(_LOAD, [keys.product_run(run_id)])
    numbered = sorted(zip(map(int, flat[::2]), flat[1::2], strict=True))
    return [ProductRun.FromString(stored) for _, stored in numbered]
