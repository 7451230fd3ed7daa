"""Decides whom the products are for, and what is wanted for each of them."""

from collections.abc import Iterable

from huojia.domain.pack import Pack
from huojia.v1.need_pb2 import Person, Term, Want
from product_search.index.lexicon import Token
from product_search.index.snapshot import Snapshot
from product_search.understanding.people import People, Somebody, has_age, likely_age
from product_search.understanding.sentence import Sentence

MOST_WANTS = 12
_WANTED = ("type", "activity", "place", "feature", "concern")


def settle_types(sentence: Sentence, snapshot: Snapshot) -> None:
    """Beside a type that is not carried, either it or the others only describe: a pet's illness, a driver's car."""
    pack = snapshot.pack
    types = [token for token in sentence.of_kind("type") if not token.negated]
    missing = [token for token in types if pack.lineage(pack.members(token.value)[0])[-1] not in snapshot.types]
    if not missing or pack.matching.keywords:
        return
    carried = [token for token in types if token.value not in {each.value for each in missing[:MOST_WANTS]}]
    is_for_people = sentence.has("role", "years", "activity")
    if all(is_everyday_word(token, sentence, pack) for token in missing):
        is_incidental = is_for_people or not all(is_everyday_word(token, sentence, pack) for token in carried)
        describing = missing if is_incidental else carried
    else:
        describing = [] if is_for_people or sentence.has("and", "also", "than") else carried
        describing = [token for token in describing if token.clause == missing[-1].clause]
    for token in describing:
        token.kind = "aside"


def is_everyday_word(token: Token, sentence: Sentence, pack: Pack) -> bool:
    """Whether it only hints at its type, as "house" does at home insurance."""
    return sentence.said(token) in pack.matching.everyday_words


def wants_of(sentence: Sentence, ages: dict[int, Person], pack: Pack) -> list[Want]:
    people = People(sentence, ages, pack)
    wanted: list[tuple[Token, list[Somebody]]] = []
    # In "my occupation is teacher", the first is only a heading.
    headings = {key for token in sentence.of_kind("trait") for key in pack.lineage(token.value)[1:]}
    for index, token in enumerate(sentence.tokens):
        if token.kind == "condition" or (token.kind == "trait" and (token.negated or token.value not in headings)):
            for somebody in people.owners(index):
                somebody.person.terms.extend(new_terms([token], somebody.person.terms, pack))
        elif token.kind in _WANTED and not token.negated:
            wanted.append((token, people.leading(index)))
    if any(each.chosen and pack.concept(each.person.role).means for each in people.everybody):
        for somebody in people.everybody:  # "For the whole family; Dad is 68"
            somebody.chosen |= has_age(somebody.person)
    insured = _insured(people, [group for token, group in wanted if token.kind == "type"])
    wants = []
    for somebody in insured[:MOST_WANTS]:
        own = [token for token, group in wanted if somebody in group or not set(group).intersection(insured)]
        if not any(token.kind == "type" for token in own):  # "Dad is 68, my daughter 5 needs medical cover"
            own += [token for token, _ in wanted if token.kind == "type"]
        types = dict.fromkeys(token.value for token in own if token.kind == "type")
        terms = new_terms((token for token in own if token.kind != "type"), (), pack)
        for role in _roles_of(somebody, insured, pack):
            wants.append(Want(person=somebody.person, types=types, terms=terms))
            wants[-1].person.role = role
            _age_from_role(wants[-1].person, pack)
    return wants[:MOST_WANTS]


def new_terms(tokens: Iterable[Token], known: Iterable[Term], pack: Pack) -> list[Term]:
    keys = dict.fromkeys((token.kind, key, token.negated) for token in tokens for key in pack.members(token.value))
    seen = {(term.kind, term.value, term.negated) for term in known}
    return [
        Term(kind=kind, value=value, negated=negated)
        for kind, value, negated in keys
        if (kind, value, negated) not in seen
    ]


def _insured(people: People, asking: list[list[Somebody]]) -> list[Somebody]:
    """`asking` are the groups that are named in one clause with a type."""
    candidates = [each for each in people.everybody if not each.ruled_out]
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
    ages = [likely_age(each.person, pack) for each in insured if each is not somebody]
    spans = {role: pack.concept(role).ages or (0, -1) for role in members}
    return [
        role for role, (low, high) in spans.items() if not any(age is not None and low <= age <= high for age in ages)
    ]


def _age_from_role(person: Person, pack: Pack) -> None:
    months = pack.concept(person.role).months
    if months is not None and not has_age(person):  # "Just a month old" says an age without a number.
        person.MergeFrom(Person(min_age=months // 12, max_age=months // 12, age_months=months))
