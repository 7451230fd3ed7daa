"""Plans a deep search: which lanes to run, and how to tell the user."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from huojia.v1 import shelf_pb2
from huojia.v1.shelf_pb2 import SearchTask
from product_search import phrases
from product_search.conditions import Condition, Has, Within
from product_search.lanes import Lane
from product_search.recall.narrowing import Required
from product_search.search import Search


@dataclass(frozen=True, slots=True)
class Plan:
    lanes: list[Lane]
    required: Required = field(default_factory=dict)


class Planner(Protocol):
    name: str  # Part of the cache key.

    async def plan(self, search: Search) -> Plan: ...


class RulePlanner:
    name = "rules"

    async def plan(self, search: Search) -> Plan:
        return Plan(search.lanes)


def tasks_of(search: Search, lanes: Sequence[Lane]) -> Iterator[SearchTask]:
    """For each person: a product task a lane, which are united, and a task for each condition that narrows them."""
    need, say = search.need, search.say
    for index in dict.fromkeys(lane.want_index for lane in lanes):
        own = [lane for lane in lanes if lane.want_index == index]
        want = phrases.who(need, index, say)
        for lane in own:
            description = say.listed([say.label(lane.product_type) or say("any_product"), *lane.keywords])
            yield SearchTask(task_type=shelf_pb2.TASK_TYPE_PRODUCT, want=want, description=description)
        for condition in dict.fromkeys(each for lane in own for each in lane.conditions):
            if task_type := _task_type(condition):
                yield SearchTask(task_type=task_type, want=want, description=search.stated(condition, index))


def _task_type(condition: Condition) -> shelf_pb2.TaskType.ValueType | None:
    """None for what is part of a product task: age, company and the like."""
    match condition:
        case Has(kind="condition" | "trait"):
            return shelf_pb2.TASK_TYPE_UNDERWRITING
        case Within(number="price"):
            return shelf_pb2.TASK_TYPE_BUDGET
        case Within() | Has(kind="feature" | "activity" | "place"):
            return shelf_pb2.TASK_TYPE_BENEFIT
        case _:
            return None
