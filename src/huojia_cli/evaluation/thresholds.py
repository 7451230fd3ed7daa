"""What each value of HUOJIA_SEMANTIC_THRESHOLD would do to labelled pairs of needs."""

from collections.abc import Iterator, Sequence

from huojia.json_form import Json
from huojia.settings import Settings
from huojia_cli.evaluation.cases import Pair
from huojia_cli.evaluation.trials import open_host, reuses_pool

_THRESHOLDS = (0.5, 0.6, 0.7, 0.8, 0.9, 0.95)


async def hits_by_threshold(settings: Settings, pairs: Sequence[Pair]) -> list[Json]:
    """From the loosest to none at all. A pair that misses at one would miss at the rest, and is not asked again."""
    thresholds = sorted(filter(None, {*_THRESHOLDS, settings.semantic_threshold}))
    rows = []
    hits = pairs
    for threshold in (*thresholds, None):
        async with open_host(settings.model_copy(update={"semantic_threshold": threshold})) as host:
            hits = [pair for pair in hits if await reuses_pool(host, pair)]
        rows.append(
            {
                "threshold": threshold,
                "wrongHits": sum(not pair.same for pair in hits),
                "differentNeeds": sum(not pair.same for pair in pairs),
                "paraphraseHits": sum(pair.same for pair in hits),
                "paraphrases": sum(pair.same for pair in pairs),
            }
        )
    return rows


def threshold_table(rows: Sequence[Json]) -> Iterator[str]:
    yield "  Threshold  Wrong hits  Paraphrase hits"
    for row in rows:
        wrong = f"{row['wrongHits']} of {row['differentNeeds']}"
        right = f"{row['paraphraseHits']} of {row['paraphrases']}"
        yield f"  {row['threshold'] or 'unset':<9}  {wrong:>10}  {right:>15}"
