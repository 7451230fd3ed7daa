"""Works out who is mentioned, and which of them each age, illness and trait belongs to."""

from bisect import bisect_right, insort
from dataclasses import dataclass, field
from itertools import chain, islice

from huojia.domain.pack import Pack
from huojia.v1.need_pb2 import Person
from product_search.conditions import ADULT, has_age
from product_search.index.lexicon import Token
from product_search.understanding.onlookers import is_a_dependant, is_the_speakers_role, sends_the_user
from product_search.understanding.roles import ATTRIBUTES, PEOPLE, PRONOUN_SEX, referent, refine, set_age
from product_search.understanding.sentence import Sentence

_MOST_PEOPLE = 24
_OWNING = ("of", "he", "she")  # "My husband, his father"


@dataclass(eq=False)
class Somebody:
    person: Person = field(default_factory=Person)
    said: list[Token] = field(default_factory=list)  # Their illnesses and traits.
    is_speaker: bool = False
    chosen: bool = False  # Named as the one to buy for.
    joins: bool = False  # "Mum wants one too"
    is_onlooker: bool = False  # Sent the user here, or depends on them.
    ruled_out: bool = False
    is_buyer: bool = False  # Buys for somebody else.
    age_index: int = 0  # Of the token that gave their age.


@dataclass
class Mention:
    index: int
    somebody: Somebody
    group: list[Somebody]  # Everybody listed together with them. The mentions of a group share the list.


