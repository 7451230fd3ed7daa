"""Seeded nonsense for everything that parses: no 500, hang or crash may come of it."""

import asyncio
import math
import re
import sys
import time
from pathlib import Path

import huojia
from chaos.deployment import together
from chaos.shopper import MESSAGES, Shopper
from huojia.domain.loading import load_pack
from huojia.importer.cells import CellReaders
from huojia.importer.columns import Column
from huojia.importer.table import Heading
from huojia.importer.vocabulary import Vocabulary
from huojia.limits import MAX_MESSAGE_CHARACTERS

_HANG_SECONDS = 5
_NUMBERS = [*"0159.,-~/%+eEwk零一两三十百千万亿半点第岁元年月天５²½٣Ⅲ", "00", "1e999", "9" * 40, "nan"]
_MARKS = [*" \n\t\x00，。、？!()（）[]{}<>\\\"'*^$|:;=#@\u200b\u202e\u2028\ufeff\u0301😀İß㍿ﷺ"]
_TARGETS = "price coverAmount deductible ageRange minAge maxAge onSale prodNo currency updatedAt priority covers"


def _nonsense(dice, pack_files):
    """Endless text made of the packs' own words, numerals and marks, some of it repeated at length."""
    files = sorted((Path(huojia.__path__[0]) / "packs").glob(f"*/{pack_files}"))
    # Drawing a file first gives a small one, such as the grammar, as much weight as a long list.
    vocabularies = [re.findall(r"[^\W_]{1,12}", file.read_text("utf-8")) for file in files]
    while True:
        kinds = dice.choices([*dice.choices(vocabularies, k=3), _NUMBERS, _NUMBERS, _MARKS], k=dice.randint(1, 12))
        pieces, times = list(map(dice.choice, kinds)), dice.choices([1, 3, 2000], [30, 2, 2])[0]
        yield "".join(pieces[: dice.choice([2, 12]) if times > 3 else 12]) * times


async def messages(deployment, count):
    """Whole turns, a few to a session, so that follow-ups are parsed too. A parser's crash shows in the log."""
    dice = deployment.dice("messages")
    shopper, texts, seconds = Shopper(deployment.http, deployment.edges, dice), _nonsense(dice, "*.*"), []
    numbered = enumerate(dice.choice(["", "", *MESSAGES]) + next(texts) + "?" for _ in range(count))

    async def send(_):
        for number, text in numbered:
            message = text[:MAX_MESSAGE_CHARACTERS] if text[:MAX_MESSAGE_CHARACTERS].strip() else "?"
            run = await shopper.turn(message, f"fuzz-{number // 5}")
            seconds.append(time.monotonic() - run.began)
            assert run.result == "done", f"{run.result} for {message[:200]!r}"
            assert seconds[-1] < _HANG_SECONDS, f"{seconds[-1]:.0f} s for {message[:200]!r}"

    await together(2, send)
    return f"{count} messages answered, the slowest in {max(seconds) * 1000:.0f} ms"


async def cursors(deployment, count):
    dice = deployment.dice("cursors")
    run = await Shopper(deployment.http, deployment.edges, dice).turn(MESSAGES[0])
    url, statuses = deployment.edges[0] + run.url, set()
    for _ in range(count):
        cursor = "".join(dice.choices([*"0123456789--" * 6, *_NUMBERS, *_MARKS], k=dice.choice([1, 1, 2, 3, 15, 30])))
        as_header = cursor.isprintable() and dice.random() < 0.5
        options = {"headers": {"Last-Event-ID": cursor}} if as_header else {"params": {"after": cursor}}
        async with deployment.http.get(url, **options) as response:
            await response.read()
            assert response.status in (200, 204, 400), f"{response.status} for {cursor!r}"
            statuses.add(response.status)
    return f"{count} cursors, answered only with {sorted(statuses)}"


async def cells(deployment, count):
    dice = deployment.dice("cells")
    vocabulary, texts, refused, slowest = Vocabulary(load_pack("insurance")), _nonsense(dice, "columns.yaml"), 0, 0
    readers = [
        CellReaders(vocabulary, decimal, 0).reader(Column(Heading("column A", [target]), target, target, 0))
        for target in _TARGETS.split()
        for decimal in (None, ".", ",")
    ]
    for _ in range(count):
        cell, began = next(texts), time.monotonic()
        try:
            fields = dice.choice(readers)(cell)
        except ValueError as reason:
            assert str(reason).startswith(("is ", "may ", "was ", "has ", "ends ")), f"{reason} for {cell[:200]!r}"
            refused += 1
        else:
            assert all(math.isfinite(it) for it in fields.values() if isinstance(it, float)), repr(cell[:200])
        slowest = max(slowest, time.monotonic() - began)
        assert slowest < _HANG_SECONDS, f"{slowest:.0f} s for {cell[:200]!r}"
    return f"{count} cells, {refused} refused with a reason, the slowest in {slowest * 1000:.0f} ms"


async def openapi(deployment, examples):
    """Half of the generated requests name a real run and product, so that they get past the 404."""
    run = await Shopper(deployment.http, deployment.edges, deployment.dice("openapi")).turn(MESSAGES[0])
    real = "".join(
        f'[dictionaries.{name}]\nvalues = ["{value}"]\n' for name, value in (("id", run.id), ("prodNo", "D150"))
    )
    bound = "".join(f'"path.{name}" = {{ dictionary = "{name}", probability = 0.5 }}\n' for name in ("id", "prodNo"))
    (deployment.folder / "schemathesis.toml").write_text(f"{real}[parameters]\n{bound}")
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
    tool = await asyncio.create_subprocess_exec(
        *(Path(sys.executable).with_name("schemathesis"), "run", f"{deployment.edges[0]}/openapi.json"),
        *("--header", f"Authorization: Bearer {deployment.token}", "--checks", checks, "--no-color"),
        *("--seed", str(deployment.seed), "--max-examples", str(examples), "--request-timeout", str(_HANG_SECONDS)),
        *(("--phases", "fuzzing") if examples < 10 else ()),
        cwd=deployment.folder,
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        output = (await tool.communicate())[0].decode()
    finally:
        if tool.returncode is None:
            tool.kill()
    assert tool.returncode == 0, output
    return f"schemathesis: {re.search(r'[0-9]+ generated.*', output)[0]}"
