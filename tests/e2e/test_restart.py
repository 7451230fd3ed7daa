import os
import signal
import stat
import subprocess
from pathlib import Path

import httpx
import psutil

from huojia_cli.children import Child
from tests.support.client import Client
from tests.support.processes import HUOJIA, environment, eventually, huojia_up
from tests.support.suite import ADMIN

LOOKUP = "好医保长期医疗"


def up_on(folder, cache_dir):
    return huojia_up(folder, HUOJIA_CACHE_DIR=str(cache_dir), HUOJIA_ADMIN_TOKEN="test-admin-token")


async def all_ended(processes):
    def has_ended(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    async def ended():
        return all(map(has_ended, processes))

    return await eventually(ended)


async def test_children_that_die_are_restarted_with_nothing_lost(tmp_path, cache_dir):
    with up_on(tmp_path, cache_dir) as up:
        async with Client(up.url) as http:
            await http.put("/admin/products/D001/shelf", json={"onSale": False}, headers=ADMIN)
            before = up.note["pids"]
            for pid in set(before.values()):
                os.kill(pid, signal.SIGKILL)

            async def is_back():
                try:
                    return (await http.get("/readyz")).is_success
                except httpx.TransportError:
                    return False

            await eventually(is_back, within=60)
            assert set(up.note["pids"].values()).isdisjoint(before.values())
            assert "D001" not in (await http.turn(LOOKUP)).prod_nos


async def test_restarts_back_off_until_a_child_has_stayed_up():
    child = Child("failing", ["false"])
    await child.stop(within=1)

    assert [child.plan_restart() for _ in range(8)] == [0, 1, 2, 4, 8, 16, 30, 30]
    child.started_at -= 60
    assert child.plan_restart() == 0


async def test_runs_sessions_and_blocks_survive_a_killed_supervisor(tmp_path, cache_dir):
    with up_on(tmp_path, cache_dir) as up:
        async with Client(up.url) as http:
            accepted = await http.start("推荐医疗险", "kept", maxCards=2)
            first = await http.follow(accepted)
            await http.put("/admin/products/D001/shelf", json={"onSale": False}, headers=ADMIN)
        children = psutil.Process(up.process.pid).children()
        sockets = Path(up.note["settings"]["redis_url"].removeprefix("unix://")).parent
        assert stat.S_IMODE(sockets.stat().st_mode) == stat.S_IMODE((tmp_path / "redis").stat().st_mode) == 0o700
        assert psutil.Process(up.note["pids"]["redis"]).net_connections("inet") == []
        up.process.kill()
    assert await all_ended(children)

    with up_on(tmp_path, cache_dir) as up:
        assert not sockets.exists()
        async with Client(up.url) as http:
            assert await http.follow(accepted) == first
            more = await http.turn("换一批", "kept", maxCards=2)
            assert len({*first.prod_nos, *more.prod_nos}) == 4
            assert "D001" not in (await http.turn(LOOKUP)).prod_nos
    assert up.process.returncode == 0


async def test_run_in_flight_gets_its_cards_while_the_suite_stops(tmp_path, cache_dir):
    with up_on(tmp_path, cache_dir) as up:
        search = up.note["pids"]["product_search"]
        async with Client(up.url) as http:
            os.kill(search, signal.SIGSTOP)
            async with http.stream("GET", (await http.start(LOOKUP))["eventsUrl"]) as events:
                up.process.terminate()

                async def refuses_newcomers():
                    return (await http.send_message(LOOKUP)).status_code == 503

                await eventually(refuses_newcomers)
                os.kill(search, signal.SIGCONT)
                stream = await events.aread()
        assert up.process.wait(30) == 0
    assert b"event: agent:done" in stream and b"D001" in stream


async def test_interrupt_during_start_up_leaves_nothing_behind(tmp_path, cache_dir):
    command = [HUOJIA, "up", "--port", "0", "--data-dir", str(tmp_path)]
    settings = environment(HUOJIA_CACHE_DIR=str(cache_dir))
    with psutil.Popen(command, env=settings, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as up:

        async def spawned():
            return len(children := up.children()) == 3 and children

        children = await eventually(spawned, within=30)
        up.send_signal(signal.SIGINT)

        assert up.communicate(timeout=30) == (b"", None)
        assert up.returncode == 0
        assert await all_ended(children)


async def test_deleted_session_leaves_no_words_in_the_data_folder(tmp_path, cache_dir):
    def on_disk(words):
        return any(words.encode() in file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())

    with up_on(tmp_path, cache_dir) as up:
        async with Client(up.url) as http:
            await http.turn("zqxsecret", "gone")
            await http.put("/admin/products/D001/shelf", json={"onSale": False}, headers=ADMIN)
            assert on_disk("zqxsecret")
            assert (await http.delete("/agent/sessions/gone")).is_success

    assert not on_disk("zqxsecret")
    assert on_disk("D001")


async def test_a_process_that_uses_grpc_can_start_children(suite):
    for _ in range(40):
        await suite.turn("医疗险")
        with Child("child", ["true"]).process as process:
            assert process.wait() == 0
