"""The reply to a need: the template, and a model's words where it has added any."""

from huojia.domain.wording import Wording
from huojia.v1 import need_pb2
from huojia.v1.events_pb2 import AgentDone
from huojia.v1.need_pb2 import Need
from huojia.v1.shelf_pb2 import Comparison, ComparisonRow, ProductShelfResult

_WITHOUT_PRODUCTS = {
    need_pb2.ASK_SERVICE: "service",
    need_pb2.ASK_UNCLEAR: "which_product",
    need_pb2.ASK_OFF_TOPIC: "off_topic",
}


def reply_to(need: Need, result: ProductShelfResult | None, say: Wording, phrased: str = "") -> AgentDone:
    """`phrased` follows what the template has to say, and stands in for it only where that is "I cannot help"."""
    terms = _glossary(need, say)
    definitions = [say("definition", term=term, text=text) for term, text in terms.items()]
    if result is not None:
        return reply_with(result, _lines(result.visible_summary, *definitions, phrased), say)
    if phrased and not terms and need.ask != need_pb2.ASK_SERVICE:
        return AgentDone(message=phrased)
    if need.small_talk:
        return AgentDone(message=say(f"small_talk_{need.small_talk}"))
    if key := _WITHOUT_PRODUCTS.get(need.ask):
        return AgentDone(message=_lines(say(key), *definitions, phrased))
    reply = AgentDone(message=_lines(*definitions, phrased, say("cannot_answer_more" if terms else "cannot_answer")))
    if need.ask == need_pb2.ASK_COMPARE and len(terms) > 1:
        row = ComparisonRow(label=say("definition_row"), values=terms.values())
        reply.comparison.CopyFrom(Comparison(columns=terms, rows=[row]))
    return reply


def reply_with(result: ProductShelfResult, summary: str, say: Wording) -> AgentDone:
    """Whoever phrased the summary, what was and was not checked is said aloud after it."""
    closing = say.sentences(
        say(key, **{placeholder: say.listed(items)})
        for key, placeholder, items in (
            ("applied", "conditions", result.applied_conditions),
            ("unapplied", "conditions", result.unapplied_conditions),
            ("to_confirm", "items", result.confirm_needed),
        )
        if items
    )
    return AgentDone(
        message="\n\n".join(filter(None, [summary, closing])),
        cards=result.shelf_cards,
        confirm_needed=result.confirm_needed,
        applied_conditions=result.applied_conditions,
        unapplied_conditions=result.unapplied_conditions,
        comparison=result.comparison if result.HasField("comparison") else None,
    )


def _lines(*texts: str) -> str:
    return "\n".join(filter(None, texts))


def _glossary(need: Need, say: Wording) -> dict[str, str]:
    entries = ((say.label(topic), say.pick(say.pack.glossary.get(topic, {}))) for topic in need.topics)
    return {term: text for term, text in entries if text}
