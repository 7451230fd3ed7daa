"""Steady turns, each in words and a session never seen before, while memory is watched."""

import asyncio
import itertools
import statistics
import time

import psutil

from chaos.deployment import together
from chaos.shopper import MESSAGES, Shopper
from huojia import keys
from tests.support.stored import keys_without_lifetime

_SHOPPERS = 4
_PAUSE_SECONDS = 0.05
_MOST_GROWTH_MIB = 4


async def soak(deployment, seconds):
    dice, turns = deployment.dice("soak"), itertools.count()
    shopper = Shopper(deployment.http, deployment.edges, dice)
    processes = [psutil.Process(replica.process.pid) for replica in deployment.replicas]
    stored, until = await _redis_bytes(deployment), time.monotonic() + seconds
    samples = []

    async def shop(_):
        while time.monotonic() < until:
            turn = next(turns)
            run = await shopper.turn(f"{dice.choice(MESSAGES)}，预算{200 + turn}元", f"soak-{turn // 3}")
            assert run.result == "done", f"{run.id} ended with {run.result}"
            if turn % 100 == 0:
                samples.append([process.memory_info().rss / 2**20 for process in processes])
            await asyncio.sleep(_PAUSE_SECONDS)

    await together(_SHOPPERS, shop)
    done, fifth = next(turns), len(samples) // 5
    # The first fifth is warm-up.
    early, late = _medians(samples[fifth : 2 * fifth]), _medians(samples[-fifth:])
    growth = [after - before for before, after in zip(early, late, strict=True)]
    sizes = ", ".join(
        f"{replica.service} {size:.0f} MiB ({grown:+.1f})"
        for replica, size, grown in zip(deployment.replicas, late, growth, strict=True)
    )
    assert max(growth) < _MOST_GROWTH_MIB, f"memory grew: {sizes}"
    assert await keys_without_lifetime(deployment.redis) <= {keys.BLOCKS}
    per_turn = (await _redis_bytes(deployment) - stored) / done / 1024
    return f"{done} turns; {sizes}; Redis {per_turn:.1f} KiB a turn, and every key has a lifetime"


def _medians(samples):
    return [statistics.median(sizes) for sizes in zip(*samples, strict=True)]


async def _redis_bytes(deployment):
    return (await deployment.redis.info("memory"))["used_memory"]
