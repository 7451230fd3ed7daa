"""What the search counts."""

from prometheus_client import Counter, Histogram

SEARCHES = Counter("huojia_searches", "Searches, by ability and outcome", ["source", "outcome"])
SEARCH_SECONDS = Histogram(
    "huojia_search_seconds",
    "From a need to its result",
    ["source"],
    buckets=(0.001, 0.002, 0.003, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30),
)
CACHE_LOOKUPS = Counter("huojia_cache_lookups", "Candidate cache lookups", ["result"])
RECALLS = Counter("huojia_recalls", "Searches that ran a live recall", ["source"])
FILTER_EMPTIED = Counter("huojia_filter_emptied", "Searches that had candidates, none of them on sale")
DOSSIER_LOADS = Counter("huojia_dossier_loads", "Dossiers asked for", ["result"])
FALLBACKS = Counter("huojia_fallbacks", "Steps that failed and were stood in for", ["step"])

# A series that first appears at 1 hides that event from rate(), and a ratio of absent series is no answer at all.
for source in ("fast_tool", "deep_graph", "describe"):
    SEARCH_SECONDS.labels(source)
    for outcome in ("found", "empty", "unavailable", "error"):
        SEARCHES.labels(source, outcome)
for source in ("fast_tool", "deep_graph"):
    RECALLS.labels(source)
for result in ("exact", "semantic", "miss"):
    CACHE_LOOKUPS.labels(result)
for result in ("loaded", "failed"):
    DOSSIER_LOADS.labels(result)
