"""What the host counts."""

from prometheus_client import Counter

RUNS = Counter("huojia_runs", "Runs accepted")
RUNS_ENDED = Counter("huojia_runs_ended", "Runs ended by their host: done, or an error code", ["result"])
RUNS_SHED = Counter("huojia_runs_shed", "Messages refused under overload")
INTENTS = Counter("huojia_intents", "Messages understood", ["intent"])
CARDS_SHOWN = Counter("huojia_cards_shown", "Cards in replies")
CARD_CLICKS = Counter("huojia_card_clicks", "Cards clicked, once for each card of a run")
QUERY_REWRITES = Counter("huojia_query_rewrites", "Searches that follow a search whose cards got no click")
APPEND_FAILURES = Counter("huojia_event_append_failures", "Writes to the run log that failed and were kept for later")

# Each series starts at zero, or rate() would miss its first event.
for result in ("done", "cancelled", "unavailable", "timeout", "interrupted", "internal"):
    RUNS_ENDED.labels(result)
for intent in ("product_lookup", "product_search", "compare_or_qa", "off_topic"):
    INTENTS.labels(intent)
