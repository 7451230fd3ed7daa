"""A container's health check. It asks a gRPC service at the last address of HUOJIA_LISTEN, or else the edge."""

import http.client
import os
import sys


def is_healthy() -> bool:
    if listen := os.environ.get("HUOJIA_LISTEN"):
        import grpc
        from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
        from grpc_health.v1.health_pb2_grpc import HealthStub

        with grpc.insecure_channel(listen.rpartition(",")[2]) as channel:  # A Unix socket, which needs no TLS.
            return HealthStub(channel).Check(HealthCheckRequest(), timeout=3).status == HealthCheckResponse.SERVING
    edge = http.client.HTTPConnection("127.0.0.1", int(os.environ.get("HUOJIA_PORT", 8000)), timeout=3)
    edge.request("GET", "/healthz")
    return edge.getresponse().status == 200


sys.exit(not is_healthy())
