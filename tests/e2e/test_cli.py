"""The huojia command, as real processes."""

import asyncio
import json
import re
import signal
import socket
import subprocess

import httpx
import psutil
import pytest

from huojia.listening import free_port
from huojia.settings import Settings
from huojia_cli.supervisor import what_is_served
from tests.support.client import Client
from tests.support.downstream import operator_services
from tests.support.processes import HUOJIA, environment, huojia, huojia_up
from tests.support.shop import DEEP, PRODUCTS
from tests.support.suite import write_catalog


@pytest.fixture(scope="module")
def catalog(tmp_path_factory):
    return write_catalog(tmp_path_factory.mktemp("cli") / "catalog.jsonl", PRODUCTS)


@pytest.fixture(scope="module")
def env(cache_dir):
    return {"HUOJIA_CACHE_DIR": str(cache_dir)}


@pytest.fixture(scope="module")
def up(catalog, env):
    with huojia_up(catalog.with_name("data"), "--catalog", catalog, **env) as up:
        yield up


@pytest.fixture
def run(up, env):
    """A command that finds the running suite by its data folder."""
    return lambda *arguments: huojia(*arguments, "--data-dir", up.data_dir, **env)


def one_line_error(finished):
    assert (finished.returncode, finished.stdout, finished.stderr.count("\n")) == (1, "", 1), finished.stderr
    return finished.stderr


def test_ask_needs_no_server_and_its_run_can_be_explained_afterwards(tmp_path, env):
    asked = huojia("ask", "好医保长期医疗", "--data-dir", tmp_path, cwd=tmp_path, **env)
    explained = huojia("explain", asked.stderr.split()[-1], "--data-dir", tmp_path, **env)

    assert asked.returncode == 0
    assert "1. 好医保长期医疗" in asked.stdout and "已收到问题" in asked.stderr
    assert "D001  card 1: named" in explained.stdout


def test_ask_uses_the_running_suite(up, run):
    reply = json.loads(run("ask", "小蓝盾", "--json", "--max-cards", 1).stdout)

    assert [card["prodNo"] for card in reply["cards"]] == ["ankang"]
    assert httpx.get(f"{up.url}/agent/runs/{reply['agentRunId']}", trust_env=False).json().items() >= reply.items()


async def test_shelf_blocks_at_once_and_explain_says_what_became_of_each_candidate(up, run):
    async with Client(up.url) as http:
        assert run("shelf", "off", "wanqing", "--reason", "条款修订").returncode == 0
        blocked = await http.turn(DEEP.message)
        listed = run("shelf", "list").stdout
        assert run("shelf", "on", "wanqing").stdout == "wanqing is on the shelf.\n"
        relisted = await http.turn(DEEP.message)
    explained = run("explain", blocked.run_id).stdout

    assert (blocked.prod_nos, relisted.prod_nos) == (["songhe"], ["songhe", "wanqing"])
    assert re.fullmatch(r"wanqing\t\d{4}-\d\d-\d\dT\S+\t条款修订\n", listed)
    assert explained.startswith("deep_graph: found, cache none")
    for pattern in (
        "wants: .*min_age: 68",
        "underwriting .*高血压",
        "songhe  card 1: passes",
        "wanqing  dropped: blocked",
    ):
        assert re.search(pattern, explained)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        (["ask", " "], "blank"),
        (["ask", "\udcff"], "UTF-8"),
        (["shelf", "off", "nowhere"], "no product"),
        (["explain", "nowhere"], "no search"),
    ],
)
def test_bad_argument_gives_one_line_that_names_the_cause(run, command, cause):
    assert cause in one_line_error(run(*command))


def test_eval_scores_cases_and_lists_those_that_fail(tmp_path, catalog, env):
    cases = [
        {"query": "小蓝盾", "kind": "lookup", "prodNos": ["ankang"]},
        {"query": "松鹤", "kind": "lookup", "prodNos": ["haitun"]},
        {"query": "今天天气怎么样", "kind": "off_topic"},
    ]
    file = write_catalog(tmp_path / "cases.jsonl", cases)

    report = json.loads(huojia("eval", file, "--catalog", catalog, "--json", **env).stdout)[str(file)]

    assert report["scores"] == {"Named product first": {"mean": 0.5, "cases": 2}, "No cards": {"mean": 1, "cases": 1}}
    assert [each["case"] for each in report["failing"]] == ["松鹤"]


def test_port_in_use_is_named(tmp_path, env):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        error = one_line_error(huojia("up", "--port", port, "--data-dir", tmp_path, **env))

    assert f"port {port}: Address already in use" in error


def test_data_folder_in_use_is_named(run):
    assert "its own --data-dir" in one_line_error(run("up", "--port", free_port()))


