"""Mutual TLS between services, required off loopback unless a mesh provides it."""

import grpc

from huojia.errors import SetupError
from huojia.listening import is_loopback
from huojia.settings import Settings


def server_credentials(address: str, settings: Settings) -> grpc.ServerCredentials | None:
    if not (files := _tls_files(address, settings)):
        return None
    authority, key, certificate = files
    return grpc.ssl_server_credentials([(key, certificate)], authority, require_client_auth=True)


def channel_credentials(target: str, settings: Settings) -> grpc.ChannelCredentials | None:
    files = _tls_files(target, settings)
    return grpc.ssl_channel_credentials(*files) if files else None


def _tls_files(target: str, settings: Settings) -> tuple[bytes, bytes, bytes] | None:
    if target.startswith("unix:"):
        return None
    if settings.tls_ca and settings.tls_key and settings.tls_cert:
        try:
            return settings.tls_ca.read_bytes(), settings.tls_key.read_bytes(), settings.tls_cert.read_bytes()
        except OSError as error:
            raise SetupError(f"{error.filename}: {error.strerror}") from None
    if settings.tls_ca or settings.tls_key or settings.tls_cert:
        raise SetupError("mutual TLS needs all of HUOJIA_TLS_CA, HUOJIA_TLS_CERT and HUOJIA_TLS_KEY")
    addresses = target.removeprefix("dns:///").removeprefix("ipv4:").removeprefix("ipv6:").split(",")
    if settings.mesh_tls or all(is_loopback(address.rpartition(":")[0]) for address in addresses):
        return None
    raise SetupError(
        f"{target} is not on loopback, so it needs mutual TLS: set HUOJIA_TLS_CA, HUOJIA_TLS_CERT and HUOJIA_TLS_KEY, "
        "or HUOJIA_MESH_TLS=true if a service mesh provides it"
    )
