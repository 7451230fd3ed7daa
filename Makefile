BIN := .venv/bin
PROTO_OUT ?= src
PROTOS := $(wildcard protos/huojia/v1/*.proto)

.PHONY: run test test-opensearch lint format proto proto-check check eval bench bench-peers chaos

run: .venv/installed  ## Start the suite; ARGS="--catalog FILE" passes options
	$(BIN)/huojia up $(ARGS)

test: .venv/installed  ## Unit, contract, integration and end-to-end tests
	$(BIN)/pytest -q $(ARGS)

test-opensearch: .venv/installed  ## The recall tests, against a real OpenSearch
	scripts/opensearch $(BIN)/pytest -q tests/opensearch

lint: .venv/installed  ## ruff, mypy and the import rules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/installed
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

proto: .venv/installed  ## Generate code and stubs from protos/
	PATH="$(CURDIR)/$(BIN):$$PATH" python -m grpc_tools.protoc -I protos \
		--python_out=$(PROTO_OUT) --mypy_out=quiet:$(PROTO_OUT) $(PROTOS)
	PATH="$(CURDIR)/$(BIN):$$PATH" python -m grpc_tools.protoc -I protos \
		--grpc_python_out=$(PROTO_OUT) --mypy_grpc_out=quiet,only_async:$(PROTO_OUT) $(shell grep -l '^service' $(PROTOS))
	touch $(PROTO_OUT)/huojia/v1/__init__.py

proto-check: .venv/installed  ## Lint the protos; look for breaking changes and for drift in generated code
	$(BIN)/buf lint
	$(BIN)/buf breaking --against protos/baseline.binpb
	out=$$(mktemp -d) && $(MAKE) -s proto PROTO_OUT=$$out && diff -r -x __pycache__ $$out/huojia/v1 src/huojia/v1 && rm -r $$out

check: lint proto-check test

eval: .venv/installed  ## Score the demo against its cases
	$(BIN)/huojia eval src/huojia/packs/insurance/cases.jsonl

bench: .venv/installed  ## Time every kind of turn; ARGS="--insurance FILE --retail FILE" takes your catalogues
	$(BIN)/python -m bench $(ARGS)

bench-peers: .venv/installed  ## The same machine, against Aegra and OpenSearch
	$(BIN)/python -m bench.peers $(ARGS)
	scripts/opensearch $(BIN)/python -m bench.peers $(ARGS)

chaos: .venv/installed  ## Kill, pause and overload replicas; ARGS=--short is the form that CI runs
	$(BIN)/uv pip install -q -p .venv -c constraints.txt -e '.[chaos]'
	$(BIN)/python -m chaos $(ARGS)

.venv/installed: pyproject.toml constraints.txt
	python3 -m venv .venv
	$(BIN)/pip install -q -c constraints.txt uv
	$(BIN)/uv pip install -q -p .venv -c constraints.txt -e '.[dev]' --compile-bytecode
	$(BIN)/python -m compileall -q src services
	touch $@
