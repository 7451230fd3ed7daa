"""The routes that a frontend calls. They only translate."""

import secrets
from typing import Annotated

import orjson
from fastapi import FastAPI, Path, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from event_gateway.identity import Identity
from event_gateway.openapi import returns
from event_gateway.rate_limit import count_turn
from event_gateway.sse import Streams, parse_cursor
from huojia import limits
from huojia.json_form import Json, run_json, to_json
from huojia.rpc.client import call
from huojia.run_log import RunLog
from huojia.settings import Settings
from huojia.store import Store
from huojia.tracing import span
from huojia.v1 import host_agent_pb2 as pb
from huojia.v1.host_agent_pb2_grpc import HostAgentStub

_CALL_SECONDS = 5
_ID = f"^{limits.ID_PATTERN}$"
SessionId = Annotated[str, Path(alias="sessionId", pattern=_ID)]
RunId = Annotated[str, Path(alias="id", pattern=_ID)]


class Message(BaseModel):
    model_config = ConfigDict(strict=True)
    message: str = Field(min_length=1, max_length=limits.MAX_MESSAGE_CHARACTERS)
    channel: str | None = Field(None, pattern=_ID)
    max_cards: int | None = Field(None, alias="maxCards", ge=1, le=limits.MAX_CARDS)


class Click(BaseModel):
    prod_no: str = Field(alias="prodNo", min_length=1)


def json_response(body: Json, status: int = 200) -> Response:
    return Response(orjson.dumps(body), status, {"Cache-Control": "no-store"}, "application/json")


def _parameter(name: str, place: str, description: str) -> Json:
    """Documents a parameter that a route reads itself, which costs a turn less than FastAPI's validation."""
    return {"name": name, "in": place, "description": description, "schema": {"type": "string"}}


def add_agent_routes(
    app: FastAPI,
    identity: Identity,
    host: HostAgentStub,
    run_log: RunLog,
    streams: Streams,
    store: Store,
    settings: Settings,
) -> None:
    def events_url(run_id: str, ticket: str) -> str:
        return f"/agent/runs/{run_id}/events" + (f"?ticket={ticket}" if settings.authenticates else "")

    def snapshot(run: pb.Run) -> Json:
        return run_json(run) | {"eventsUrl": events_url(run.agent_run_id, run.ticket)}

    @app.post(
        "/agent/sessions/{sessionId}/messages",
        status_code=202,
        responses=returns("Accepted", 202),
        openapi_extra={"parameters": [_parameter("Idempotency-Key", "header", "A repeat returns the same run")]},
    )
    async def send_message(session_id: SessionId, body: Message, request: Request) -> Response:
        with span("POST /agent/sessions/{sessionId}/messages", request.headers):
            caller = await identity.caller(request)
            message = pb.StartRunRequest(
                session_id=session_id,
                message=body.message,
                channel=caller.channel_for(body.channel),
                max_cards=body.max_cards or 0,
                # With a key, the call to the host is safe to repeat on another replica.
                idempotency_key=request.headers.get("idempotency-key") or secrets.token_hex(16),
                owner=caller.owner,
            )
            await count_turn(store, caller.owner, settings.rate_limit_per_minute)
            run = await call(host.StartRun, message, _CALL_SECONDS)
        return json_response(
            {"agentRunId": run.agent_run_id, "eventsUrl": events_url(run.agent_run_id, run.ticket)}, 202
        )

    @app.get(
        "/agent/runs/{id}/events",
        response_class=Response,
        responses=returns("Frame") | {204: {"description": "The caller has the terminal event already"}},
        openapi_extra={
            "parameters": [
                _parameter("Last-Event-ID", "header", "Resume after this event"),
                _parameter("after", "query", "The same, if the header is absent"),
                _parameter("ticket", "query", "Stands in for the token; eventsUrl carries it"),
            ]
        },
    )
    async def stream_events(run_id: RunId, request: Request) -> Response:
        after = parse_cursor(request.headers.get("last-event-id") or request.query_params.get("after"))
        ticket = request.query_params.get("ticket", "")
        owner = "" if ticket else (await identity.caller(request)).owner
        return await streams.respond(run_log.follow(run_id, owner, after, ticket))

    @app.get("/agent/runs/{id}", responses=returns("Run"))
    async def get_run(run_id: RunId, request: Request) -> Response:
        caller = await identity.caller(request)
        return json_response(snapshot(await run_log.snapshot(run_id, caller.owner)))

    @app.post("/agent/runs/{id}/cancel", responses=returns("Run"))
    async def cancel_run(run_id: RunId, request: Request) -> Response:
        caller = await identity.caller(request)
        cancelled = await call(
            host.CancelRun, pb.CancelRunRequest(agent_run_id=run_id, owner=caller.owner), _CALL_SECONDS
        )
        return json_response(snapshot(cancelled.run))

    @app.post("/agent/runs/{id}/clicks", status_code=204)
    async def record_click(run_id: RunId, body: Click, request: Request) -> None:
        caller = await identity.caller(request)
        click = pb.RecordClickRequest(agent_run_id=run_id, owner=caller.owner, prod_no=body.prod_no)
        await call(host.RecordClick, click, _CALL_SECONDS)

    @app.get("/agent/sessions/{sessionId}", responses=returns("Session"))
    async def get_session(session_id: SessionId, request: Request) -> Response:
        caller = await identity.caller(request)
        session = await call(
            host.GetSession, pb.GetSessionRequest(session_id=session_id, owner=caller.owner), _CALL_SECONDS
        )
        return json_response({"sessionId": session_id, "runs": [snapshot(run) for run in session.runs]})

    @app.delete("/agent/sessions/{sessionId}", status_code=204)
    async def delete_session(session_id: SessionId, request: Request) -> None:
        caller = await identity.caller(request)
        await call(
            host.DeleteSession, pb.DeleteSessionRequest(session_id=session_id, owner=caller.owner), _CALL_SECONDS
        )

    @app.get("/agent/profile", responses=returns("Profile"))
    async def get_profile(language: str = "") -> Response:
        return json_response(
            to_json(await call(host.GetProfile, pb.GetProfileRequest(language=language), _CALL_SECONDS))
        )
