"""Reads a message against the conversation: what it points at, and what it keeps of the last search."""

import math
from collections.abc import MutableSequence, Sequence
from copy import deepcopy
from typing import TypeVar

from huojia.domain.pack import Pack
from huojia.v1 import need_pb2 as pb
from huojia.v1.need_pb2 import Anchor, Conversation, Limit, Need, Person, ShownProduct, Term, Want
from product_search.understanding.people import PRONOUN_SEX, has_age, referent, refine
from product_search.understanding.quantities import PRICE
from product_search.understanding.sentence import Sentence
from product_search.understanding.signals import Signals

Item = TypeVar("Item")

_MOST_COMPARED = 4


def pointed_at(
    conversation: Conversation, sentence: Sentence, positions: Sequence[int], need: Need, signals: Signals
) -> list[ShownProduct]:
    """The products that "the second one", "this one" or a bare "how much?" mean."""
    shelf, focus = list(conversation.shelf), list(conversation.focus)
    if any(position > len(shelf) or not shelf or position == 0 for position in positions):
        return []
    products = [shelf[position - 1 if position > 0 else position] for position in positions]
    says_nothing_new = not (need.anchors or products or sentence.has("type", "product", "role", "topic", "limit"))
    if sentence.has("these") or (signals["compare"] and says_nothing_new and not sentence.has("this")):
        products += focus if len(focus) > 1 else shelf[:_MOST_COMPARED]
    elif (
        sentence.has("this") and not (need.anchors and not signals["compare"]) and (signals["compare"] or not products)
    ):
        products = focus[:1] + products
    elif says_nothing_new and not signals["off_topic"] and not signals["choose"]:
        asks_of_it = need.asked_fields or (
            signals["doubt"] and focus and not sentence.has("cheapest", "more", "company")
        )
        products += (focus or shelf[:_MOST_COMPARED]) if asks_of_it else []
    elif signals["compare"] and len(need.anchors) + len(products) == 1 and not sentence.has("type"):
        products = focus[:1] + products  # "And compared with the third?"
    return list({product.prod_no: product for product in products}.values())


def anchor_of(product: ShownProduct) -> Anchor:
    return Anchor(name=product.product_name, match=pb.NAME_MATCH_EXACT, prod_nos=[product.prod_no])


def continues(need: Need, before: Need, sentence: Sentence, signals: Signals, pack: Pack) -> bool:
    """Whether the message goes on with the last search rather than starting another."""
    if before.ask == pb.ASK_UNSPECIFIED or need.anchors or signals["off_topic"] or signals["service"]:
        return False
    if need.ask in (pb.ASK_COMPARE, pb.ASK_UNCLEAR) or signals["question"]:
        return False
    says_what = any(want.types for want in need.wants)
    if sentence.has("more", "lift", "cheapest", "dearest") and not (says_what or sentence.has("role", "product")):
        return True
    if need.ask != pb.ASK_SEARCH and (need.words or (need.topics and sentence.has("topic"))):
        return False
    if sentence.has("continue", "also", "more", *PRONOUN_SEX):
        return True
    names_same_person = all(_earlier(want.person, before, sentence, pack) is not None for want in need.wants)
    if says_what:  # A type narrows a broad search. Otherwise it is a new one, unless it is for the same person.
        was_broad = not any(want.types or want.terms for want in before.wants) and not before.anchors
        is_bare = not any(has_age(want.person) or want.terms for want in need.wants)
        return names_same_person and (sentence.has("role") or (was_broad and is_bare))
    is_whole_request = sentence.has("product") and (sentence.has("activity", "place", "years") or not _refines(need))
    is_new_keywords = pack.matching.keywords and need.words and not (need.limits or sentence.has("not"))
    return (
        names_same_person and not is_whole_request and not is_new_keywords and (_refines(need) or sentence.has("role"))
    )


def merged(need: Need, conversation: Conversation, sentence: Sentence, pack: Pack) -> Need:
    """The last search, with what this message adds, changes or lifts."""
    result = deepcopy(conversation.need)
    result.language, result.text_hash = need.language, need.text_hash
    changes_type = any(want.types for want in need.wants)
    if result.ask == pb.ASK_LOOKUP and (changes_type or need.order):
        result.ask = pb.ASK_SEARCH
    if result.ask == pb.ASK_SEARCH:
        result.ClearField("anchors")
    if changes_type:
        result.ClearField("words")
        _replace(result.terms, [term for term in result.terms if term.kind not in ("type", "feature")])
    for want in need.wants:
        _merge_want(result, want, sentence, pack)
    _merge_terms(result.terms, need.terms, replacing=("company", "model"))
    changed = {limit.measure for limit in need.limits}
    _replace(result.limits, [*(limit for limit in result.limits if limit.measure not in changed), *need.limits])
    result.words.extend(word for word in need.words if word not in result.words)
    result.unwanted_words.extend(word for word in need.unwanted_words if word not in result.unwanted_words)
    if need.order == result.order == pb.ORDER_CHEAPEST and not need.limits:
        # It has been asked for once already, so only what undercuts the shelf will do.
        cheaper_than(result, [product.price for product in conversation.shelf if product.HasField("price")])
    result.order = need.order or result.order
    if sentence.has("lift"):
        _lift(result, sentence)
    result.seen_prod_nos[:] = [*(conversation.seen_prod_nos if sentence.has("more") else ()), *need.seen_prod_nos]
    return result


