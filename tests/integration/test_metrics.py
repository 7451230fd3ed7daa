"""The PromQL in the docs, evaluated over known traffic."""

import asyncio
import math
import re
from pathlib import Path

import pytest
from prometheus_client.parser import text_string_to_metric_families

from product_search.recall.planner import RulePlanner
from tests.support.client import fresh_id
from tests.support.faults import counted
from tests.support.processes import eventually
from tests.support.shop import DEEP, FAST

PAGE = (Path(__file__).parents[2] / "docs/observability.md").read_text("utf-8")
MEASURES = dict(re.findall(r"^# (\w+): .*\n((?:[^\n`].*\n)+)", PAGE, re.MULTILINE))
RATE = r"rate\((\w+)(?:\{(\w+)(=|=~|!~)\"(.*?)\"\})?\[5m\]\)"


async def scrape(suite):
    families = text_string_to_metric_families((await suite.http.get("/metrics")).text)
    return {(each.name, *each.labels.items()): each.value for family in families for each in family.samples}


def evaluate(query, before, after):
    """As much PromQL as the docs use. Like rate(), it sees nothing of a series that was absent at first."""

    def increases(name, label, operator, pattern):
        series = [(dict(key[1:]), after[key] - before[key]) for key in before if key[0] == name]
        chosen = [
            each for each in series if not label or bool(re.fullmatch(pattern, each[0][label])) != (operator == "!~")
        ]
        assert chosen, f"no series of {name} matches"
        return chosen

    if quantile := re.fullmatch(rf"histogram_quantile\(([\d.]+), sum by \(le\) \({RATE}\)\)\n", query):
        buckets = {float(labels["le"]): count for labels, count in increases(*quantile.groups()[1:])}
        return min(bound for bound, count in buckets.items() if count >= float(quantile[1]) * buckets[math.inf] > 0)
    sums = re.sub(rf"sum\({RATE}\)", lambda rate: str(sum(count for _, count in increases(*rate.groups()))), query)
    return eval(f"({sums})")


async def test_each_of_the_thirteen_measures_reads_true_for_known_traffic(shop, ask, faults):
    before, ended = await scrape(shop), counted("runs_ended", result="unavailable")
    faults.before(RulePlanner, "plan", lambda: asyncio.sleep(0.26))
    clicker, rewriter = fresh_id(), fresh_id()

    clicked = await ask(FAST.message, clicker)  # Fast, a miss, 2 cards.
    for _ in range(2):
        await shop.http.post(f"/agent/runs/{clicked.run_id}/clicks", json={"prodNo": clicked.prod_nos[0]})
    await ask(FAST.message, clicker)  # Fast, exact, 2 cards, and no rewrite because of the click.
    await ask("灯塔定期寿险", rewriter)  # Fast, a miss, emptied by the shelf filter.
    await ask("海豚旅行险", rewriter)  # Fast, a miss, 1 card, a rewrite.
    await ask(DEEP.message)  # Deep, a miss, 2 cards.
    await ask(DEEP.paraphrase)  # Deep, semantic, 2 cards.
    await ask("海豚旅行险多少钱")  # A question, 1 card.
    await ask("今天天气怎么样")
    faults.lose_dossiers()
    await ask(FAST.message)  # Fast, exact, 2 dossiers fail, and so does the run.

    async def has_counted_the_ending():
        return counted("runs_ended", result="unavailable") > ended

    await eventually(has_counted_the_ending)
    after = await scrape(shop)
    measured = {name: evaluate(query, before, after) for name, query in MEASURES.items()}

    assert 0 < measured.pop("fast_tool_p95") < math.inf
    assert 0.5 <= measured.pop("deep_graph_p95") < math.inf
    assert measured == pytest.approx(
        {
            "product_intent_rate": 7 / 9,
            "fast_tool_rate": 5 / 7,
            "deep_graph_rate": 2 / 7,
            "exact_cache_hit_rate": 2 / 7,
            "semantic_cache_hit_rate": 1 / 7,
            "live_query_rate": 4 / 7,
            "filter_empty_rate": 1 / 8,
            "dossier_load_fail_rate": 2 / 12,
            "shelf_card_ctr": 1 / 10,
            "query_rewrite_rate": 1 / 7,
            "agent_run_error_rate": 1 / 9,
        }
    )


async def test_docs_list_every_metric(shop):
    names = re.findall(r"^# TYPE huojia_(\w+)", (await shop.http.get("/metrics")).text, re.MULTILINE)

    assert [name for name in names if f"`{name}`" not in PAGE and not name.endswith("_created")] == []
