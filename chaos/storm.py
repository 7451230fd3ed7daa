"""Turns while services are killed and frozen, clients drop and resume, and products are delisted."""

import asyncio
import itertools
import math
import signal
import time
from collections import Counter

from chaos.deployment import together
from chaos.shopper import ENDINGS, MESSAGES, Run, Shopper
from huojia import keys
from tests.support.stored import keys_without_lifetime

_SHOPPERS = 24
_MOST_DELISTED = 60
_FULL_SIZE = 10_000


class Storm:
    def __init__(self, deployment, turns):
        self._deployment = deployment
        self._turns = turns
        self._begun = itertools.count()
        self._calm = asyncio.Event()
        self._hurt = set()
        self.shopper = Shopper(deployment.http, deployment.edges, deployment.dice("clients"), patient=True)
        self.runs = []
        self.delisted = {}  # When each block was confirmed.
        self.faults = Counter()

    async def blow(self):
        async with asyncio.TaskGroup() as group:
            group.create_task(self._harm(group))
            group.create_task(self._delist())
            await together(_SHOPPERS, self._shop)
            self._calm.set()
        await self._deployment.ready()

    async def _shop(self, number):
        dice = self._deployment.dice(number)
        while (turn := next(self._begun)) < self._turns:
            # Neighbouring turns share a session, so some of its messages overlap.
            run = await self.shopper.send(dice.choice(MESSAGES), f"storm-{turn // 3}")
            if dice.random() < 0.02:
                await self.shopper.call("POST", f"/agent/runs/{run.id}/cancel")
            async with asyncio.timeout(120):
                self.runs.append(await self.shopper.follow(run))

    async def _delist(self):
        """Only products that were just on a shelf, whose pools are therefore cached."""
        dice = self._deployment.dice("delisting")
        while not self._calm.is_set():
            shown = sorted({prod_no for run in self.runs[-20:] for prod_no in run.prod_nos} - self.delisted.keys())
            if shown and len(self.delisted) < _MOST_DELISTED * len(self.runs) / self._turns:
                prod_no = dice.choice(shown)
                await self.shopper.call("PUT", f"/admin/products/{prod_no}/shelf", json={"onSale": False})
                self.delisted[prod_no] = time.monotonic()
            await asyncio.sleep(0.1)

    async def _harm(self, group):
        """Harms one replica of a service at a time, and now and then Redis."""
        dice = self._deployment.dice("faults")
        longest = 9 if self._turns >= _FULL_SIZE else 4  # Nine seconds outlast a lease.
        faults = itertools.cycle([self._kill, self._freeze, self._kill, self._freeze, self._restart])
        while not self._calm.is_set():
            replica = dice.choice(self._deployment.replicas)
            if dice.random() < 0.1:
                await self._harm_redis(dice.random() < 0.5)
            elif replica.service not in self._hurt:
                self._hurt.add(replica.service)
                harm = group.create_task(next(faults)(replica, dice.uniform(0.5, longest)))
                harm.add_done_callback(lambda _, service=replica.service: self._hurt.remove(service))
            await asyncio.sleep(dice.uniform(0.1, longest / 2))

    async def _kill(self, replica, seconds):
        self.faults["kills"] += 1
        replica.kill()
        await asyncio.sleep(seconds / 4)
        await replica.start()

    async def _restart(self, replica, _):
        self.faults["SIGTERMs"] += 1
        replica.process.terminate()
        await asyncio.to_thread(replica.process.wait, 30)
        await replica.start()

    async def _freeze(self, replica, seconds):
        self.faults["freezes"] += 1
        replica.freeze()
        await asyncio.sleep(seconds)
        replica.thaw()

    async def _harm_redis(self, kill):
        server = self._deployment.redis_server
        self.faults["Redis kills" if kill else "Redis freezes"] += 1
        if kill:
            server.kill()
            await asyncio.to_thread(server.start)
        else:
            server.process.send_signal(signal.SIGSTOP)
            await asyncio.sleep(2)
            server.process.send_signal(signal.SIGCONT)


async def storm(deployment, turns):
    before = await _stored_runs(deployment.redis)
    weather = Storm(deployment, turns)
    await weather.blow()
    runs, results = weather.runs, Counter(run.result for run in weather.runs)

    assert await _stored_runs(deployment.redis) - before == {keys.agent_run(run.id) for run in runs}, "a stray run"
    await _replay(deployment, runs)
    stale = [(run.id, no) for run in runs for no in run.prod_nos if weather.delisted.get(no, math.inf) < run.began]
    assert not stale, f"cards for products delisted before their run began: {stale[:5]}"
    assert weather.delisted and weather.faults, "the storm was over before anything had been harmed"
    assert "internal" not in results and results["done"] > turns / 2, f"too few turns were answered: {results}"
    assert await keys_without_lifetime(deployment.redis) == {keys.BLOCKS}
    return (
        f"{len(runs)} turns ({_listed(results)}) through {_listed(weather.faults + weather.shopper.counts)} and "
        f"{len(weather.delisted)} delistings: one ending each, no gap, no repeat, no stale card"
    )


async def _replay(deployment, runs):
    """With every frozen writer awake again, each log must still be what its client pieced together."""
    reader, waiting = Shopper(deployment.http, deployment.edges, deployment.dice("replay")), iter(runs)

    async def compare(_):
        for run in waiting:
            again = await reader.follow(Run(run.id, run.url))
            assert again.events == run.events, f"{run.id} reads differently the second time"
            assert sum(event["type"] in ENDINGS for event in again.events) == 1

    await together(8, compare)


async def _stored_runs(redis):
    await redis.connection_pool.disconnect()  # Redis may have been killed since.
    return {key.decode() async for key in redis.scan_iter("ps:v1:agent:*", count=1000)}


def _listed(counts):
    return ", ".join(f"{count} {name}" for name, count in counts.most_common())
