"""What a role says of a person, and when two mentions can be of the same one."""

from huojia.domain.pack import Pack
from huojia.v1.need_pb2 import Person
from product_search.conditions import has_age
from product_search.index.lexicon import Token

PRONOUN_SEX = {"he": "male", "she": "female", "they": ""}
ATTRIBUTES = ("years", "condition", "trait", "used", "age")
PEOPLE = ("role", "self", "insured", *PRONOUN_SEX)


def referent(known: list[Person], token: Token, pack: Pack) -> int | None:
    """The first of those known that a role or a pronoun can mean, as "the little one" can mean "my daughter"."""
    sex = PRONOUN_SEX.get(token.kind, pack.concept(token.value).sex)
    # In writing, "he" is often used of anyone.
    for wanted_sex in (sex, "") if token.kind == "he" else (sex,):
        for at, person in enumerate(known):
            if (not wanted_sex or person.sex in ("", wanted_sex)) and _roles_agree(person.role, token.value, pack):
                return at
    return None


def refine(person: Person, role: str, pack: Pack) -> None:
    """Keeps the more telling of two roles for one person."""

    def vagueness(key: str) -> tuple[bool, bool, int]:
        concept = pack.concept(key)
        low, high = concept.ages or (0, 999)
        return not key, concept.generic and concept.months is None, high - low

    person.role = min(person.role, role, key=vagueness)
    person.sex = person.sex or pack.concept(role).sex


def set_age(person: Person, age: Person) -> None:
    for name in ("min_age", "max_age", "age_months"):
        person.ClearField(name)
        if age.HasField(name):
            setattr(person, name, getattr(age, name))


def aged_months(months: int) -> Person:
    return Person(min_age=months // 12, max_age=months // 12, age_months=months)


def likely_age(person: Person, pack: Pack) -> int | None:
    usual = pack.concept(person.role).ages
    return (person.min_age or person.max_age) if has_age(person) else sum(usual) // 2 if usual else None


def _roles_agree(one_key: str, other_key: str, pack: Pack) -> bool:
    one, other = pack.concept(one_key), pack.concept(other_key)
    if one_key == other_key or not (one_key and other_key):
        return True
    if one.means or other.means or not (one.generic or other.generic):
        return False
    return not (one.ages and other.ages) or any(
        a[0] <= sum(b) / 2 <= a[1] for a, b in ((one.ages, other.ages), (other.ages, one.ages))
    )
