"""The state of one search, which its steps share."""

import logging
from dataclasses import dataclass, field
from functools import cached_property

from huojia.abilities import DESCRIBING
from huojia.domain.pack import Pack
from huojia.domain.wording import Wording
from huojia.v1.need_pb2 import Need
from huojia.v1.product_search_pb2 import SearchStep, ShelfOptions
from huojia.v1.trace_pb2 import ProductRun
from product_search import metrics, phrases
from product_search.conditions import Condition
from product_search.index.snapshot import Snapshot
from product_search.lanes import Lane, lanes_of

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Search:
    need: Need
    options: ShelfOptions
    snapshot: Snapshot
    say: Wording
    trace: ProductRun  # For operators.
    steps: list[SearchStep] = field(default_factory=list)  # For the user.
    _stated: dict[tuple[Condition, int], str] = field(default_factory=dict)

    @property
    def pack(self) -> Pack:
        return self.snapshot.pack

    @property
    def describes(self) -> bool:
        """Whether products are to be talked about rather than found."""
        return self.need.ask in DESCRIBING

    @cached_property
    def lanes(self) -> list[Lane]:
        """Those that the rules give. A planner may choose others."""
        return lanes_of(self.need, self.pack)

    def stated(self, condition: Condition, want_index: int) -> str:
        """The plan, the reply and the trace all name the same few conditions."""
        if (text := self._stated.get((condition, want_index))) is None:
            text = self._stated[condition, want_index] = phrases.stated(condition, self.need, want_index, self.say)
        return text

    def fall_back(self, step: str, error: Exception) -> None:
        metrics.FALLBACKS.labels(step).inc()
        self.trace.notes.append(f"{step} failed ({type(error).__name__}) and was stood in for")
        log.warning("The %s step failed; falling back", step, exc_info=error)
