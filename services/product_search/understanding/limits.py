"""Reads a number as a budget, or as a limit on some other measure."""

from collections.abc import Sequence
from math import inf

from huojia.domain.pack import Pack
from huojia.v1.need_pb2 import Limit, Want
from product_search.index.lexicon import Token
from product_search.understanding.number_phrases import BOUNDS, QUIET, Phrase
from product_search.understanding.roles import PEOPLE, referent
from product_search.understanding.sentence import NOTHING, Sentence

PRICE = "price"


def take_measure(phrase: Phrase, pack: Pack) -> str:
    """The measure named earlier in the number's clause, or else just after it. Each mention serves one number."""
    sentence = phrase.sentence
    if phrase.unit_key and phrase.unit.of not in ("money", "time"):
        return ""
    earlier = list(sentence.around(phrase.first, -1))
    across_a_stop = sentence.tokens[phrase.first - 1] if phrase.first else NOTHING
    before = next((token for token in earlier if token.kind in ("measure", "limit", *PEOPLE)), across_a_stop)
    for token in (before, phrase.after(("of",))):
        if token.kind == "measure" and (phrase.unit.of == "time") == (pack.measures[token.value].unit == "time"):
            token.kind = "used"
            if not phrase.bound and (cue := next((each for each in earlier if each.kind in BOUNDS), None)):
                phrase.bound, cue.kind = BOUNDS[cue.kind], "used"  # "At least, say, a cover of 500,000"
            return token.value
    return ""


def limit_in(phrase: Phrase, measure: str, pack: Pack) -> Limit | None:
    period = next((token for token in phrase.rest_of_clause() if _is_its_period(token, phrase, pack)), None)
    measure = measure or _implied_measure(phrase, period, pack)
    if measure not in pack.measures:
        return None
    measure, implied_period = pack.measures[measure].same_as or (measure, "")
    limit = Limit(measure=measure, currency=phrase.unit.currency, period=implied_period)
    # "A budget of two or three thousand" rules out nothing cheaper, but a shop's price range has two ends.
    is_range = phrase.low < phrase.high and not phrase.bound and not pack.matching.starting_prices
    bound = phrase.bound or pack.measures[measure].bound
    if bound == "min" or is_range:
        limit.min = phrase.low / phrase.unit.per_year
    if bound == "max" or is_range:
        limit.max = phrase.high / phrase.unit.per_year
    if period:
        period.kind = "used"
        limit.period = "" if period.value == pack.matching.price_period else period.value
    return limit


def turn_round_if_refused(phrase: Phrase) -> None:
    """ "Nothing over 500" and "those over 500, no thanks" both set a most."""
    if not phrase.bound:
        return
    before, after = phrase.before(("used", "buy", "measure")), phrase.after(("of", "product", "type", "filler"))
    is_what_it_refuses = phrase.after().kind == "of" or (phrase.tokens[0].kind in BOUNDS and phrase.before() is before)
    ends_clause = after is not NOTHING and phrase.sentence.beside(phrase.sentence.index(after), 1, QUIET) is NOTHING
    if before.kind == "not" and is_what_it_refuses:
        cue = before
    elif after.kind == "not_after" or (after.kind == "not" and ends_clause):
        cue = after
    else:
        return
    cue.kind, phrase.bound, phrase.strict = "used", "max" if phrase.bound == "min" else "min", False


def assign_limits(limits: dict[int, Limit], wants: Sequence[Want], sentence: Sentence, pack: Pack) -> None:
    """Two budgets in one message are for the people or the types that they follow. `limits` are by token index."""
    rivals: dict[tuple[str, bool], list[int]] = {}
    for index, limit in limits.items():
        rivals.setdefault((limit.measure, limit.HasField("max")), []).append(index)
    for indexes in (each for each in rivals.values() if len(each) > 1):
        if len(wants) > 1 and (people := _one_each(indexes, ("role", "self"), sentence)):
            known = [want.person for want in wants]
            for index, token in zip(indexes, people, strict=True):
                roles = [person.role for person in known if person.role]
                at = referent([person for person in known if person.role], token, pack)
                limits[index].role = "" if token.kind == "self" or at is None else roles[at]
        elif types := _one_each(indexes, ("type",), sentence):
            for index, token in zip(indexes, types, strict=True):
                limits[index].product_type = token.value


def _one_each(indexes: list[int], kinds: tuple[str, ...], sentence: Sentence) -> list[Token]:
    """A different token for each index: the nearest before it in its clause, or else the nearest after."""
    for step in (-1, 1):
        found = [next((each for each in sentence.around(at, step) if each.kind in kinds), NOTHING) for at in indexes]
        if NOTHING not in found and len({token.value for token in found}) == len(found):
            return found
    return []


def _is_its_period(token: Token, phrase: Phrase, pack: Pack) -> bool:
    """Further off, "every day" is more likely a habit."""
    if token.kind != "unit" or pack.units[token.value].of != "period":
        return False
    return not pack.units[token.value].habitual or token in (phrase.before(QUIET), phrase.after())


def _implied_measure(phrase: Phrase, period: Token | None, pack: Pack) -> str:
    """Empty unless the number is plainly an amount of money."""
    if phrase.sentence.hints("size", [phrase.after()]):
        return ""
    is_large = phrase.low >= (pack.matching.large_amount or inf)
    if is_large and (background := _background_measure(phrase, pack)):
        return background
    stands_alone = all(token.kind in (*QUIET, "continue") for token in phrase.rest_of_clause())
    if pack.matching.keywords:
        is_hyphenated = "-" in map(phrase.sentence.said, phrase.tokens)  # A 24-70 is a lens.
        is_range = phrase.low < phrase.high and not is_hyphenated and phrase.after().kind != "word"
        is_placed_so = is_range or (stands_alone and phrase.sentence.has("continue"))
    else:
        is_placed_so = stands_alone
    is_hinted = phrase.bound or (phrase.high >= 10 and (period or is_large or is_placed_so))
    if phrase.unit.of == "money" or (is_hinted and not phrase.unit_key):
        return pack.matching.large_measure if is_large and not period else PRICE
    return ""


def _background_measure(phrase: Phrase, pack: Pack) -> str:
    """A mortgage is a trait, and also says what the amount after it is."""
    subject = phrase.before((*QUIET, "and", "but", "lacks", "word"))
    said = phrase.sentence.said(subject) if subject.kind == "trait" else ""
    measures = pack.measures.items()
    return next((key for key, each in measures if each.background and any(word in said for word in each.words)), "")
