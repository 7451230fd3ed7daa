"""OpenTelemetry spans. Until an endpoint is configured, nothing is imported and a span costs nothing."""

import os
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from typing import TYPE_CHECKING

from huojia.logs import current_run_id

if TYPE_CHECKING:
    from opentelemetry.trace import Tracer

_tracer: "ContextVar[Tracer | None]" = ContextVar("tracer", default=None)
_NO_SPAN = nullcontext()


@contextmanager
def exporting_spans(service: str) -> Iterator[None]:
    """For tasks started from here on."""
    if not (os.environ.get("OTEL_EXPORTER_OTLP_ENDPOINT") or os.environ.get("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")):
        yield
        return
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.resources import Resource
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    provider = TracerProvider(resource=Resource.create({"service.name": service}), shutdown_on_exit=False)
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(timeout=2)))
    _tracer.set(provider.get_tracer("huojia"))
    try:
        yield
    finally:
        provider.shutdown()


def span(name: str, received: Mapping[str, str] | None = None) -> AbstractContextManager[None]:
    """A span within the current one, or a server span that continues the trace in `received` headers."""
    tracer = _tracer.get()
    return _recorded(tracer, name, received) if tracer else _NO_SPAN


def trace_headers() -> dict[str, str]:
    headers: dict[str, str] = {}
    if _tracer.get():
        from opentelemetry.propagate import inject

        inject(headers)
    return headers


@contextmanager
def _recorded(tracer: "Tracer", name: str, received: Mapping[str, str] | None) -> Iterator[None]:
    from opentelemetry.propagate import extract
    from opentelemetry.trace import SpanKind, StatusCode

    parent, kind = (None, SpanKind.INTERNAL) if received is None else (extract(received), SpanKind.SERVER)
    # An exception's text may hold a user's words, so only its type is recorded.
    with tracer.start_as_current_span(name, parent, kind, record_exception=False, set_status_on_exception=False) as it:
        try:
            yield
        except Exception as error:
            it.set_status(StatusCode.ERROR, type(error).__name__)
            raise
        finally:
            if run_id := current_run_id.get():
                it.set_attribute("huojia.run_id", run_id)
