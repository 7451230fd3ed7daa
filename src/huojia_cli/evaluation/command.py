"""Puts each case to a suite of its own, as the first message of a new session."""

import json
import logging
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from statistics import fmean

from huojia.catalog.compiled import catalog_file, read_catalog
from huojia.domain.loading import load_pack
from huojia.json_form import Json
from huojia.settings import Settings
from huojia.v1.host_agent_pb2_grpc import HostAgentStub
from huojia.v1.product_pb2 import ProductDossier
from huojia_cli.ask import inert
from huojia_cli.data_folder import socket_folder
from huojia_cli.evaluation.cases import Case, Graded, Pair, read_cases
from huojia_cli.evaluation.scoring import Score, score_pair, score_route, score_shelf
from huojia_cli.evaluation.thresholds import hits_by_threshold, threshold_table
from huojia_cli.evaluation.trials import first_turn, open_host, reuses_pool
from huojia_cli.suite import in_this_process
from product_search.vectors import progress
from product_search.vectors.embedder import open_embedder
from product_search.vectors.product_texts import product_text
from product_search.vectors.product_vectors import vectors_of

_POOR_NDCG = 0.5


async def evaluate(settings: Settings, files: Sequence[Path], as_json: bool) -> None:
    cases = {str(file): read_cases(file) for file in files}
    pack = load_pack(settings.domain)
    products = {product.prod_no: product for product in read_catalog(catalog_file(settings, pack), pack)[1]}
    with socket_folder() as scratch:
        # Neither the operator's blocks nor a warm cache may colour the scores, so it has a Redis of its own.
        async with in_this_process(settings.model_copy(update={"data_dir": scratch, "redis_url": None}), []) as own:
            await _embed_beforehand(own, products.values())
            async with open_host(own) as host:
                reports = {
                    name: _report([score for case in each for score in await _score(host, case, products)])
                    for name, each in cases.items()
                }
            for name, each in cases.items():
                if own.embedding_model and (pairs := [case for case in each if isinstance(case, Pair)]):
                    reports[name]["thresholds"] = await hits_by_threshold(own, pairs)
    print(json.dumps(reports, ensure_ascii=False, indent=2) if as_json else inert(_as_text(reports)))


async def _embed_beforehand(settings: Settings, products: Iterable[ProductDossier]) -> None:
    """Left to itself, the search would answer the first cases by keyword while it embedded the catalogue."""
    logging.getLogger(progress.__name__).setLevel(logging.INFO)
    async with open_embedder(settings) as embedder:
        if embedder and not (settings.opensearch_url or settings.recall_url):
            await vectors_of([product_text(product) for product in products], embedder, settings.cache_dir)


async def _score(host: HostAgentStub, case: Case, products: dict[str, ProductDossier]) -> list[Score]:
    if isinstance(case, Pair):
        return [score_pair(case, await reuses_pool(host, case))]
    events = await first_turn(host, case.query, max_cards=10 if isinstance(case, Graded) else 6)
    cards = [products[card["prodNo"]] for card in events["agent:done"]["cards"]]
    return [*score_shelf(case, cards), *score_route(case, events)]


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
        if "thresholds" in report:
            lines += threshold_table(report["thresholds"])
    return "\n".join(lines)
