"""People and conditions in words for the user."""

from huojia.domain.wording import Wording
from huojia.v1.need_pb2 import Limit, Need, Person
from huojia.v1.product_pb2 import ProductDossier
from product_search.conditions import Age, Condition, Either, Has, Within
from product_search.shelf.quoting import quoted

# The wording keys for a kind of term end in _passed and _subject.
_WORDED_AS = {"trait": "condition"}


def who(need: Need, want_index: int, say: Wording) -> str:
    """Empty when nothing is known about the one person that the need is for."""
    person = need.wants[want_index].person
    role = say.label(person.role) if person.role else say("self") if len(need.wants) > 1 else ""
    age = age_of_person(person, say)
    return say("person", role=role, age=age) if role and age else role or age


def whose(need: Need, want_index: int, say: Wording) -> str:
    """The heading of a want's cards. An age alone makes none."""
    return who(need, want_index, say) if need.wants[want_index].person.role or len(need.wants) > 1 else ""


def age_of_person(person: Person, say: Wording) -> str:
    if person.HasField("age_months"):
        return say("age_months", months=person.age_months) if person.age_months else say("age_newborn")
    return age_range(_optional(person, "min_age"), _optional(person, "max_age"), say)


def age_of_product(dossier: ProductDossier, say: Wording) -> str:
    return age_range(_optional(dossier, "min_age"), _optional(dossier, "max_age"), say)


def age_range(low: float | None, high: float | None, say: Wording) -> str:
    if low is None:
        return "" if high is None else say("age_to", high=f"{high:g}")
    if high is None:
        return say("age_from", low=f"{low:g}")
    return say("age_exact", age=f"{low:g}") if low == high else say("age_range", low=f"{low:g}", high=f"{high:g}")


def number(value: float, say: Wording) -> str:
    large = float(say("large_number_size"))
    if value >= large and value % (large / 10) == 0:
        return say("large_number", number=f"{value / large:g}")
    return f"{value:.2f}".rstrip("0").removesuffix(".")


def limit(said: Limit, say: Wording) -> str:
    measure = say.pack.measures[said.measure]
    period = say.pick(say.pack.units[said.period].label) if said.period in say.pack.units else ""
    unit = say("years") if measure.unit == "time" else f" {said.currency}" if said.currency else say("currency")
    low, high = (
        say("amount", number=number(value, say), currency=unit, period=period) for value in (said.min, said.max)
    )
    key = "limit_min"
    if said.HasField("max"):
        key = "limit_range" if said.HasField("min") else "limit_max"
    text = say(key, measure=say.pick(measure.label, said.measure), low=low, high=high)
    return say("person_condition", who=say.label(said.product_type), condition=text) if said.product_type else text


def price(dossier: ProductDossier, say: Wording) -> str:
    if dossier.price_range_text or not dossier.HasField("price"):
        return quoted(dossier.price_range_text, say)
    return f"{dossier.price:,.2f} {dossier.currency}".replace(".00 ", " ").strip()


def stated(condition: Condition, need: Need, want_index: int, say: Wording) -> str:
    """The condition as the user would recognise it."""
    match condition:
        case Age():
            return who(need, want_index, say)
        case Within() if condition.said in need.wants[want_index].limits:
            return _theirs(limit(condition.said, say), need, want_index, say)
        case Within():
            return limit(condition.said, say)
        case Either():
            return say("or_separator").join(say.label(option.value) for option in condition.options)
        case Has(negated=True):
            return say("without", label=say.label(condition.value))
        case Has(kind="condition" | "trait") if len(need.wants) > 1:
            return _theirs(say.label(condition.value), need, want_index, say)
        case Has():
            return say.label(condition.value)


def passed(condition: Condition, dossier: ProductDossier, say: Wording) -> str:
    """What in the dossier meets the condition. Empty where the card shows it anyway, or where it is an absence."""
    match condition:
        case Age():
            return say("age_passed", range=age_of_product(dossier, say))
        case Within():
            value = (
                price(dossier, say) if condition.number == "price" else number(getattr(dossier, condition.number), say)
            )
            return say(f"{condition.number}_passed", value=value)
        case Has(negated=False) if condition.kind not in ("type", "company"):
            return say(f"{_WORDED_AS.get(condition.kind, condition.kind)}_passed", label=say.label(condition.value))
        case _:
            return ""


def unsettled(condition: Condition, say: Wording) -> str:
    """What is left to confirm when the dossier does not say."""
    match condition:
        case Age():
            return say("age_subject")
        case Within():
            return say("limit_subject", condition=limit(condition.said, say))
        case Either():
            return say.listed(unsettled(option, say) for option in condition.options)
        case Has():
            return say(f"{_WORDED_AS.get(condition.kind, condition.kind)}_subject", label=say.label(condition.value))


def _theirs(condition: str, need: Need, want_index: int, say: Wording) -> str:
    role = need.wants[want_index].person.role
    return say("person_condition", who=say.label(role) or say("self"), condition=condition)


def _optional(message: Person | ProductDossier, name: str) -> float | None:
    return getattr(message, name) if message.HasField(name) else None  # type: ignore[arg-type]
