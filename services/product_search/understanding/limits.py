"""Reads a number as a budget, or as a limit on some other measure."""

from math import inf

from huojia.domain.pack import Pack
from huojia.v1.need_pb2 import Limit
from product_search.index.lexicon import Token
from product_search.understanding.number_phrases import BOUNDS, QUIET, Phrase
from product_search.understanding.roles import PEOPLE
from product_search.understanding.sentence import NOTHING

PRICE = "price"


def take_measure(phrase: Phrase, pack: Pack) -> str:
    """The measure named earlier in the number's clause, or else just after it. Each mention serves one number."""
    sentence = phrase.sentence
    if phrase.unit_key and phrase.unit.of not in ("money", "time"):
        return ""
    earlier = list(sentence.around(phrase.first, -1))
    across_a_stop = sentence.tokens[phrase.first - 1] if phrase.first else NOTHING
    before = next((token for token in earlier if token.kind in ("measure", "limit", *PEOPLE)), across_a_stop)
    after = (
        NOTHING
        if phrase.before().kind == "age" and not phrase.unit_key and phrase.high < 100
        else phrase.after(("of",))
    )
    for token in (before, after):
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
    if phrase.bound:
        _turn_round_if_refused(phrase)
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


def _turn_round_if_refused(phrase: Phrase) -> None:
    """ "Nothing over 500" and "those over 500, no thanks" both set a most. "Under 500, no good?" only asks."""
    sentence = phrase.sentence
    before, after = phrase.before(("used", "buy", "measure")), phrase.after(("of", "product", "type", "filler"))
    leads_into_it = phrase.tokens[0].kind in BOUNDS and phrase.before() is before
    if before.kind == "not" and (leads_into_it or phrase.after().kind == "of"):
        cue = before
    elif after.kind in ("not", "not_after"):
        rest = list(sentence.around(sentence.index(after), 1))
        goes_on = any(each.kind == "number" if after.kind == "not_after" else each.kind not in QUIET for each in rest)
        if goes_on or sentence.only_asks(rest):
            return
        cue = after
    else:
        return
    cue.kind, phrase.bound = "used", "max" if phrase.bound == "min" else "min"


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
    if pack.matching.keywords:
        is_hyphenated = "-" in map(phrase.sentence.said, phrase.tokens)  # A 24-70 is a lens.
        is_placed_so = phrase.low < phrase.high and not is_hyphenated and phrase.after().kind != "word"
    else:
        is_placed_so = all(token.kind in (*QUIET, "continue") for token in phrase.rest_of_clause())
    is_hinted = phrase.bound or (phrase.high >= 10 and (period or is_large or is_placed_so))
    if phrase.unit.of == "money" or (is_hinted and not phrase.unit_key):
        return pack.matching.large_measure if is_large and not period else PRICE
    return ""


def _background_measure(phrase: Phrase, pack: Pack) -> str:
    """A mortgage is a trait, and also says what the amount after it is."""
    subject = phrase.before((*QUIET, "and", "but", "lacks", "word"))
    is_cover = phrase.after(("of",)).kind in ("type", "product") or phrase.sentence.hints("wish", [phrase.before()])
    said = phrase.sentence.said(subject) if subject.kind == "trait" and not is_cover else ""
    measures = pack.measures.items()
    return next((key for key, each in measures if each.background and any(word in said for word in each.words)), "")
