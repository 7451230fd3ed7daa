"""Decides whom the products are for, and what is wanted for each of them."""

from collections.abc import Iterable

from huojia.domain.pack import Pack
from huojia.v1.need_pb2 import Person, Term, Want
from product_search.conditions import ADULT, has_age
from product_search.index.lexicon import Token
from product_search.understanding.people import People, Somebody
from product_search.understanding.roles import aged_months, likely_age
from product_search.understanding.sentence import Sentence

MOST_WANTS = 12
_WANTED = ("type", "activity", "place", "feature", "concern")


def wants_of(sentence: Sentence, ages: dict[int, Person], pack: Pack) -> list[Want]:
    people = People(sentence, ages, pack)
    wanted: list[tuple[Token, list[Somebody]]] = []
    for index, token in enumerate(sentence.tokens):
        if token.kind in ("condition", "trait"):
            for somebody in people.owners(index):
                somebody.said.append(token)
        elif token.kind == "activity" or (token.kind in _WANTED and not token.negated):
            # What is said of "the family" is said of each of them.
            wanted.append((token, [each for each in people.leading(index) if not pack.concept(each.person.role).means]))
    if any(each.chosen and pack.concept(each.person.role).means for each in people.everybody):
        for somebody in people.everybody:  # "For the whole family; Dad is 68"
            somebody.chosen |= has_age(somebody.person)
    insured = _insured(people, [group for token, group in wanted if token.kind == "type"])
    insured += [each for each in people.everybody if each.joins and not each.ruled_out and each not in insured]
    wants = []
    for somebody in insured[:MOST_WANTS]:
        own = [token for token, group in wanted if somebody in group or not set(group).intersection(insured)]
        if not any(token.kind == "type" for token in own):  # "Dad is 68, my daughter 5 needs medical cover"
            own += [token for token, _ in wanted if token.kind == "type"]
        types = dict.fromkeys(token.value for token in own if token.kind == "type")
        terms = terms_of((token for token in own if token.kind != "type"), pack)
        somebody.person.terms.extend(terms_of(somebody.said, pack))
        for role in _roles_of(somebody, insured, pack):
            wants.append(Want(person=somebody.person, types=types, terms=terms))
            wants[-1].person.role = role
            _age_from_role(wants[-1].person, pack)
    return wants[:MOST_WANTS]


def terms_of(tokens: Iterable[Token], pack: Pack) -> list[Term]:
    """In "abroad, to Japan" and "my occupation is teacher", the broader term is only a heading."""
    keys = dict.fromkeys((token.kind, key, token.negated) for token in tokens for key in pack.members(token.value))
    headings = {
        (kind, broader, False) for kind, key, negated in keys if not negated for broader in pack.lineage(key)[1:]
    }
    return [
        Term(kind=kind, value=key, negated=negated)
        for kind, key, negated in keys
        if (kind, key, negated) not in headings
    ]


def _insured(people: People, asking: list[list[Somebody]]) -> list[Somebody]:
    """`asking` are the groups that are named in one clause with a type."""
    present = [each for each in people.everybody if not each.ruled_out]
    candidates = [each for each in present if each.chosen or not each.is_onlooker]
    if not any(each.person.role or has_age(each.person) for each in candidates):  # Then why give an onlooker's age?
        candidates += [each for each in present if each not in candidates and (has_age(each.person) or each.said)]
    candidates = [each for each in candidates if each.chosen or not each.is_buyer] or candidates
    askers = [each for each in candidates if any(each in group for group in asking)]
    if any(each.chosen for each in candidates):
        # "Medical cover for Dad, and I want life cover" is for both.
        shared = any(each.chosen for each in askers)
        return [each for each in candidates if each.chosen or (shared and each in askers)]
    speaker = people.speaker()
    others = [each for each in candidates if each is not speaker]
    if any(speaker in mention.group and len(mention.group) > 1 for mention in people.mentions):
        return candidates
    if not others or (askers == [speaker] and has_age(speaker.person)):
        return [speaker]
    # Otherwise the speaker is only the one asking, unless their own age is given as one of several.
    return candidates if has_age(speaker.person) and (not askers or speaker in askers) else others


def _roles_of(somebody: Somebody, insured: list[Somebody], pack: Pack) -> list[str]:
    """A whole family is several people, less those who are described one by one."""
    members = list(pack.members(somebody.person.role))
    if len(members) < 2:
        return members
    others = [each for each in insured if each is not somebody]
    ages = [likely_age(each.person, pack) for each in others]
    if any(each.is_speaker for each in others) and any(age is not None and age < ADULT for age in ages):
        return []  # A list that gets as far as the children is complete.
    spans = {role: pack.concept(role).ages or (0, -1) for role in members}
    return [
        role for role, (low, high) in spans.items() if not any(age is not None and low <= age <= high for age in ages)
    ]


def _age_from_role(person: Person, pack: Pack) -> None:
    months = pack.concept(person.role).months
    if months is not None and not has_age(person):  # "Just a month old" says an age without a number.
        person.MergeFrom(aged_months(months))
