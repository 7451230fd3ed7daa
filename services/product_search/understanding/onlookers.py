"""Recognises the roles in a message that are not somebody to insure."""

from itertools import islice

from huojia.domain.pack import Pack
from product_search.understanding.roles import ATTRIBUTES
from product_search.understanding.sentence import Sentence


def is_the_speakers_role(sentence: Sentence, index: int, pack: Pack) -> bool:
    """ "I am a mother", and "as his aunt"."""
    token = sentence.tokens[index]
    if token.kind != "role" or pack.concept(token.value).generic:
        return False
    lead = list(islice(sentence.around(index, -1, ("of", "item", *ATTRIBUTES)), 3))
    at = next((at for at, each in enumerate(lead) if sentence.hints("being", [each])), None)
    if at is None or any(each.kind != "filler" for each in lead[:at]):
        return False
    if [each.kind for each in lead[at + 1 : at + 2]] == ["self"]:
        return not sentence.has("he", "she")
    is_in_that_capacity = at == 0 and sentence.beside(index, 1).kind == "of" and not sentence.hints("remark", lead[:1])
    return is_in_that_capacity and len(sentence.of_kind("role")) > 1


def sends_the_user(sentence: Sentence, index: int) -> bool:
    """ "My brother told me to ask for Mum"."""
    verb = sentence.beside(index, 1, ATTRIBUTES)
    is_a_referral = sentence.hints("referral", [verb])
    return is_a_referral and (verb.kind == "not" or sentence.beside(sentence.index(verb), 1).kind == "self")


def is_a_dependant(sentence: Sentence, index: int) -> bool:
    """ "So as not to burden the children", and "one that pays out to my parents"."""
    lead = list(islice(sentence.around(index, -1, ("of", *ATTRIBUTES)), 2))
    is_paid = [each.kind for each in lead] == ["for", "worry"] and sentence.beside(index, 1).kind != "buy"
    return is_paid or sentence.hints("dependant", lead[:1])
