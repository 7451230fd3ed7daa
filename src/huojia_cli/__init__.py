"""The `huojia` command."""

import os

# grpc reads these when it is imported.
os.environ.setdefault("GRPC_EXPERIMENTS", "-event_engine_client,-event_engine_listener")  # Fewer thread switches.
os.environ.setdefault("GRPC_ENABLE_FORK_SUPPORT", "0")  # Its handlers can crash a child that is only about to exec.
os.environ.setdefault("GRPC_VERBOSITY", "ERROR")
