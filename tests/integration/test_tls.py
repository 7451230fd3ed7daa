import grpc
import pytest

from huojia.errors import SetupError
from huojia.rpc.client import open_channel
from huojia.rpc.security import channel_credentials, server_credentials
from huojia.settings import Settings
from huojia.v1.shelf_gateway_pb2 import ListBlocksRequest
from huojia.v1.shelf_gateway_pb2_grpc import ShelfGatewayStub
from tests.support.replicas import make_certificates


async def test_services_talk_over_mutual_tls_and_refuse_strangers(start_suite, tmp_path):
    ours, theirs = make_certificates(tmp_path / "ours"), make_certificates(tmp_path / "theirs")
    suite = await start_suite(**ours)
    address, authority = suite.settings.shelf_gateway_address, ours["tls_ca"].read_bytes()
    foreign = theirs["tls_key"].read_bytes(), theirs["tls_cert"].read_bytes()

    assert (await suite.turn("好医保长期医疗")).prod_nos[0] == "D001"
    async with open_channel(f"ipv4:{address},{address}", suite.settings) as replicas:
        await ShelfGatewayStub(replicas).ListBlocks(ListBlocksRequest(), timeout=5)
    for stranger in (
        grpc.aio.insecure_channel(address),
        grpc.aio.secure_channel(address, grpc.ssl_channel_credentials(authority)),
        grpc.aio.secure_channel(address, grpc.ssl_channel_credentials(authority, *foreign)),
    ):
        async with stranger:
            with pytest.raises(grpc.aio.AioRpcError) as refusal:
                await ShelfGatewayStub(stranger).ListBlocks(ListBlocksRequest(), timeout=5)
        assert refusal.value.code() == grpc.StatusCode.UNAVAILABLE


@pytest.mark.parametrize("credentials", [server_credentials, channel_credentials])
@pytest.mark.parametrize("address", ["0.0.0.0:1", "[::]:1", "dns:///search.example:1", "ipv4:127.0.0.1:1,192.0.2.1:1"])
def test_plain_text_beyond_loopback_needs_a_declared_mesh(credentials, address):
    with pytest.raises(SetupError, match="needs mutual TLS"):
        credentials(address, Settings())
    assert credentials(address, Settings(mesh_tls=True)) is None


def test_incomplete_tls_settings_are_named(tmp_path):
    file = tmp_path / "missing.pem"
    with pytest.raises(SetupError, match="needs all of"):
        server_credentials("127.0.0.1:1", Settings(tls_cert=file))
    with pytest.raises(SetupError, match=r"missing\.pem: No such file"):
        server_credentials("127.0.0.1:1", Settings(tls_cert=file, tls_key=file, tls_ca=file))