def cheaper_than(need: Need, known: Sequence[float]) -> None:
    if prices := [price for price in known if not math.isnan(price)]:
        others = [limit for limit in need.limits if limit.measure != PRICE]
        _replace(need.limits, [*others, Limit(measure=PRICE, max=max(0, min(prices) - 0.01))])


def inherit_person(need: Need, before: Need, sentence: Sentence, pack: Pack) -> None:
    """ "Can he buy the first one?" is about somebody described earlier."""
    if sentence.has("role", *PRONOUN_SEX):
        for want in need.wants:
            if (earlier := _earlier(want.person, before, sentence, pack)) is not None:
                said = deepcopy(want.person)
                want.person.CopyFrom(before.wants[earlier].person)
                _merge_person(want.person, said, pack)


def _refines(need: Need) -> bool:
    about_people = any(has_age(want.person) or want.person.terms or want.terms for want in need.wants)
    return bool(about_people or need.limits or need.terms or need.order or need.unwanted_words or need.seen_prod_nos)


def _earlier(person: Person, before: Need, sentence: Sentence, pack: Pack) -> int | None:
    """Which of the last search's people this one is."""
    known = [want.person for want in before.wants]
    order = list(range(len(known)))
    if has_age(person):  # Of several, the one whose age is open, or nearest.
        order.sort(key=lambda at: _distance(known[at], person.min_age or person.max_age, pack))
    tokens = [token for token in sentence.of_kind("role") if person.role in pack.members(token.value)]
    if tokens and pack.concept(tokens[0].value).means:
        return next((at for at in order if known[at].role == person.role), None)
    if token := next(iter(tokens or sentence.of_kind(*PRONOUN_SEX)), None):
        ages = pack.concept(token.value).ages
        order = [at for at in order if not ages or known[at].role or _distance(known[at], sum(ages) // 2, pack) < 25]
        found = referent([known[at] for at in order], token, pack)
        if found is None and not tokens and len(known) == 1:
            found = 0  # A pronoun of the wrong sex is a slip when there is only one person.
        return None if found is None else order[found]
    if sentence.has("self") and sentence.has("for"):
        return next((at for at in order if not known[at].role), None)
    return order[0] if order else None


def _distance(person: Person, age: int, pack: Pack) -> int:
    if has_age(person):
        return 1 + abs(person.min_age - age)
    low, high = pack.concept(person.role).ages or (age, age)
    return max(0, low - age, age - high)


def _merge_want(result: Need, want: Want, sentence: Sentence, pack: Pack) -> None:
    at = _earlier(want.person, result, sentence, pack)
    if at is None:  # "What about the children?" keeps the types, and nothing that was said of the other person.
        types = want.types or [key for earlier in result.wants[:1] for key in earlier.types]
        newcomer = Want(person=want.person, types=types, terms=want.terms)
        is_first_newcomer = not any(
            each.person.role in pack.members(token.value) for each in result.wants for token in sentence.of_kind("role")
        )
        if is_first_newcomer and not sentence.has("also"):
            result.ClearField("wants")
            result.ClearField("limits")
        result.wants.append(newcomer)
        return
    _merge_person(result.wants[at].person, want.person, pack)
    is_named = sentence.has("role", "he", "she")
    for each in [result.wants[at]] if is_named else result.wants:
        if want.types:
            kept = [key for key in each.types if key not in want.types] if sentence.has("also") else []
            if not kept and list(each.types) != list(want.types) and each.types:
                each.ClearField("terms")
            each.types[:] = [*kept, *want.types]
        _merge_terms(each.terms, want.terms, replacing=() if sentence.has("also") else ("place", "activity"))


def _merge_person(person: Person, said: Person, pack: Pack) -> None:
    refine(person, said.role, pack)
    if has_age(said):
        for name in ("min_age", "max_age", "age_months"):
            person.ClearField(name)
            if said.HasField(name):
                setattr(person, name, getattr(said, name))
    _merge_terms(person.terms, said.terms, replacing=())


def _merge_terms(terms: MutableSequence[Term], said: Sequence[Term], replacing: Sequence[str]) -> None:
    """A term overrules what was said of it before. For some kinds, a new one stands in for the old."""
    values = {term.value for term in said}
    replaced = {term.kind for term in said if term.kind in replacing and not term.negated}
    kept = [term for term in terms if term.value not in values and (term.negated or term.kind not in replaced)]
    _replace(terms, [*kept, *said])


def _lift(result: Need, sentence: Sentence) -> None:
    """ "Any budget", "any insurer"."""
    lifted = {token.value for token in sentence.of_kind("measure", "aspect")}
    _replace(result.limits, [limit for limit in result.limits if limit.measure not in lifted])
    if "company_name" in lifted:
        _replace(result.terms, [term for term in result.terms if term.kind != "company"])


def _replace(field: MutableSequence[Item], items: Sequence[Item]) -> None:
    copies = deepcopy(items)
    del field[:]
    field.extend(copies)
