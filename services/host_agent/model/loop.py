"""The tool loop: the model decides, a tool runs, the cards go out, and only then does the model phrase a reply."""

import json
import logging
from contextlib import suppress

from prometheus_client import Counter

from host_agent.model.figures import FigureReader
from host_agent.model.grounding import Grounds
from host_agent.model.merging import Merger
from host_agent.model.tools import Tools, summary_of
from host_agent.search_client import SearchClient
from host_agent.turn import Answer, Turn
from huojia.abilities import ability_for
from huojia.chat import MOST_ROUNDS, RULES_SECONDS, Chat, Dialogue, Message, ModelError
from huojia.chat_tools import RefusedCallError
from huojia.domain.pack import Pack
from huojia.domain.wording import Wording, Wordings
from huojia.errors import UnavailableError
from huojia.product_runs import persist_result
from huojia.settings import Settings
from huojia.store import Store
from huojia.text import fold
from huojia.v1.need_pb2 import NAME_MATCH_GENERIC, Need
from huojia.v1.shelf_pb2 import ProductShelfResult
from huojia.v1.trace_pb2 import ProductRun

log = logging.getLogger(__name__)

REPLIES = Counter(
    "huojia_model_replies", "Replies that a model phrased: shown, or replaced by the template", ["result"]
)


class ToolLoop:
    def __init__(self, chat: Chat, store: Store, pack: Pack, settings: Settings) -> None:
        self._chat = chat
        self._store = store
        self._pack = pack
        self._settings = settings
        self._wordings = Wordings(pack)
        self._figures = FigureReader(pack)

    def is_needed(self, turn: Turn, need: Need) -> bool:
        """Words that a follow-up only inherits have been before the model already."""
        earlier, message = turn.conversation.need, fold(turn.request.message)
        inherited = {word for word in (*earlier.words, *earlier.unwanted_words) if word not in message}
        return self._settings.model_always or not inherited.issuperset((*need.words, *need.unwanted_words))

    async def answer(self, turn: Turn, rules: Need, search: SearchClient) -> Answer:
        shown = [product.product_name for product in turn.conversation.shelf]
        context = {"words_not_understood": [*rules.words, *rules.unwanted_words], "products_last_shown": shown}
        instructions = f"{self._pack.prompts.host}\n{json.dumps(context, ensure_ascii=False)}"
        dialogue = Dialogue(self._chat, instructions, turn.request.message, self._settings.model_budget_seconds)
        answer = await _Exchange(turn, rules, search, dialogue, self._wordings, self._figures).answer()
        with suppress(UnavailableError):  # A lost trace is no reason to lose the reply.
            await persist_result(self._store, turn.run_id, ProductRun(notes=dialogue.notes), of_agent_run=True)
        return answer


class _Exchange:
    """One turn with the model."""

    def __init__(
        self,
        turn: Turn,
        rules: Need,
        search: SearchClient,
        dialogue: Dialogue,
        wordings: Wordings,
        figures: FigureReader,
    ) -> None:
        self._turn = turn
        self._rules = rules
        self._search = search
        self._dialogue = dialogue
        self._wordings = wordings
        self._figures = figures
        self._say = wordings[rules.language]
        self._found: Answer | None = None  # The latest tool's.

    async def answer(self) -> Answer:
        text = ""
        try:
            text = await self._decide()
        except ModelError as error:
            self._give_up(error)
        if self._found and self._found.result is not None and self._stands(self._found.need, self._found.result):
            return await self._shown(self._found.need, self._found.result)
        result = await self._search.by_rules(self._rules, self._say, RULES_SECONDS)
        if result is not None:
            self._dialogue.note("gave no shelf, so the rules' own was shown")
            return Answer(self._rules, result)
        return Answer(self._rules, None, text and self._checked(text, self._rules, ProductShelfResult()))

    async def _decide(self) -> str:
        """Runs tools until one finds cards. Gives the model's text if it answers without one."""
        message = self._turn.request.message
        merger = Merger(self._rules, message, self._figures(fold(message)), self._say.pack)
        tools = Tools(self._turn, self._rules, merger, self._search, await self._categories(), self._say.pack)
        for _ in range(MOST_ROUNDS):
            reply = await self._dialogue.ask("decide", tools.schemas)
            if not reply.call:
                self._dialogue.note("called no tool")
                return reply.text
            if await self._is_settled_by(reply, tools):
                break
        return ""

    async def _categories(self) -> list[str]:
        try:
            return list(await self._search.categories())
        except UnavailableError:
            raise ModelError("the catalogue could not be described") from None

    async def _is_settled_by(self, reply: Message, tools: Tools) -> bool:
        assert reply.call
        try:
            ability, need = await tools.read(reply.call)
        except RefusedCallError as refusal:
            self._dialogue.answer(reply, refusal.result(self._say.pack))
            return False
        say, seconds = self._wordings[need.language], self._dialogue.seconds_left + RULES_SECONDS
        result = await self._search.use(ability, need, say, seconds)
        self._drop_unmatched_words(need, result)
        self._found = Answer(need, result)
        self._dialogue.answer(reply, summary_of(result))
        return bool(result.shelf_cards) or _names_products(need)

    def _drop_unmatched_words(self, need: Need, result: ProductShelfResult) -> None:
        """A word of the model's own that no card has is neither the user's nor the catalogue's, so it is not shown."""
        own = set(need.words).difference(self._rules.words, result.applied_conditions)
        need.words[:] = [word for word in need.words if word not in own]
        result.unapplied_conditions[:] = [each for each in result.unapplied_conditions if each not in own]

    def _stands(self, need: Need, result: ProductShelfResult) -> bool:
        """Where the model's additions emptied the shelf, the rules may still fill it."""
        return bool(result.shelf_cards) or _names_products(need) or need == self._rules or not ability_for(self._rules)

    async def _shown(self, need: Need, result: ProductShelfResult) -> Answer:
        say = self._wordings[need.language]
        self._search.show(result, say)
        if _is_bad_news(need, result, say):
            return Answer(need, result)
        await self._turn.writer.flush()
        try:
            reply = await self._dialogue.ask("phrase")
        except ModelError as error:
            self._give_up(error)
            return Answer(need, result)
        return Answer(need, result, "" if reply.call else self._checked(reply.text, need, result))

    def _checked(self, text: str, need: Need, result: ProductShelfResult) -> str:
        grounds = Grounds(self._turn.request.message, need, result, self._wordings[need.language], self._figures)
        objection = grounds.objection(text)
        REPLIES.labels("replaced" if objection else "shown").inc()
        if objection:
            self._dialogue.note(f"reply left out, as {objection}: {text}")
        return "" if objection else text

    def _give_up(self, error: ModelError) -> None:
        self._dialogue.note(str(error))
        log.warning("Going on without the model: %s", error)


def _names_products(need: Need) -> bool:
    return any(anchor.match != NAME_MATCH_GENERIC for anchor in need.anchors)


def _is_bad_news(need: Need, result: ProductShelfResult, say: Wording) -> bool:
    """No cards, or a named product that is missing or fails a condition. The template alone says that."""
    shown = {card.prod_no for card in result.shelf_cards}
    is_missing = any(shown.isdisjoint(anchor.prod_nos) for anchor in need.anchors if anchor.match != NAME_MATCH_GENERIC)
    fails = any(card.risk_note.startswith(say("failed", condition="")) for card in result.shelf_cards)
    return not shown or is_missing or fails
