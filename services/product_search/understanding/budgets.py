"""Decides whom or what a limit holds for, and which earlier ones it stands in for."""

import math
from collections.abc import Callable, MutableSequence, Sequence

from huojia.domain.pack import Pack
from huojia.v1.need_pb2 import Limit, Need, Want
from product_search.index.lexicon import Token
from product_search.understanding.limits import PRICE
from product_search.understanding.merging import replace
from product_search.understanding.roles import referent
from product_search.understanding.sentence import NOTHING, Sentence

_FARTHEST_CHANGE = 10


def shared_limits(limits: dict[int, Limit], wants: Sequence[Want], sentence: Sentence, pack: Pack) -> list[Limit]:
    """Two budgets in one message go to the people or the types that they follow. `limits` are by token index."""
    shared, rivals = dict(limits), dict[tuple[str, bool], list[int]]()
    for index, limit in limits.items():
        rivals.setdefault((limit.measure, limit.HasField("max")), []).append(index)
    for indexes in (each for each in rivals.values() if len(each) > 1):
        owners = [_want_of(token, wants, pack) for token in _one_each(indexes, ("role", "self"), sentence)]
        if owners and None not in owners and len(wants) > 1:
            for index, want in zip(indexes, filter(None, owners), strict=True):
                want.limits.append(shared.pop(index))
        else:
            for index, token in zip(indexes, _one_each(indexes, ("type",), sentence), strict=False):
                limits[index].product_type = token.value
    return list(shared.values())


def read_as_new_budget(need: Need, before: Need) -> None:
    """After a budget, a bare figure as in "800, then" is another."""
    budget = next((limit for limit in before.limits if limit.measure == PRICE and limit.HasField("max")), None)
    figure = need.words[0] if len(need.words) == 1 else ""
    if (
        budget
        and figure.isdecimal()
        and budget.max / _FARTHEST_CHANGE <= float(figure) <= budget.max * _FARTHEST_CHANGE
    ):
        need.limits.add(measure=PRICE, max=float(figure), period=budget.period, currency=budget.currency)
        need.ClearField("words")


def set_limits(need: Need, limits: Sequence[Limit]) -> None:
    """For everybody."""
    drop_limits(need, lambda old: any(_stands_in(new, old) for new in limits))
    need.limits.extend(limits)


def set_own_limits(need: Need, want: Want, limits: Sequence[Limit]) -> None:
    """What held for everybody goes on holding for the others."""
    overruled = [old for old in need.limits if any(_stands_in(new, old) for new in limits)]
    for each in need.wants:
        each.limits.extend(overruled)
    _drop(need.limits, overruled.__contains__)
    _drop(want.limits, lambda old: any(_stands_in(new, old) for new in limits))
    want.limits.extend(limits)


def drop_limits(need: Need, goes: Callable[[Limit], bool]) -> None:
    for limits in (need.limits, *(want.limits for want in need.wants)):
        _drop(limits, goes)


def cheaper_than(need: Need, known: Sequence[float]) -> None:
    if prices := [price for price in known if not math.isnan(price)]:
        lowest = min(prices)
        set_limits(need, [Limit(measure=PRICE, max=max(0, lowest - (1 if lowest.is_integer() else 0.01)))])


def _one_each(indexes: list[int], kinds: tuple[str, ...], sentence: Sentence) -> list[Token]:
    """A different token for each index: the nearest before it in its clause, or else the nearest after."""
    for step in (-1, 1):
        found = [next((each for each in sentence.around(at, step) if each.kind in kinds), NOTHING) for at in indexes]
        if NOTHING not in found and len({token.value for token in found}) == len(found):
            return found
    return []


def _want_of(token: Token, wants: Sequence[Want], pack: Pack) -> Want | None:
    among = [want for want in wants if bool(want.person.role) == (token.kind == "role")]
    at = referent([want.person for want in among], token, pack)
    return None if at is None else among[at]


def _stands_in(new: Limit, old: Limit) -> bool:
    """Unless they bound different things, or are the two ends of a range."""
    low, high = sorted((new, old), key=lambda limit: limit.HasField("max"))
    are_ends = not low.HasField("max") and high.HasField("max") and not high.HasField("min")
    is_range = are_ends and low.min < high.max and (low.period, low.currency) == (high.period, high.currency)
    return new.measure == old.measure and not is_range


def _drop(limits: MutableSequence[Limit], goes: Callable[[Limit], bool]) -> None:
    replace(limits, [limit for limit in limits if not goes(limit)])
