"""`huojia explain`: why a run showed what it did."""

from collections.abc import Iterator

from google.protobuf import text_format

from huojia.errors import NotFoundError
from huojia.json_form import to_json
from huojia.product_runs import load_product_runs
from huojia.settings import Settings
from huojia.store import open_store
from huojia.v1.need_pb2 import Need
from huojia.v1.shelf_pb2 import Candidate
from huojia.v1.trace_pb2 import ProductRun
from huojia_cli.ask import inert
from huojia_cli.suite import reachable

_RANKING = "those that fail no condition, by conditions met, then match, then business order"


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
        yield "Need"
        yield from (f"  {line}" for line in _need_lines(run.need))
    if run.search_tasks:
        yield "Plan"
        yield from (f"  {task['taskType']:<13}{task['want']} {task['description']}" for task in words["searchTasks"])
    named = [Candidate(prod_no=prod_no) for anchor in run.need.anchors for prod_no in anchor.prod_nos]
    lanes = [("Named, closest name first", named)] if named else []
    lanes += [
        (f"Want {lane.want_index + 1}, {lane.product_type or 'any type'}: {_RANKING}", list(lane.candidates))
        for lane in run.pool.lanes
    ]
    for title, candidates in lanes:
        yield title if candidates else f"{title.partition(':')[0]}: no candidates"
        for rank, each in enumerate(candidates, start=1):
            score = f"  ({'+'.join(each.recall_sources)} score {each.recall_score:.2f})" if each.recall_score else ""
            yield f"  {rank:>3}. {each.prod_no}  {_fate(run, each.prod_no)}{score}"
    if run.notes:
        yield "Notes"
        yield from (f"  {note}" for note in run.notes)


def _need_lines(need: Need) -> Iterator[str]:
    """A line for each part, and for each person, name and limit."""
    for field, value in need.ListFields():
        if field.message_type:
            yield from (f"{field.name}: {text_format.MessageToString(each, as_one_line=True)}" for each in value)
        elif field.name != "text_hash":
            yield f"{field.name}: {to_json(need)[field.json_name]}"


def _fate(run: ProductRun, prod_no: str) -> str:
    verdict = run.verdicts.get(prod_no, "")
    if prod_no in run.shown_prod_nos:
        return f"card {list(run.shown_prod_nos).index(prod_no) + 1}" + (f": {verdict}" if verdict else "")
    if prod_no in run.need.seen_prod_nos:
        return "dropped: already seen"
    return f"dropped: {verdict}" if verdict else "outranked"
