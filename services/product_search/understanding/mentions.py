"""Sets aside the mentions of people, companies and types that are only part of the story."""

from collections.abc import Iterable
from itertools import dropwhile, islice, takewhile

from huojia.domain.pack import Pack
from product_search.index.lexicon import Token
from product_search.understanding.sentence import NOTHING, Sentence

_MOST_REMARKS = 12


def settle_mentions(sentence: Sentence, pack: Pack) -> None:
    _settle_bystanders(sentence)
    _settle_families(sentence, pack)


def set_aside_remarks(sentence: Sentence, pack: Pack) -> None:
    """In "they all say A, but I want B", only B is wanted. A stays as a word, so the reply still accounts for it."""
    for kind in () if sentence.has("lift") else ("company", "type"):
        *earlier, last = [token for token in sentence.of_kind(kind) if not token.negated] or [NOTHING]
        if not earlier or (_is_remark(last, sentence) and not sentence.is_wished(last)):
            continue
        for token in earlier[-_MOST_REMARKS:]:
            is_told = token.clause < last.clause and _is_remark(token, sentence)
            is_added_to = any(word in sentence.text[token.end : last.start] for word in pack.cues.get("also", ()))
            if token.value != last.value and not is_added_to and (is_told or _gives_way(token, last, sentence)):
                token.kind = "used" if sentence.is_everyday_word(token) else "aside"


def _gives_way(token: Token, last: Token, sentence: Sentence) -> bool:
    """Punctuation or none, a story that ends in a wish only leads up to it."""
    between = sentence.tokens[sentence.index(token) + 1 : sentence.index(last)]
    lead = list(islice(sentence.around(sentence.index(token), -1), 2))
    if not sentence.is_wished(last) or any(each.kind in ("and", "limit") for each in between):
        return False
    if sentence.is_wished(token) and not sentence.hints("remark", lead):
        return False
    is_a_story = any(map(sentence.is_loose_word, between))
    return is_a_story or sentence.hints("remark", [*lead, *between]) or sentence.hints("correction", between)


def _is_remark(token: Token, sentence: Sentence) -> bool:
    clause = sentence.clause_of(token)
    return sentence.hints("remark", clause) and not sentence.hints("wish", clause)


def _settle_bystanders(sentence: Sentence) -> None:
    if not sentence.has("bystander"):
        return
    shoppers = [token for token in sentence.of_kind("self", "role", "also") if _is_shopper(token, sentence)]
    has_role = sentence.has("role")
    for_them = any(_follows_for(token, sentence) for token in sentence.of_kind("bystander", "he", "she"))
    for token in sentence.of_kind("bystander"):
        for each in () if for_them else _story_of(token, shoppers, sentence):
            if each.kind in ("years", "condition", "trait", "he", "she"):
                each.kind = "used"
        if (owner := sentence.beside(sentence.index(token), -1, ("of",))).kind == "self":
            owner.kind = "used"  # "My friend" is one person.
        token.kind = "insured" if for_them and not has_role else "filler"


def _settle_families(sentence: Sentence, pack: Pack) -> None:
    roles = sentence.of_kind("role")
    groups = [token for token in roles if pack.concept(token.value).means]
    for token in groups if len(groups) < len(roles) else ():
        if sentence.beside(sentence.index(token), 1).kind in ("product", "type") and not _follows_for(token, sentence):
            token.kind = "filler"  # "Family insurance for my father" goes on to say who the family is.


def _story_of(bystander: Token, shoppers: list[Token], sentence: Sentence) -> list[Token]:
    """What is told of a colleague or a friend, if it is only why somebody else is shopping."""
    index = sentence.index(bystander)
    after: Iterable[Token] = islice(sentence.tokens, index + 1, None)
    if sentence.hints("referral", [sentence.beside(index, 1)]):  # "A friend sent me; 62, diabetic" is the user.
        after = dropwhile(lambda token: token.kind not in ("he", "she", "self", "role", "bystander"), after)
    story = list(takewhile(lambda token: token.kind not in ("self", "role", "also", "bystander"), after))
    is_for_another = any(token.clause != bystander.clause for token in (*shoppers[:1], *shoppers[-1:]))
    return story if is_for_another and all(token.kind != "buy" for token in story) else []


def _is_shopper(token: Token, sentence: Sentence) -> bool:
    following = [each.kind for each in islice(sentence.around(sentence.index(token), 1), 3)]
    goes_on_about_self = not {"buy", "also", "years", "used", "worry"}.isdisjoint(following[:1])
    return token.kind != "self" or goes_on_about_self or not {"type", "product"}.isdisjoint(following)


def _follows_for(token: Token, sentence: Sentence) -> bool:
    return sentence.beside(sentence.index(token), -1, ("self", "of", "filler")).kind in ("for", "accessory")
