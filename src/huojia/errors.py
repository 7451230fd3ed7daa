"""The one table of errors: each has a code, a gRPC status and an HTTP status."""

from typing import ClassVar


class HuojiaError(Exception):
    """A fault whose message may be shown to the caller. It never quotes a user's words."""

    code: ClassVar[str] = "internal"
    grpc_status: ClassVar[str] = "INTERNAL"
    http_status: ClassVar[int] = 500
    retryable: ClassVar[bool] = False


class SetupError(HuojiaError):
    """A setting, file or port that the operator has to fix."""


class InvalidError(HuojiaError):
    code, grpc_status, http_status = "invalid_argument", "INVALID_ARGUMENT", 400


class UnauthenticatedError(HuojiaError):
    code, grpc_status, http_status = "unauthenticated", "UNAUTHENTICATED", 401


class ForbiddenError(HuojiaError):
    code, grpc_status, http_status = "forbidden", "PERMISSION_DENIED", 403


class NotFoundError(HuojiaError):
    code, grpc_status, http_status = "not_found", "NOT_FOUND", 404


class ConflictError(HuojiaError):
    code, grpc_status, http_status = "conflict", "ALREADY_EXISTS", 409


class TooLargeError(InvalidError):
    code, http_status = "too_large", 413


class HeadTooLargeError(TooLargeError):
    http_status = 431


class OverloadedError(HuojiaError):
    code, grpc_status, http_status, retryable = "overloaded", "RESOURCE_EXHAUSTED", 503, True


class RateLimitedError(OverloadedError):
    code, http_status = "rate_limited", 429


class UnavailableError(HuojiaError):
    code, grpc_status, http_status, retryable = "unavailable", "UNAVAILABLE", 503, True


class DeadlineError(HuojiaError):
    code, grpc_status, http_status, retryable = "timeout", "DEADLINE_EXCEEDED", 503, True


def error_for(grpc_status: str) -> type[HuojiaError]:
    """The error that a server meant by this status."""
    if grpc_status == "CANCELLED":  # What a server that is shutting down answers.
        return UnavailableError
    return next(
        (error for error in HuojiaError.__subclasses__() if vars(error).get("grpc_status") == grpc_status), HuojiaError
    )
