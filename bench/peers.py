"""`make bench-peers`: a whole turn against Aegra or, under scripts/opensearch, the fast tool against OpenSearch."""

import os
import tempfile
from contextlib import asynccontextmanager, closing
from functools import partial
from itertools import cycle
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import orjson
import uvloop

from bench import aegra
from bench.__main__ import arguments, table
from bench.clients import over_http, search_over_grpc
from bench.load import Connection, Result, measure, timed
from bench.systems import huojia_up, memory_mib
from bench.workload import Workload, read_products

_FIELDS = {"productName": 3, "productType": 2, "companyName": 2, "description": 1, "attributes": 0.5}


async def interleaved(contenders, rounds):
    """Each contender makes its own jobs. The first round warms everything up, and is thrown away."""
    results = [
        {name: await measure(client, jobs(), clients) for name, (client, jobs, clients) in contenders.items()}
        for _ in range(rounds + 1)
    ]
    return {name: Result.median_of([each[name] for each in results[1:]]) for name in contenders}


async def against_aegra(options, scratch):
    workload, count = Workload(options.insurance, "insurance", options.seed), options.turns
    async with aegra.running(scratch, instances=2) as (ports, pids):
        with huojia_up(scratch, scratch / "insurance", "--catalog", options.insurance) as suite:
            ours = partial(over_http, suite.port)
            one, two = (partial(aegra.client, cycle(ports[:instances])) for instances in (1, 2))
            contenders = {"Aegra, empty graph": (one, partial(workload.mixed, count), 1)}
            contenders |= {
                f"huojia, {kind}": (ours, partial(workload.jobs, kind, count * 2), 1) for kind in workload.kinds
            }
            contenders |= {
                "huojia, mixed": (ours, partial(workload.mixed, count * 3), 1),
                "Aegra, one instance": (one, partial(workload.mixed, count * 2), 32),
                "Aegra, two instances": (two, partial(workload.mixed, count * 2), 32),
                "huojia": (ours, partial(workload.mixed, count * 20), 32),
            }
            results = list((await interleaved(contenders, options.rounds)).items())
            memory = f"Memory: huojia {memory_mib(suite.pid)} MiB; Aegra, one instance, {memory_mib(*pids[:3])} MiB.\n"
    peer, best = results[0][1], max(result.per_second for _, result in results[-3:-1])
    rows = [[name, each, f"{peer.p50 / each.p50:.1f}x / {peer.p95 / each.p95:.1f}x"] for name, each in results[:-3]]
    table(["One client, cold cache", "p50 / p95, ms", "Against Aegra"], rows)
    table(
        ["32 clients", "Turns/s", "Against Aegra"],
        [[name, f"{each.per_second:.0f}", f"{each.per_second / best:.1f}x"] for name, each in results[-3:]],
    )
    print(memory)


@asynccontextmanager
async def opensearch_client(port):
    fields = [f"{name}^{weight}" for name, weight in _FIELDS.items()]

    def search(job):
        query = {"multi_match": {"query": job[1][-1], "type": "cross_fields", "fields": fields}}
        return timed(http.request("POST", "/bench/_search", {"query": query, "size": 10}))

    with closing(Connection(port)) as http:
        yield search


def index_into(url, catalog):
    mapping = {"dynamic": False, "properties": {name: {"type": "text", "analyzer": "english"} for name in _FIELDS}}
    products = read_products(catalog)
    with httpx.Client(base_url=url, timeout=300, trust_env=False) as cluster:
        cluster.delete("/bench")
        cluster.put("/bench", json={"mappings": mapping}).raise_for_status()
        for start in range(0, len(products), 1000):
            batch = [
                each | {"attributes": " ".join(map(str, each.get("attributes", {}).values()))}
                for each in products[start : start + 1000]
            ]
            lines = b"".join(b'{"index":{}}\n' + orjson.dumps(each) + b"\n" for each in batch)
            cluster.post(
                "/bench/_bulk", content=lines, headers={"Content-Type": "application/x-ndjson"}
            ).raise_for_status()
        cluster.post("/bench/_forcemerge?max_num_segments=1").raise_for_status()
        cluster.post("/bench/_refresh").raise_for_status()


async def against_opensearch(options, scratch, url):
    index_into(url, options.retail)
    workload = Workload(options.retail, "retail", options.seed)
    fresh = partial(workload.jobs, "simple search", options.turns * 5)
    repeated = fresh()
    peer = partial(opensearch_client, urlsplit(url).port)
    await measure(peer, repeated * 10)  # The JVM needs thousands of queries to reach its speed.
    with huojia_up(scratch, scratch / "retail", "--catalog", options.retail, "--domain", "retail") as suite:
        ours = partial(search_over_grpc, suite.grpc_ports["product_search"])
        contenders = {
            "OpenSearch over HTTP, warm": (peer, lambda: repeated, 1),
            "huojia's fast tool over gRPC, warm": (ours, lambda: repeated, 1),
            "huojia's fast tool over gRPC, cold": (ours, fresh, 1),
        }
        table(["Ten results", "p50 / p95, ms"], (await interleaved(contenders, options.rounds)).items())


async def main(options, scratch):
    if url := os.environ.get("HUOJIA_TEST_OPENSEARCH_URL"):
        await against_opensearch(options, scratch, url)
    else:
        await against_aegra(options, scratch)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        uvloop.run(main(arguments(__doc__), Path(folder)))
