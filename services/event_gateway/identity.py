"""Who the caller is."""

import asyncio
import hmac
from dataclasses import dataclass
from typing import Any

import jwt
from starlette.requests import Request

from huojia.errors import ForbiddenError, NotFoundError, UnauthenticatedError, UnavailableError
from huojia.limits import DEFAULT_CHANNEL
from huojia.settings import Settings

_SECRET_ALGORITHMS = ["HS256", "HS384", "HS512"]
_PUBLIC_KEY_ALGORITHMS = ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA"]


@dataclass(frozen=True, slots=True)
class Caller:
    """Without authentication there is one nameless owner, who may use any channel."""

    owner: str = ""
    channel: str | None = None

    def channel_for(self, asked: str | None) -> str:
        if self.channel and asked not in (None, self.channel):
            raise ForbiddenError("the token is for another channel")
        return self.channel or asked or DEFAULT_CHANNEL


class Identity:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._published_keys = jwt.PyJWKClient(settings.jwks_url, timeout=3) if settings.jwks_url else None

    async def caller(self, request: Request) -> Caller:
        if not self._settings.authenticates:
            return Caller()
        claims = await self._claims(_bearer(request))
        if not claims["sub"]:
            raise UnauthenticatedError("the token's subject is empty")
        return Caller(claims["sub"], str(claims.get(self._settings.jwt_channel_claim) or DEFAULT_CHANNEL))

    def require_admin(self, request: Request) -> None:
        if not self._settings.admin_token:
            raise NotFoundError("admin routes are off until HUOJIA_ADMIN_TOKEN is set")
        if not hmac.compare_digest(_bearer(request).encode(), self._settings.admin_token.encode()):
            raise UnauthenticatedError("that is not the admin token")

    async def _claims(self, token: str) -> dict[str, Any]:
        try:
            key, algorithms = await self._key_for(token)
            return jwt.decode(
                token,
                key,
                algorithms,
                options={"require": ["sub", "exp"]},
                audience=self._settings.jwt_audience,
                issuer=self._settings.jwt_issuer,
                leeway=5,
            )
        except jwt.PyJWKClientConnectionError:
            raise UnavailableError("the signing keys could not be fetched") from None
        except jwt.PyJWTError as error:
            raise UnauthenticatedError(f"the token is not valid: {error}") from None

    async def _key_for(self, token: str) -> tuple[Any, list[str]]:
        if self._published_keys:
            key = await asyncio.to_thread(self._published_keys.get_signing_key_from_jwt, token)
            return key, _PUBLIC_KEY_ALGORITHMS
        return self._settings.jwt_secret, _SECRET_ALGORITHMS


def _bearer(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token:
        raise UnauthenticatedError("send a token in the header Authorization: Bearer")
    return token.strip()
