"""Every error as application/problem+json."""

from collections.abc import Mapping
from http import HTTPStatus

import orjson
from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from huojia.errors import HuojiaError, InvalidError, RateLimitedError, UnauthenticatedError

MEDIA_TYPE = "application/problem+json"


def problem(error: HuojiaError) -> Response:
    headers = {}
    if error.retryable:
        headers["Retry-After"] = str(error.args[1] if isinstance(error, RateLimitedError) else 1)
    if isinstance(error, UnauthenticatedError):
        headers["WWW-Authenticate"] = "Bearer"
    return _response(error.http_status, error.code, str(error.args[0]), error.retryable, headers)


def answer_errors_as_problems(app: FastAPI) -> None:
    @app.exception_handler(HuojiaError)
    async def ours(_: Request, error: HuojiaError) -> Response:
        return problem(error)

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        if first["type"] == "json_invalid" or len(first["loc"]) == 1:
            return problem(InvalidError("the body must be a JSON object, sent as application/json"))
        return problem(InvalidError(f"{first['loc'][-1]!a}: {first['msg']}"))

    @app.exception_handler(HTTPException)
    async def routing(_: Request, error: HTTPException) -> Response:
        return _response(
            error.status_code, HTTPStatus(error.status_code).name.lower(), error.detail, False, error.headers
        )

    @app.exception_handler(Exception)
    async def unexpected(_: Request, error: Exception) -> Response:
        return problem(HuojiaError("internal error"))


def _response(status: int, code: str, detail: str, retryable: bool, headers: Mapping[str, str] | None) -> Response:
    body = {
        "title": HTTPStatus(status).phrase,
        "status": status,
        "detail": detail,
        "code": code,
        "retryable": retryable,
    }
    return Response(orjson.dumps({"type": "about:blank"} | body), status, headers, MEDIA_TYPE)
