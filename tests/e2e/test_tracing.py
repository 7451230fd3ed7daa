"""Spans, logs and metrics of `huojia up`: they follow a run through every service, without its words."""

import asyncio
import gc
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from huojia.logs import JsonFormatter
from huojia_cli.serve import SERVICES
from tests.support.client import Client
from tests.support.processes import huojia_up
from tests.support.shop import DEEP, PRODUCTS
from tests.support.suite import write_catalog

TRACE_ID = "0af7651916cd43dd8448eb211c80319c"
MESSAGE = DEEP.message + "，要送墨鱼汁 zebrafish"
WORDS = ("爸", "68岁", "高血压", "医疗险", "墨鱼", "zebrafish")


@contextmanager
def collector(exports):
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            exports.append(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response_only(200)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@pytest.fixture(scope="module")
async def observed(tmp_path_factory, cache_dir):
    """All that a suite gave out over a deep search, an unknown name and a refused message."""
    folder, exports = tmp_path_factory.mktemp("traced"), []
    catalog = write_catalog(folder / "catalog.jsonl", PRODUCTS)
    env = {"HUOJIA_CACHE_DIR": str(cache_dir), "HUOJIA_LOG_LEVEL": "DEBUG", "NO_PROXY": "127.0.0.1"}
    with (
        collector(exports) as endpoint,
        (folder / "log").open("w") as log,
        huojia_up(folder / "data", "--catalog", catalog, stderr=log, OTEL_EXPORTER_OTLP_ENDPOINT=endpoint, **env) as up,
    ):
        async with Client(up.url) as http:
            turn = await http.turn(MESSAGE, headers={"traceparent": f"00-{TRACE_ID}-b7ad6b7169203331-01"})
            await http.turn("zebrafish墨鱼医疗险2027版")
            await http.send_message(MESSAGE, maxCards=99)
            metrics = (await http.get("/metrics")).text
    return SimpleNamespace(turn=turn, exports=b"".join(exports), metrics=metrics, log=(folder / "log").read_text())


def test_one_trace_of_a_deep_search_shows_all_four_services(observed):
    spans = {
        span.span_id: (span, attribute.value.string_value)
        for batch in ExportTraceServiceRequest.FromString(observed.exports).resource_spans
        for attribute in batch.resource.attributes
        if attribute.key == "service.name"
        for span in batch.scope_spans[0].spans
        if span.trace_id.hex() == TRACE_ID
    }
    read = next(span for span, service in spans.values() if service == "shelf_gateway")

    chain, at = [], read.span_id
    while at in spans:
        span, service = spans[at]
        chain.append((span.name.rpartition(".")[2], service))
        at = span.parent_span_id

    assert tuple(dict.fromkeys(service for _, service in chain)) == SERVICES
    assert "plan" in {span.name for span, service in spans.values() if service == "product_search"}
    assert {each.key: each.value.string_value for each in read.attributes} == {"huojia.run_id": observed.turn.run_id}


def test_logs_are_json_lines_that_carry_the_run_id(observed):
    lines = [json.loads(line) for line in observed.log.splitlines() if not line.startswith("Still starting")]

    assert ("host_agent", observed.turn.run_id) in [(line["service"], line.get("runId")) for line in lines]


def test_metrics_of_every_service_are_on_one_page(observed):
    for sample in ("runs_total 2.0", 'searches_total{outcome="found",source="deep_graph"} 1.0', "open_streams"):
        assert f"\nhuojia_{sample}" in observed.metrics


def test_no_span_log_line_or_metric_holds_a_users_word(observed):
    everything = observed.exports + observed.log.encode() + observed.metrics.encode()

    assert [word for word in WORDS if word.encode() in everything] == []


async def test_exception_that_quotes_a_user_is_logged_by_type_and_place_alone(caplog):
    async def fail():
        raise ValueError(MESSAGE)

    await asyncio.wait([asyncio.create_task(fail())])  # Nobody collects the exception, so asyncio logs it.
    gc.collect()

    line = JsonFormatter("host_agent").format(caplog.records[-1])
    assert json.loads(line)["error"] == "ValueError" and __file__ in line
    assert [word for word in WORDS if word in line] == []
