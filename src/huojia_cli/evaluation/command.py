"""Puts each case to a suite of its own, as the first message of a new session."""

import json
import secrets
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from statistics import fmean

from huojia.catalog.compiled import catalog_file, read_catalog
from huojia.domain.loading import load_pack
from huojia.errors import HuojiaError
from huojia.json_form import Json
from huojia.rpc.client import open_channel
from huojia.settings import Settings
from huojia.v1.host_agent_pb2 import StartRunRequest
from huojia.v1.host_agent_pb2_grpc import HostAgentStub
from huojia.v1.product_pb2 import ProductDossier
from huojia_cli.ask import inert
from huojia_cli.data_folder import socket_folder
from huojia_cli.evaluation.cases import Case, Graded, Pair, read_cases
from huojia_cli.evaluation.scoring import Score, score_pair, score_shelf
from huojia_cli.serve import SERVICES
from huojia_cli.suite import in_this_process
from huojia_cli.turns import events_of

_POOR_NDCG = 0.5


async def evaluate(settings: Settings, files: Sequence[Path], as_json: bool) -> None:
    cases = {str(file): read_cases(file) for file in files}
    pack = load_pack(settings.domain)
    products = {product.prod_no: product for product in read_catalog(catalog_file(settings, pack), pack)[1]}
    with socket_folder() as scratch:
        # Neither the operator's blocks nor a warm cache may colour the scores, so it has a Redis of its own.
        own = settings.model_copy(update={"data_dir": scratch, "redis_url": None})
        async with (
            in_this_process(own, SERVICES[:3]) as settings,
            open_channel(settings.host_agent_address, settings) as channel,
        ):
            host = HostAgentStub(channel)
            scores = {
                name: [score for case in each for score in await _score(host, case, products)]
                for name, each in cases.items()
            }
    reports = {name: _report(each) for name, each in scores.items()}
    print(json.dumps(reports, ensure_ascii=False, indent=2) if as_json else inert(_as_text(reports)))


async def _score(host: HostAgentStub, case: Case, products: dict[str, ProductDossier]) -> list[Score]:
    if isinstance(case, Pair):
        channel = secrets.token_hex(8)
        await _turn(host, case.a, channel=channel)
        return [score_pair(case, "product:cache_hit" in await _turn(host, case.b, channel=channel))]
    events = await _turn(host, case.query, max_cards=10 if isinstance(case, Graded) else 6)
    return list(score_shelf(case, [products[card["prodNo"]] for card in events["agent:done"]["cards"]]))


async def _turn(host: HostAgentStub, text: str, channel: str = "", max_cards: int = 0) -> dict[str, Json]:
    message = StartRunRequest(session_id=secrets.token_hex(8), message=text, channel=channel, max_cards=max_cards)
    events = {event["type"]: event async for event in events_of(host, message)}
    if error := events.get("agent:error"):
        raise HuojiaError(f"the case {text!r} ended in an error: {error['code']}")
    return events


def _report(scores: Sequence[Score]) -> Json:
    measures = {score.measure: [each.value for each in scores if each.measure == score.measure] for score in scores}
    return {
        "scores": {name: {"mean": round(fmean(values), 4), "cases": len(values)} for name, values in measures.items()},
        "failing": [asdict(each) for each in scores if each.value < (_POOR_NDCG if each.measure == "NDCG@10" else 1)],
    }


def _as_text(reports: dict[str, Json]) -> str:
    lines = []
    for name, report in reports.items():
        lines.append(name)
        lines += [
            f"  ✗ {each['measure']} {each['value']:.2f}  {each['case']}  → {each['remark']}"
            for each in report["failing"]
        ]
        lines += [
            f"  {score['mean']:.3f}  {measure} ({score['cases']} cases)" for measure, score in report["scores"].items()
        ]
    return "\n".join(lines)
