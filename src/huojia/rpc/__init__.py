"""gRPC set-up: servers, clients and the transport security between them."""
