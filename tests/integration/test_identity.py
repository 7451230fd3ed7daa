import json
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer

import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from huojia.errors import SetupError
from tests.support.client import fresh_id, parse_sse
from tests.support.suite import ADMIN, running_suite

SECRET = "a secret of at least thirty-two characters"
LOOKUP = "好医保长期医疗"


def bearer(key=SECRET, algorithm="HS256", kid=None, **claims):
    claims = {"sub": "ann", "exp": time.time() + 600} | claims
    present = {name: value for name, value in claims.items() if value is not None}
    return {"Authorization": f"Bearer {jwt.encode(present, key, algorithm, {'kid': kid} if kid else None)}"}


@pytest.fixture(scope="module")
async def guarded(redis_url, cache_dir):
    async with running_suite(redis_url=redis_url, cache_dir=cache_dir, jwt_secret=SECRET) as suite:
        yield suite


@pytest.fixture
def key_server():
    class Keys(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(server.body.encode())

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Keys) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Authorization": "Bearer nonsense"},
        {"Authorization": b"Bearer \xff\xfe"},
        ADMIN,
        bearer("another secret of at least thirty-two characters"),
        bearer(None, "none"),
        bearer(exp=1),
        bearer(exp=None),
        bearer(sub=None),
        bearer(sub=""),
        bearer(sub=7),
        bearer(sub="\ud800"),
        bearer(sub="a" * 256),
        bearer(channel="\ud800"),
        bearer(aud="another product"),
    ],
)
async def test_message_without_a_valid_token_is_refused(guarded, headers):
    response = await guarded.http.send_message(LOOKUP, headers=headers)
    assert (response.status_code, response.headers["www-authenticate"]) == (401, "Bearer")


async def test_nobody_reaches_another_persons_run_or_session(guarded):
    session, ann, bob = fresh_id(), bearer(), bearer(sub="bob")
    turn = await guarded.turn(LOOKUP, session, headers=ann | {"Idempotency-Key": "k"})
    run = f"/agent/runs/{turn.run_id}"

    for method, path in [
        ("GET", run),
        ("GET", f"{run}/events"),
        ("POST", f"{run}/cancel"),
        ("POST", f"{run}/clicks"),
        ("GET", f"/agent/sessions/{session}"),
    ]:
        for headers, status in (bob, 404), ({}, 401):
            response = await guarded.http.request(method, path, headers=headers, json={"prodNo": "D001"})
            assert response.status_code == status, path
    own = await guarded.turn("第一个的免赔额是多少", session, headers=bob | {"Idempotency-Key": "k"})
    await guarded.http.delete(f"/agent/sessions/{session}", headers=bob)

    assert own.cards == []
    kept = (await guarded.http.get(f"/agent/sessions/{session}", headers=ann)).json()
    assert [run["agentRunId"] for run in kept["runs"]] == [turn.run_id]


async def test_ticket_opens_its_own_stream_and_nothing_else(guarded):
    first, second = [await guarded.http.start(LOOKUP, headers=bearer()) for _ in range(2)]
    path, ticket = first["eventsUrl"].split("?")

    assert parse_sse((await guarded.http.get(first["eventsUrl"])).text)[1][-1]["type"] == "agent:done"
    assert (await guarded.http.get(f"/agent/runs/{second['agentRunId']}/events?{ticket}")).status_code == 404
    assert (await guarded.http.get(f"{path.removesuffix('/events')}?{ticket}")).status_code == 401
    assert (await guarded.http.get(f"{path}?ticket=")).status_code == 401


async def test_channel_comes_from_the_token(start_suite):
    product = {"prodNo": "V1", "productName": "贵宾医疗", "channels": ["vip"]}
    suite = await start_suite([product], jwt_secret=SECRET)

    assert (await suite.turn("贵宾医疗", headers=bearer(channel="vip"))).prod_nos == ["V1"]
    assert (await suite.turn("贵宾医疗", headers=bearer())).prod_nos == []
    assert (await suite.http.send_message("贵宾医疗", headers=bearer(), channel="vip")).status_code == 403


async def test_published_keys_audience_and_issuer_are_checked(start_suite, key_server):
    key, stranger = (ec.generate_private_key(ec.SECP256R1()) for _ in range(2))
    url = f"http://127.0.0.1:{key_server.server_port}/keys"
    suite = await start_suite(jwks_url=url, jwt_audience="shop", jwt_issuer="login")

    async def status(key=key, algorithm="ES256", kid="one", aud="shop", iss="login"):
        headers = bearer(key, algorithm, kid, aud=aud, iss=iss)
        return (await suite.http.send_message(LOOKUP, headers=headers)).status_code

    key_server.body = "<html>down for repairs</html>"
    assert await status() == 503
    published = jwt.algorithms.ECAlgorithm.to_jwk(key.public_key(), as_dict=True) | {"kid": "one"}
    key_server.body = json.dumps({"keys": [published]})
    assert await status() == 202
    for wrong in {"key": stranger}, {"kid": "\ud800"}, {"aud": "bank"}, {"iss": "eve"}:
        assert await status(**wrong) == 401
    assert await status(SECRET, "HS256") == 401


async def test_admin_routes_and_metrics_take_only_the_admin_token(guarded):
    for headers in {}, bearer():
        change = await guarded.http.put("/admin/products/D001/shelf", json={"onSale": False}, headers=headers)
        assert change.status_code == (await guarded.http.get("/metrics", headers=headers)).status_code == 401
    assert (await guarded.http.get("/metrics", headers=ADMIN)).status_code == 200


async def test_admin_routes_are_off_without_a_token(start_suite):
    suite = await start_suite(admin_token=None)
    response = await suite.http.put("/admin/products/D001/shelf", json={"onSale": False}, headers=ADMIN)
    assert response.status_code == 404


@pytest.mark.parametrize(
    ("host", "status"),
    [("localhost:1", 200), ("[::1]:1", 200), ("127.0.0.1", 200), ("shop.example", 400), ("localhost.example:1", 400)],
)
async def test_without_authentication_only_a_loopback_host_is_served(suite, guarded, host, status):
    assert (await suite.http.get("/healthz", headers={"Host": host})).status_code == status
    assert (await guarded.http.get("/healthz", headers={"Host": host})).status_code == 200


async def test_without_authentication_the_edge_refuses_to_bind_beyond_loopback(start_suite):
    with pytest.raises(SetupError, match="no authentication"):
        await start_suite(host="0.0.0.0")


async def test_cors_is_closed_to_origins_that_are_not_named(suite, start_suite):
    opened = await start_suite(cors_origins="https://shop.example")

    async def allowed(client, origin):
        headers = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        response = await client.options("/agent/sessions/s/messages", headers=headers)
        return response.headers.get("access-control-allow-origin")

    assert await allowed(opened.http, "https://shop.example") == "https://shop.example"
    assert await allowed(opened.http, "https://other.example") is None
    assert await allowed(suite.http, "https://shop.example") is None


async def test_a_form_on_another_site_cannot_send_a_message(suite):
    body, headers = json.dumps({"message": LOOKUP}), {"Content-Type": "text/plain"}
    assert (await suite.http.post("/agent/sessions/s/messages", content=body, headers=headers)).status_code == 400
