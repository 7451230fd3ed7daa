"""What a session remembers of a turn, for the next one to refer to."""

from collections.abc import Sequence

from huojia.abilities import SEARCHING
from huojia.v1 import need_pb2
from huojia.v1.need_pb2 import Conversation, Need, ShownProduct
from huojia.v1.shelf_pb2 import ProductShelfResult

_MOST_EARLIER = 5


def remembered(before: Conversation, need: Need, result: ProductShelfResult | None) -> Conversation | None:
    """None if nothing has changed."""
    if need.small_talk == "restart":
        return Conversation(need=Need(language=need.language))
    if result is None:
        return None
    if need.goes_back:
        need = before.earlier[-1]  # The same, without the mark.
        before = Conversation(shelf=before.shelf, earlier=before.earlier[:-1], discussed=before.discussed)
    shown = [
        ShownProduct(
            prod_no=card.prod_no, product_name=card.product_name, price=card.price if card.HasField("price") else None
        )
        for card in result.shelf_cards
    ]
    return _after_search(before, need, shown) if need.ask in SEARCHING else _after_question(before, need, shown)


def _after_search(before: Conversation, need: Need, shown: list[ShownProduct]) -> Conversation:
    if not shown and need.seen_prod_nos:
        return before  # There was no further batch, so the last one is still what the user is looking at.
    if not shown:  # The cards above are still there to point at, and an unknown name is no search to go on with.
        kept = before.need if need.ask == need_pb2.ASK_LOOKUP else need
        return Conversation(need=kept, shelf=before.shelf, has_searched=True, earlier=_earlier(before, kept))
    return Conversation(
        need=need,
        shelf=shown,
        focus=shown[:1] if need.ask == need_pb2.ASK_LOOKUP or len(shown) == 1 else [],
        seen_prod_nos=[*need.seen_prod_nos, *(product.prod_no for product in shown)],
        has_searched=True,
        earlier=_earlier(before, need),
        discussed=_discussed(before, shown[:1]) if need.ask == need_pb2.ASK_LOOKUP else [],
    )


def _after_question(before: Conversation, need: Need, shown: list[ShownProduct]) -> Conversation:
    # After a question about cards on the shelf, "the third one" still means the shelf's third.
    on_shelf = {product.prod_no for product in before.shelf}.issuperset(product.prod_no for product in shown)
    focus = shown[: len(need.anchors)]
    describes_somebody = any(want.person.ByteSize() for want in need.wants)
    return Conversation(
        need=need if describes_somebody and before.need.ask != need_pb2.ASK_SEARCH else before.need,
        shelf=before.shelf if on_shelf else shown,
        focus=focus,
        seen_prod_nos=before.seen_prod_nos,
        has_searched=before.has_searched,
        earlier=before.earlier,
        discussed=_discussed(before, focus),
    )


def _earlier(before: Conversation, need: Need) -> Sequence[Need]:
    """Only a search that showed something is worth going back to."""
    if not before.seen_prod_nos or need == before.need:
        return before.earlier
    return [*before.earlier, before.need][-_MOST_EARLIER:]


def _discussed(before: Conversation, focus: list[ShownProduct]) -> list[ShownProduct]:
    """The last two, which is what "these two" means."""
    return [*(product for product in before.discussed if product not in focus), *focus][-2:]


def is_rewrite(before: Conversation, need: Need) -> bool:
    return need.ask in SEARCHING and not need.seen_prod_nos and before.has_searched
