"""`huojia explain`: why a run showed what it did."""

from collections.abc import Iterator
from textwrap import indent

from google.protobuf import text_format

from huojia.errors import NotFoundError
from huojia.json_form import to_json
from huojia.product_runs import load_product_runs
from huojia.settings import Settings
from huojia.store import open_store
from huojia.v1.trace_pb2 import ProductRun
from huojia_cli.ask import inert
from huojia_cli.suite import reachable


async def explain_run(settings: Settings, run_id: str) -> None:
    async with reachable(settings, []) as settings, open_store(settings) as store:
        runs = await load_product_runs(store, run_id)
    if not runs:
        raise NotFoundError("no search is stored for that run: it made none, was deleted, or is more than a day old")
    print(inert("\n\n".join("\n".join(_lines(run)) for run in runs)))


def _lines(run: ProductRun) -> Iterator[str]:
    words = to_json(run)
    if run.source:
        yield f"{words['source']}: {words['outcome']}, cache {words['cacheHitType']}, catalogue {run.catalog_version}"
    if run.HasField("need"):
        run.need.ClearField("text_hash")
        yield "Need"
        yield indent(
            text_format.MessageToString(run.need, as_utf8=True, use_short_repeated_primitives=True).rstrip(), "  "
        )
    if run.search_tasks:
        yield "Plan"
        yield from (f"  {task['taskType']:<13}{task['want']} {task['description']}" for task in words["searchTasks"])
    named = [prod_no for anchor in run.need.anchors for prod_no in anchor.prod_nos]
    lanes = [("Named", named)] if named else []
    lanes += [
        (f"Want {lane.want_index + 1}, {lane.product_type or 'any type'}", [each.prod_no for each in lane.candidates])
        for lane in run.pool.lanes
    ]
    for title, prod_nos in lanes:
        yield f"{title}: {len(prod_nos)} candidates, by conditions met, then match, then business order"
        yield from (f"  {rank:>3}. {prod_no}  {_fate(run, prod_no)}" for rank, prod_no in enumerate(prod_nos, start=1))
    if run.notes:
        yield "Notes"
        yield from (f"  {note}" for note in run.notes)


def _fate(run: ProductRun, prod_no: str) -> str:
    verdict = run.verdicts.get(prod_no, "")
    if prod_no in run.shown_prod_nos:
        return f"card {list(run.shown_prod_nos).index(prod_no) + 1}" + (f": {verdict}" if verdict else "")
    if prod_no in run.need.seen_prod_nos:
        return "dropped: already seen"
    return f"dropped: {verdict}" if verdict else "outranked"
