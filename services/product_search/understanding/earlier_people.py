"""Finds the people of a message among those of earlier searches."""

from collections.abc import Iterable
from copy import deepcopy

from huojia.domain.pack import Pack
from huojia.v1.need_pb2 import Need, Person, Want
from product_search.conditions import has_age
from product_search.understanding.merging import merge_person
from product_search.understanding.roles import PRONOUN_SEX, likely_age, referent
from product_search.understanding.sentence import Sentence

# Somebody this many years off the age that is given is somebody else.
_AGE_GAP = 25


def recall_person(want: Want, searches: Iterable[Need], sentence: Sentence, pack: Pack) -> Want | None:
    """Gives somebody who is named again their age and health, and returns what was last wanted for them."""
    is_speaker = not want.person.role and sentence.has("self") and not sentence.has(*PRONOUN_SEX)
    # "Children's cover" is not about the child of the last search, and a child of another age is another child.
    is_other = pack.concept(want.person.role).generic and (has_age(want.person) or not sentence.has("for", "continue"))
    if is_other or not (is_speaker or sentence.has("role", *PRONOUN_SEX)):
        return None
    for search in searches:
        at = earlier_person(want.person, search, sentence, pack)
        if at is None:
            continue
        known = search.wants[at]
        # One person with no role may have been anybody. Among several, it was the speaker.
        was_speaker = not known.person.role and len(search.wants) > 1
        if was_speaker if is_speaker else known.person.role or not want.person.role:
            said = deepcopy(want.person)
            want.person.CopyFrom(known.person)
            merge_person(want.person, said, sentence.has("also"), pack)
            return known
    return None


def earlier_person(person: Person, before: Need, sentence: Sentence, pack: Pack) -> int | None:
    """Which of the last search's people this one is."""
    known = [want.person for want in before.wants]
    role = next((token for token in sentence.of_kind("role") if person.role in pack.members(token.value)), None)
    if role and pack.concept(role.value).means:
        return next((at for at, each in enumerate(known) if each.role == person.role), None)
    age = likely_age(person, pack)
    order = sorted(range(len(known)), key=lambda at: _years_off(known[at], age, pack))
    plausible = [at for at in order if _years_off(known[at], age, pack) < _AGE_GAP]
    is_a_relative = role and not pack.concept(role.value).generic
    turns_to_another = sentence.has("also", "continue") and not sentence.hints("correction", sentence.tokens)
    if (len(known) > 1 and (is_a_relative or sentence.has(*PRONOUN_SEX))) or (is_a_relative and turns_to_another):
        plausible = [at for at in plausible if known[at].role]  # The one with no role is then the speaker.
    if role:
        found = referent([known[at] for at in plausible], role, pack)
        return None if found is None else plausible[found]
    if pronouns := sentence.of_kind(*PRONOUN_SEX):  # One of the wrong sex is a slip if nobody else fits.
        found = referent([known[at] for at in plausible], pronouns[0], pack)
        return next(iter(order), None) if found is None else plausible[found]
    if sentence.has("self") and (sentence.has("for", "accessory", "continue") or has_age(person)):
        is_family = len(known) > 1  # Whose "adult" may be the speaker.
        order = [at for at in plausible if not known[at].role or (is_family and pack.concept(known[at].role).generic)]
    return next(iter(order), None)


def _years_off(person: Person, age: int | None, pack: Pack) -> int:
    if age is None:
        return 0
    if has_age(person):
        return 1 + abs((person.min_age or person.max_age) - age)
    low, high = pack.concept(person.role).ages or (age, age)
    return max(0, low - age, age - high)
