"""Who the caller is."""

import asyncio
import hmac
import re
from dataclasses import dataclass
from typing import Any

import jwt
from starlette.requests import Request

from huojia.errors import ForbiddenError, NotFoundError, SetupError, UnauthenticatedError, UnavailableError
from huojia.limits import DEFAULT_CHANNEL, ID_PATTERN, MAX_KEY_CHARACTERS
from huojia.settings import Settings

_SECRET_ALGORITHMS = ["HS256", "HS384", "HS512"]
_PUBLIC_KEY_ALGORITHMS = ["RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA"]
_FETCH_SECONDS = 2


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
        try:
            url = settings.jwks_url
            self._published_keys = jwt.PyJWKClient(url, timeout=_FETCH_SECONDS) if url else None
        except jwt.PyJWKClientError as error:
            raise SetupError(f"HUOJIA_JWKS_URL: {error}") from None

    async def caller(self, request: Request) -> Caller:
        if not self._settings.authenticates:
            return Caller()
        claims = await self._claims(_bearer(request))
        subject, channel = claims["sub"], str(claims.get(self._settings.jwt_channel_claim) or DEFAULT_CHANNEL)
        if not (0 < len(subject) <= MAX_KEY_CHARACTERS and subject.isprintable()):
            raise UnauthenticatedError(f"the token's subject must be 1 to {MAX_KEY_CHARACTERS} printable characters")
        if not re.fullmatch(ID_PATTERN, channel):
            raise UnauthenticatedError(f"the token's channel must match {ID_PATTERN}")
        return Caller(subject, channel)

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
        except jwt.PyJWTError as error:
            raise UnauthenticatedError(f"the token is not valid: {str(error)!a:.200}") from None

    async def _key_for(self, token: str) -> tuple[Any, list[str]]:
        if not self._published_keys:
            return self._settings.jwt_secret, _SECRET_ALGORITHMS
        key_id = jwt.get_unverified_header(token).get("kid", "")
        try:
            async with asyncio.timeout(_FETCH_SECONDS):  # Callers queue behind one fetch.
                key = await asyncio.to_thread(self._published_keys.get_signing_key, key_id)
        except (jwt.PyJWKClientConnectionError, jwt.PyJWKSetError, OSError, ValueError):
            raise UnavailableError("the signing keys could not be fetched") from None
        return key, _PUBLIC_KEY_ALGORITHMS


def _bearer(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token:
        raise UnauthenticatedError("send a token in the header Authorization: Bearer")
    return token.strip()