def test_bad_catalogue_line_is_named(tmp_path, env):
    bad = write_catalog(tmp_path / "bad.jsonl", [PRODUCTS[0], {"prodNo": "nameless"}])

    error = one_line_error(huojia("up", "--catalog", bad, "--port", free_port(), "--data-dir", tmp_path, **env))

    assert "bad.jsonl, line 2: productName is missing" in error


async def test_second_instance_does_not_collide_and_ctrl_c_leaves_no_process(up, tmp_path, env):
    with huojia_up(tmp_path, **env) as second:
        async with Client(up.url) as one, Client(second.url) as other:
            turn = await other.turn("好医保长期医疗")
            assert turn.prod_nos[0] == "D001"
            assert (await one.get(f"/agent/runs/{turn.run_id}")).status_code == 404
            children = psutil.Process(second.process.pid).children(recursive=True)

            second.process.send_signal(signal.SIGINT)

            assert second.process.wait(30) == 0
            assert len(children) >= 3 and not any(child.is_running() for child in children)
            assert (await one.turn("小蓝盾")).prod_nos[0] == "ankang"


def test_serve_runs_one_service_with_its_own_metrics_until_sigterm(up, env):
    metrics_port, address = free_port(), f"127.0.0.1:{free_port()}"
    settings = env | {"HUOJIA_REDIS_URL": up.note["settings"]["redis_url"], "HUOJIA_HOST_AGENT_ADDRESS": address}
    own = {
        "HUOJIA_PRODUCT_SEARCH_ADDRESS": up.note["settings"]["product_search_address"],
        "HUOJIA_METRICS_PORT": str(metrics_port),
    }
    command = [HUOJIA, "serve", "host_agent"]

    with subprocess.Popen(command, env=environment(**settings, **own), stderr=subprocess.PIPE) as service:
        try:
            assert json.loads(service.stderr.readline())["message"] == "Serving"
            assert "安康长期医疗" in huojia("ask", "小蓝盾", **settings).stdout
            assert "huojia_runs_total 1.0" in httpx.get(f"http://127.0.0.1:{metrics_port}", trust_env=False).text
        finally:
            service.terminate()
        assert service.wait(30) == 0


def test_serve_without_redis_names_the_setting(env):
    assert "HUOJIA_REDIS_URL" in one_line_error(huojia("serve", "host_agent", **env))


def test_shelf_uses_the_redis_that_is_named_rather_than_the_running_suites(up, run, catalog, tmp_path, env):
    with huojia_up(tmp_path, "--catalog", catalog, **env) as other:
        named = env | {"HUOJIA_REDIS_URL": other.note["settings"]["redis_url"]}

        assert huojia("shelf", "off", "haitun", "--data-dir", up.data_dir, cwd=tmp_path, **named).returncode == 0

        assert "haitun" in huojia("shelf", "list", "--data-dir", tmp_path, **env).stdout
        assert "haitun" not in run("shelf", "list").stdout


def test_pack_given_by_its_folders_bare_name_is_noted_in_full(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("tea", "retail"):
        (tmp_path / name).mkdir()

    noted = [what_is_served(Settings(domain=domain))["domain"] for domain in ("tea", "./tea", "retail")]

    assert noted == [str(tmp_path.resolve() / "tea")] * 2 + ["retail"]


def test_ask_calls_a_service_that_the_running_suite_was_not_given_and_says_why_it_failed(up, env):
    down = f"http://127.0.0.1:{free_port()}/shelf"

    asked = huojia("ask", "小蓝盾", "--data-dir", up.data_dir, HUOJIA_SHELF_URL=down, **env)

    assert (asked.returncode, asked.stdout) == (1, "")
    assert "(the shelf service failed: ConnectError)" in asked.stderr


async def test_ask_with_a_model_of_its_own_shows_nothing_that_the_suite_holds_off_sale(catalog, tmp_path, env):
    async def shown(*arguments, **own):
        command = ("ask", "医疗险", "--json", "--max-cards", 20, "--data-dir", tmp_path, *arguments)
        asked = await asyncio.to_thread(huojia, *command, **own, **env)
        return {card["prodNo"] for card in json.loads(asked.stdout)["cards"]}

    live = write_catalog(tmp_path / "live.jsonl", [each | {"onSale": each["prodNo"] == "songhe"} for each in PRODUCTS])
    (link := tmp_path / "link.jsonl").symlink_to(catalog)
    async with operator_services(live) as services:
        with huojia_up(tmp_path, "--catalog", catalog, HUOJIA_SHELF_URL=f"{services.url}/shelf", **env):
            assert await shown(HUOJIA_MODEL="any") == {"songhe"}
            assert await shown("--catalog", link) == {"songhe"}
