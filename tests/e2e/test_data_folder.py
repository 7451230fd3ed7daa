"""Commands that find no suite running, and use the data folder's own Redis."""

import asyncio
import shutil

from redis.asyncio import Redis

from huojia_cli.data_folder import holding, leave_note, socket_folder, used_other_redis
from tests.support.processes import RedisServer, huojia


def test_block_is_not_written_to_a_redis_that_the_last_suite_did_not_read(tmp_path):
    leave_note(tmp_path, {"pids": {}})

    refused = huojia("shelf", "off", "D001", "--data-dir", tmp_path)

    assert refused.returncode == 1 and "set HUOJIA_REDIS_URL" in refused.stderr
    assert not (tmp_path / "redis").exists()
    leave_note(tmp_path, {"pids": {"redis": 1}})
    assert not used_other_redis(tmp_path)


def test_copy_of_a_data_folder_leaves_the_running_suites_sockets_alone(tmp_path):
    with holding(original := tmp_path / "original"), socket_folder() as sockets:
        leave_note(original, {"pids": {}, "sockets": str(sockets)})

        with holding(shutil.copytree(original, tmp_path / "copy")) as held:
            assert held and sockets.exists()


async def test_words_that_expired_while_nothing_ran_leave_the_disk_with_the_next_command(tmp_path):
    def on_disk(words):
        return any(words in file.read_bytes() for file in tmp_path.rglob("*") if file.is_file())

    (folder := tmp_path / "redis").mkdir()
    with await RedisServer.create(folder, "--appendonly", "yes") as server:
        async with Redis.from_url(server.url) as redis:
            # Among so many keys, Redis alone would take seconds to find the one that has expired.
            await redis.eval("for i = 1, 5000 do redis.call('SET', i, 'zqxkept', 'EX', 600) end", 0)
            await redis.set("old", "zqxsecret", px=200)
    await asyncio.sleep(0.2)
    assert on_disk(b"zqxsecret")

    huojia("explain", "nowhere", "--data-dir", tmp_path)

    assert on_disk(b"zqxkept") and not on_disk(b"zqxsecret")
