"""python -m chaos [--short] [--seed N] [CHECK ...]"""

import argparse
import asyncio
import logging
import resource
import shutil
import sys
import tempfile
import time
import traceback
from pathlib import Path

import uvloop

from chaos import cluster, fuzz, proxy, soak, storm, streams
from chaos.deployment import deployed

# Each has its size in the full form and in the short one, where 0 leaves it out. The storm delists for good.
CHECKS = {
    "nginx": (proxy.unbuffered, 20, 5),
    "streams": (streams.idle_streams, 2000, 200),
    "messages": (fuzz.messages, 3000, 100),
    "cursors": (fuzz.cursors, 3000, 100),
    "cells": (fuzz.cells, 100_000, 3000),
    "openapi": (fuzz.openapi, 100, 3),
    "soak": (soak.soak, 300, 0),
    "storm": (storm.storm, 10_000, 400),
    "failover": (cluster.failover, 30, 0),
    "cluster": (cluster.integration_tests, 3, 0),
}
CHECK_SECONDS = 900


async def passes(name, deployment, size):
    began = time.monotonic()
    try:
        async with asyncio.timeout(CHECK_SECONDS):
            found = await CHECKS[name][0](deployment, size)
        crashes = deployment.new_crashes()
        assert not crashes, f"{len(crashes)} crashes were logged, the first being {crashes[0]}"
    except Exception:
        print(f"FAILED {name}\n{traceback.format_exc()}", flush=True)
        return False
    print(f"ok     {name:<9}{time.monotonic() - began:4.0f} s  {found}", flush=True)
    return True


async def run(sizes, seed):
    folder = Path(tempfile.mkdtemp(prefix="huojia-chaos-"))
    logging.basicConfig(filename=folder / "in-process.txt")
    print(f"Two replicas of each service, with mutual TLS and JWTs. Seed {seed}.", flush=True)
    async with deployed(folder, seed) as deployment:
        results = [await passes(name, deployment, size) for name, size in sizes.items()]
    if not all(results):
        sys.exit(f"The logs are in {folder}")
    shutil.rmtree(folder)


def main():
    parser = argparse.ArgumentParser(prog="python -m chaos")
    parser.add_argument("checks", nargs="*", metavar="CHECK", help=f"any of {', '.join(CHECKS)}; all by default")
    parser.add_argument("--short", action="store_true", help="the form for CI")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    sizes = {name: size for name, (_, full, short) in CHECKS.items() if (size := short if options.short else full)}
    if unknown := set(options.checks) - sizes.keys():
        parser.error(f"this form has no check called {', '.join(unknown)}")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    uvloop.run(run({name: sizes[name] for name in sizes if name in (options.checks or sizes)}, options.seed))


if __name__ == "__main__":
    main()
