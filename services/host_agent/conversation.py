"""What a session remembers of a turn, for the next one to refer to."""

from huojia.v1 import need_pb2
from huojia.v1.need_pb2 import Conversation, Need, ShownProduct
from huojia.v1.shelf_pb2 import ProductShelfResult


def remembered(before: Conversation, need: Need, result: ProductShelfResult) -> Conversation:
    shown = [
        ShownProduct(
            prod_no=card.prod_no, product_name=card.product_name, price=card.price if card.HasField("price") else None
        )
        for card in result.shelf_cards
    ]
    if need.ask in (need_pb2.ASK_LOOKUP, need_pb2.ASK_SEARCH):
        if not shown and need.seen_prod_nos:
            return before  # There was no further batch, so the last one is still what the user is looking at.
        if not shown:  # The cards above are still there to point at, and an unknown name is no search to go on with.
            kept = before.need if need.ask == need_pb2.ASK_LOOKUP else need
            return Conversation(need=kept, shelf=before.shelf, has_searched=True)
        seen = [*need.seen_prod_nos, *(product.prod_no for product in shown)]
        focus = shown[:1] if need.ask == need_pb2.ASK_LOOKUP or len(shown) == 1 else []
        return Conversation(need=need, shelf=shown, focus=focus, seen_prod_nos=seen, has_searched=True)
    # After a question about cards on the shelf, "the third one" still means the shelf's third.
    on_shelf = {product.prod_no for product in before.shelf}.issuperset(product.prod_no for product in shown)
    return Conversation(
        need=before.need,
        shelf=before.shelf if on_shelf else shown,
        focus=shown[: len(need.anchors)],
        seen_prod_nos=before.seen_prod_nos,
        has_searched=before.has_searched,
    )


def is_rewrite(before: Conversation, need: Need) -> bool:
    searches = need.ask in (need_pb2.ASK_LOOKUP, need_pb2.ASK_SEARCH) and not need.seen_prod_nos
    return searches and before.has_searched
