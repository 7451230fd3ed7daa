"""Searches over gRPC, with no HTTP: python grpc_client.py PRODUCT_SEARCH_ADDRESS TEXT"""

import sys

import grpc

from huojia.v1 import product_search_pb2 as pb
from huojia.v1.product_search_pb2_grpc import ProductSearchStub
from huojia.v1.shelf_pb2 import OUTCOME_UNAVAILABLE, ProductShelfResult

DEADLINE_SECONDS = 10  # gRPC sets none by default.


def search(channel: grpc.Channel, text: str) -> ProductShelfResult:
    stub = ProductSearchStub(channel)
    options = pb.ShelfOptions(max_cards=3)
    need = stub.Understand(pb.UnderstandRequest(text=text), timeout=DEADLINE_SECONDS).need
    if need.complex:
        request = pb.SearchProductsDeepRequest(need=need, options=options)
        *_progress, last = stub.SearchProductsDeep(request, timeout=DEADLINE_SECONDS)
        return last.result
    request = pb.FastSearchProductsRequest(need=need, options=options)
    return stub.FastSearchProducts(request, timeout=DEADLINE_SECONDS).result


if __name__ == "__main__":
    address, text = sys.argv[1:]
    with grpc.insecure_channel(address) as channel:
        result = search(channel, text)
    if result.outcome == OUTCOME_UNAVAILABLE:  # An outage is an outcome, and the status is still OK.
        sys.exit(result.visible_summary)
    for card in result.shelf_cards:
        print(card.prod_no, card.product_name, card.price_range_text, sep="\t")
    print(result.visible_summary)
