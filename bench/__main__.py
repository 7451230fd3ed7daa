"""`make bench`: every kind of turn, on a small, a retail and a very large catalogue. Prints Markdown tables."""

import argparse
import asyncio
import csv
import shutil
import statistics
import tempfile
import time
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

import orjson
import uvloop

from bench.clients import over_grpc, over_http
from bench.load import Connection, Result, measure
from bench.systems import command_seconds, huojia_up, memory_mib
from bench.workload import Workload, grow, read_products
from huojia.domain.loading import load_pack


def table(header, rows):
    for row in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(map(str, row)), "|")
    print(flush=True)


async def turns(suite, workload, count):
    """One round on one catalogue."""
    http, grpc = partial(over_http, suite.port), partial(over_grpc, suite.grpc_ports["host_agent"])
    results = {}
    for kind in workload.kinds:
        jobs = workload.jobs(kind, count)
        results[f"{kind}, cold"] = await measure(http, jobs)
        results[f"{kind}, warm"] = await measure(http, jobs)
    for name, client in (("HTTP", http), ("gRPC", grpc)):
        results[f"mixed, cold, {name}"] = await measure(client, workload.mixed(count * 2))
        results[f"mixed, cold, {name}, 32 clients"] = await measure(client, workload.mixed(count * 8), clients=32)
    return results


async def swap_seconds(suite, catalog):
    """From writing a new product into the file until the catalogue being served has it."""
    with closing(Connection(suite.port)) as http:

        async def count():
            return orjson.loads(await http.request("GET", "/agent/profile"))["productCount"]

        before, began = await count(), time.perf_counter()
        with catalog.open("ab") as file:
            file.write(b'\n{"prodNo": "NEW", "productName": "New"}\n')
        while await count() == before:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        return time.perf_counter() - began


def import_seconds(scratch, catalog, domain):
    sheet = scratch / "sheet.csv"
    with sheet.open("w", newline="", encoding="utf-8") as file:
        fields = ["prodNo", "productName", "productType", "companyName", "price", "minAge", "maxAge"]
        writer = csv.DictWriter(file, fields, extrasaction="ignore")
        writer.writeheader()
        writer.writerows(
            product for product in read_products(catalog) if product.get("minAge", 0) <= product.get("maxAge", 999)
        )
    return command_seconds(scratch, "import", sheet, "-o", scratch / "imported.jsonl", "--domain", domain)


async def main(options, scratch):
    small = shutil.copy(options.insurance, scratch / "small.jsonl")
    catalogs = [(small, "insurance"), (shutil.copy(options.retail, scratch / "retail.jsonl"), "retail")]
    catalogs.append((grow(small, options.large, scratch / "large.jsonl"), "insurance"))
    header = [f"{len(read_products(file)):,} {domain}" for file, domain in catalogs]
    costs = [{} for _ in catalogs]
    with ExitStack() as stack:
        suites = []
        for (file, domain), cost in zip(catalogs, costs, strict=True):
            place = ("--data-dir", scratch / file.stem, "--catalog", file, "--domain", domain)
            start = partial(huojia_up, scratch, *place[1:])
            for name in ("first start", "start, already indexed"):
                with start() as suite:
                    cost[f"{name}, s"] = suite.ready_seconds
            message = load_pack(domain).examples[load_pack(domain).language][0]
            cost["`huojia ask`, no server, s"] = command_seconds(scratch, "ask", message, *place)
            suites.append(stack.enter_context(start()))
            cost["`huojia ask`, server running, s"] = statistics.median(
                command_seconds(scratch, "ask", message, *place) for _ in range(5)
            )
            cost["`huojia import` from CSV, s"] = import_seconds(scratch, file, domain)
        workloads = [Workload(file, domain, options.seed) for file, domain in catalogs]
        rounds = [
            [await turns(suite, workload, options.turns) for suite, workload in zip(suites, workloads, strict=True)]
            for _ in range(options.rounds)
        ]
        for suite, (file, _), cost in zip(suites, catalogs, costs, strict=True):
            cost["memory after the turns, MiB"] = memory_mib(suite.pid)
            cost["catalogue swap, s"] = await swap_seconds(suite, file)

    def cell(name, column):
        result = Result.median_of([each[column][name] for each in rounds])
        return f"{result.per_second:.0f} turns/s" if "32 clients" in name else result

    table(["p50 / p95, ms", *header], [[name, *(cell(name, at) for at in range(len(header)))] for name in rounds[0][0]])
    table(
        ["", *header],
        [
            [name, *(f"{cost[name]:.4g}" if "MiB" in name else f"{cost[name]:.1f}" for cost in costs)]
            for name in costs[0]
        ],
    )
    with huojia_up(scratch, scratch / "demo") as demo:
        print(f"`huojia up` with the demo, first start: {demo.ready_seconds:.1f} s")
    print(f"`huojia --help`: {statistics.median(command_seconds(scratch, '--help') for _ in range(7)):.2f} s")


def arguments(description):
    parser = argparse.ArgumentParser(description=description)
    for domain in ("insurance", "retail"):
        parser.add_argument(f"--{domain}", type=Path, default=load_pack(domain).demo, help="a JSON Lines catalogue")
    parser.add_argument("--large", type=int, default=200_000, help="the size to grow the insurance catalogue to")
    parser.add_argument("--turns", type=int, default=100, help="of each kind, in each round")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seed", type=int, default=1)
    return parser.parse_args()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        uvloop.run(main(arguments(__doc__), Path(folder)))