class People:
    def __init__(self, sentence: Sentence, ages: dict[int, Person], pack: Pack) -> None:
        self._sentence = sentence
        self._ages = ages
        self._pack = pack
        self.everybody: list[Somebody] = []
        self.mentions: list[Mention] = []
        for index, token in enumerate(sentence.tokens):
            if token.kind in PEOPLE and len(self.everybody) < _MOST_PEOPLE and not self._is_possessive(index):
                self._meet(index, token)
        for index, token in enumerate(sentence.tokens):
            if token.kind == "years" and not token.negated:
                self._give_age(index, ages[token.start])

    def owners(self, index: int) -> list[Somebody]:
        """Whom the token is about: whoever it describes, else whoever was last spoken of."""
        if (described := self._described_by(index)) is not None:
            return [
                each.somebody for each in chain(*self._mentions_around(described)) if 0 <= each.index - described < 2
            ]
        if group := self.leading(index):
            return group
        earlier, later = self._mentions_around(index)
        if later and self._same_clause(later[0].index, index):
            return [later[0].somebody]
        if earlier:
            return earlier[-1].group
        return [later[0].somebody if later else self.speaker()]

    def leading(self, index: int) -> list[Somebody]:
        """Those last named before the token in its own clause."""
        earlier, _ = self._mentions_around(index)
        return earlier[-1].group if earlier and self._same_clause(earlier[-1].index, index) else []

    def speaker(self) -> Somebody:
        return next((each for each in self.everybody if each.is_speaker), None) or self._add(Somebody(is_speaker=True))

    def _mentions_around(self, index: int) -> tuple[list[Mention], list[Mention]]:
        """The last mention up to the token and the first after it, where there is one."""
        at = bisect_right(self.mentions, index, key=lambda each: each.index)
        return self.mentions[max(0, at - 1) : at], self.mentions[at : at + 1]

    def _meet(self, index: int, token: Token) -> None:
        last = self.mentions[-1] if self.mentions and self._goes_on(self.mentions[-1].index, index) else None
        lead = self._sentence.beside(index, -1, ("of", "filler", "item", "self", "role", *PRONOUN_SEX, *ATTRIBUTES))
        is_listed = last and (last.index + 1 == index or self._sentence.tokens[last.index + 1].kind == "and")
        group = last.group if last and is_listed else []
        met = len(self.everybody)
        meant = self._meant_by(index, lead, last)
        group += [somebody for somebody in meant if somebody not in group]
        following = self._sentence.beside(index, 1, ("self",))
        is_named_again = token.kind == "role" and met == len(self.everybody) and not is_listed
        # "Find me one" does not say whom it is for; "buy for me" does.
        depends = is_a_dependant(self._sentence, index)
        is_for = lead.kind == "for" and not depends and (token.kind != "self" or following.kind in ("buy", "and"))
        goes_with_chosen = group[0].chosen or bool(last and last.somebody.chosen and lead.kind == "and")
        is_buyer = self._sentence.beside(index, 1, ("filler", "also")).kind == "for"
        for somebody in meant:
            somebody.chosen |= is_for or goes_with_chosen or token.kind == "insured"
            somebody.chosen |= is_named_again and following.kind == "buy"
            somebody.joins |= self._sentence.hints("joining", [following]) and not is_buyer
            somebody.is_onlooker |= token.kind == "role" and (depends or sends_the_user(self._sentence, index))
            somebody.ruled_out |= token.negated
            somebody.is_buyer |= is_buyer
        self.mentions.append(Mention(index, meant[-1], group))

    def _meant_by(self, index: int, lead: Token, last: Mention | None) -> list[Somebody]:
        token = self._sentence.tokens[index]
        if token.kind == "self" or is_the_speakers_role(self._sentence, index, self._pack):
            return [self.speaker()]
        others = [each for each in self.everybody if not (each.is_speaker or each.ruled_out)]
        return others if token.kind == "they" and others else [self._resolve(token, lead, last)]

    def _resolve(self, token: Token, lead: Token, last: Mention | None) -> Somebody:
        concept = self._pack.concept(token.value)
        # "I am a woman of 30" goes on about the speaker.
        describes = concept.generic and lead.kind not in ("for", "and") and (concept.ages or (ADULT,))[0] >= ADULT
        may_be_speaker = describes and len(self.everybody) == 1
        listed_before = last.group if last and lead.kind == "and" else []
        candidates = [
            each for each in self.everybody[::-1] if (may_be_speaker if each.is_speaker else each not in listed_before)
        ]
        known = referent([each.person for each in candidates], token, self._pack)
        if known is None:
            return self._add(Somebody(Person(role=token.value, sex=concept.sex)))
        somebody = candidates[known]
        refine(somebody.person, token.value, self._pack)
        return somebody

    def _give_age(self, index: int, age: Person) -> None:
        if self._sentence.hints("past", [self._sentence.beside(index, 1, ("used",))]):  # "I had him at 40"
            self._set_aside(index)
            return
        owners = self.owners(index)
        usual = self._pack.concept(owners[0].person.role).ages
        stands_first = not any(each.index < index or self._same_clause(each.index, index) for each in self.mentions)
        is_spare = has_age(owners[0].person) and self._sentence.hints("we", self._sentence.around(index, -1))
        if (stands_first or is_spare) and usual and not usual[0] - 10 <= age.min_age <= usual[1] + 10:
            owners = [self.speaker()]  # "35, and want one for my son", and "the child is 6, we are 35"
        ageless = [each for each in owners if not has_age(each.person)]
        # People listed together share one age unless more follow: "my son and daughter, 5 and 8".
        more_follow = any(token.kind == "years" for token in self._sentence.around(index, 1))
        for somebody in ageless[:1] if more_follow else ageless:
            somebody.person.MergeFrom(age)
            somebody.age_index = index
        if not ageless and (owners[-1].person.min_age, owners[-1].person.max_age) != (age.min_age, age.max_age):
            self._give_second_age(index, age, owners[-1])

    def _give_second_age(self, index: int, age: Person, somebody: Somebody) -> None:
        """Either one of the two is not their age today, or they are two people: "two children, one 3 and one 8"."""
        person, role = somebody.person, self._pack.concept(somebody.person.role)
        is_only_one = role.sex and not role.generic and (role.ages or (0,))[0] >= ADULT  # Nobody has two mothers.
        is_todays = self._sentence.beside(index, -1, ("filler",)).kind == "age"
        if not self._is_dated(index) and (self._is_dated(somebody.age_index) or (is_only_one and is_todays)):
            self._set_aside(somebody.age_index)
            set_age(person, age)
            somebody.age_index = index
        elif is_only_one or self._is_dated(index):
            self._set_aside(index)
        else:
            another = self._add(Somebody(Person(role=person.role, sex=person.sex), chosen=somebody.chosen))
            set_age(another.person, age)
            another.age_index = index
            insort(self.mentions, Mention(index, another, [another]), key=lambda each: each.index)

    def _is_dated(self, index: int) -> bool:
        """As in "retired at 55" and "80 next year"."""
        near = (*islice(self._sentence.around(index, -1), 3), *islice(self._sentence.around(index, 1, ("used",)), 2))
        return self._sentence.hints("other_time", near)

    def _set_aside(self, index: int) -> None:
        token, unit = self._sentence.tokens[index], next(self._pack.units_of("age"), "")
        age = self._ages[token.start]
        token.kind, token.value = "aside", f"{age.min_age or age.max_age}{unit}"

    def _is_possessive(self, index: int) -> bool:
        """Whether the token only says whose relative somebody is: "my father", "the child's grandfather"."""
        token, following = self._sentence.tokens[index], self._sentence.beside(index, 1, _OWNING)
        if token.kind != "role" and following.kind == "years":
            return self._described_by(self._sentence.index(following)) is not None
        if token.kind != "role" or following.kind != "role":
            return following.kind == "role"
        own, other = self._pack.concept(token.value), self._pack.concept(following.value)
        if other.generic or other.means:
            return False
        if own.generic:
            return bool(own.ages and other.ages and own.ages[1] < ADULT <= other.ages[0])
        return self._sentence.beside(index, 1).kind in _OWNING

    def _described_by(self, index: int) -> int | None:
        """The role that the token stands before and describes: "a 5-year-old daughter", not "me 42 husband 45"."""
        following = self._sentence.beside(index, 1, (*ATTRIBUTES, "of"))
        if following.kind != "role":
            return None
        at = self._sentence.index(following)
        previous = self._sentence.beside(index, -1, ("used", "filler", "age", "lacks", "but"))
        age = self._ages.get(self._sentence.tokens[index].start)
        follows_owner = previous.kind == "role" or (previous.kind == "self" and not (age and age.max_age < ADULT))
        return at if self._sentence.tokens[at - 1].kind == "of" or not follows_owner else None

    def _goes_on(self, last: int, index: int) -> bool:
        """A list of people may run over a comma: "for Dad and Mum, and my daughter"."""
        return self._same_clause(last, index) or (index - last < 4 and self._sentence.tokens[last + 1].kind == "and")

    def _same_clause(self, one: int, other: int) -> bool:
        return self._sentence.tokens[one].clause == self._sentence.tokens[other].clause

    def _add(self, somebody: Somebody) -> Somebody:
        self.everybody.append(somebody)
        return somebody
