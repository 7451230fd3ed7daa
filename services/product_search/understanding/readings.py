"""Settles the words whose meaning depends on their neighbours."""

from itertools import pairwise

from huojia.domain.pack import Pack
from product_search.index.lexicon import Token
from product_search.index.snapshot import Snapshot
from product_search.understanding.sentence import Sentence, leave_as_word


def join_parts(sentence: Sentence, pack: Pack) -> None:
    """Reads "life cover for life" as whole life. A part that says more, as "Japan" does for "abroad", stays too."""
    found: dict[tuple[int, str], Token] = {}
    for token in sentence.tokens:
        said = sentence.said(token)
        for name in () if token.negated else (pack.matching.nuance_of.get(said, said), *pack.lineage(token.value)):
            found.setdefault((token.clause, name), token)
    for clause, name in found:
        for kind, key, names in pack.wholes.get(name, ()):
            parts = [found[clause, each] for each in names if (clause, each) in found]
            if len({part.start for part in parts}) == len(names) and _belong_together(parts, sentence):
                spent = [part for part in parts if set(names).isdisjoint(pack.lineage(part.value)[1:])]
                for part in spent:
                    part.kind = "used"
                for part in spent[:1]:  # It takes no room, since the whole is not what was written there.
                    part.kind, part.value, part.end = kind, key, part.start


def _belong_together(parts: list[Token], sentence: Sentence) -> bool:
    indexes = [sentence.index(part) for part in parts]
    between = sentence.tokens[min(indexes) + 1 : max(indexes)]
    return all(token in parts or token.kind not in ("and", "type") for token in between)


def settle_places(sentence: Sentence, pack: Pack) -> None:
    """A place is a destination only if somebody travels. Otherwise it may be where they live, and is left as a word."""
    travel_types = pack.concept(pack.matching.travel).types
    for place in sentence.of_kind("place") if pack.matching.travel else ():
        if sentence.has("activity") or any(token.value in travel_types for token in sentence.of_kind("type")):
            return
        index = sentence.index(place)
        before, after = sentence.beside(index, -1, ("filler", "place", "and", "word")), sentence.beside(index, 1)
        if before.kind == "go" or sentence.hints("visit", [after]):
            cue = before if before.kind == "go" else after
            cue.kind, cue.value = "activity", pack.matching.travel
        elif not any(pack.concept(key).types for key in pack.lineage(place.value)):
            leave_as_word(place)


def settle_types(sentence: Sentence, snapshot: Snapshot) -> None:
    """Beside a type that is not carried, either it or the others only describe: a pet's illness, a driver's car."""
    pack = snapshot.pack
    types = [token for token in sentence.of_kind("type") if not token.negated]
    wanted = {token.value for token in types}
    for token in sentence.of_kind("type"):
        if token.negated and token.value in wanted:  # "I own one policy, and want another."
            token.kind = "used"
    for earlier, token in pairwise(types):  # "Accident cover that comes with medical" is one product.
        index = sentence.index(token)
        is_fitted = sentence.hints("fitted", [sentence.beside(index, -1)]) and sentence.beside(index, 1).kind == "of"
        if is_fitted and earlier.value != token.value:
            token.kind = "aside"
    lacking = {key for key in wanted if pack.lineage(pack.members(key)[0])[-1] not in snapshot.types}
    if not lacking or pack.matching.keywords:
        return
    missing, carried = ([token for token in types if (token.value in lacking) == lacks] for lacks in (True, False))
    is_for_people = sentence.has("role", "years", "activity")
    if all(map(sentence.is_everyday_word, missing)):
        describing = missing if is_for_people or not all(map(sentence.is_everyday_word, carried)) else carried
    elif is_for_people or sentence.has("and", "also", "than"):
        describing = []
    else:
        describing = [token for token in carried if token.clause == missing[-1].clause]
    for token in describing:
        token.kind = "aside"
