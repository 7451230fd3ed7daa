"""`huojia import`. The importer is imported inside the command, which keeps `huojia --help` quick."""

import os
import sys
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from huojia.errors import SetupError


def import_catalog(
    file: Annotated[Path, typer.Argument(help="A CSV, TSV, Excel, JSON or JSON Lines file.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The catalogue to write. Without it, only the report.")
    ] = None,
    domain: Annotated[
        str, typer.Option(envvar="HUOJIA_DOMAIN", help="The pack that knows the headers: a name or a folder.")
    ] = "insurance",
    mapping: Annotated[
        list[str] | None,
        typer.Option("--map", metavar="HEADER=FIELD", help="Read a column as a field, `attribute` or `ignore`."),
    ] = None,
    encoding: Annotated[str, typer.Option(help="The encoding of a text file, such as gb18030.")] = "utf-8",
    transpose: Annotated[bool, typer.Option("--transpose", help="The sheet has one product per column.")] = False,
    sheet: Annotated[str | None, typer.Option(help="The sheet to read, of a workbook with several.")] = None,
    decimal: Annotated[str | None, typer.Option(help="The decimal mark, . or , for numbers such as 1.299.")] = None,
) -> None:
    """Turn a spreadsheet or export into a catalogue, and report what was read."""
    from huojia.domain.loading import load_pack
    from huojia.importer.convert import convert
    from huojia.importer.report import Report
    from huojia.importer.table import MAX_FILE_BYTES, Options, check_size

    if decimal not in (None, ".", ","):
        raise SetupError("--decimal must be . or ,")
    options = Options(_pairs(mapping or []), encoding, transpose, sheet, decimal)
    try:
        check_size(file.stat().st_size, str(file))
        with file.open("rb") as stream:
            data = stream.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise SetupError(f"cannot read {file}: {error.strerror}") from None
    report, progress = Report(), _Progress()
    products = convert(
        data, str(file), load_pack(domain), options, report, lambda: progress.show(report.rows, report.expected_rows)
    )
    try:
        _write((line for _, line in products), output, file)
    except SetupError:
        if len(report.problems) > 1:
            typer.echo("\n".join(report.problems), err=True)
        raise
    typer.echo("\n".join(report.lines()))
    counts = f"{report.products:,} product{'s' * (report.products > 1)} ({report.off_sale:,} off sale)"
    typer.echo(f"Wrote {counts} to {output}" if output else f"Read {counts}. Add -o catalog.jsonl to write them.")


def _pairs(mapping: list[str]) -> dict[str, str]:
    pairs: dict[str, str] = {}
    for pair in mapping:
        header, _, field = (part.strip() for part in pair.rpartition("="))
        if not header or not field:
            raise SetupError(f"--map {pair}: write HEADER=FIELD")
        if pairs.setdefault(header, field) != field:
            raise SetupError(f"--map names {header!r} twice")
    return pairs


def _write(lines: Iterable[bytes], output: Path | None, source: Path) -> None:
    """The output appears whole or not at all, so a server that watches it never reads half a catalogue."""
    if output is None:
        for _ in lines:
            pass
        return
    try:
        _check_output(output, source)
        target = output.resolve()
        draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
        try:
            with draft.open("wb") as stream:
                stream.writelines(lines)
                stream.flush()
                os.fsync(stream.fileno())
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise SetupError(f"cannot write {output}: {error.strerror}") from None


def _check_output(output: Path, source: Path) -> None:
    if output.exists() and output.samefile(source):
        raise SetupError(f"{output} is the file being imported; name another with -o")
    if output.exists() and not output.is_file():
        raise SetupError(f"cannot write {output}: it is not a regular file")
    if output.suffix.lower() in (".csv", ".tsv", ".xlsx", ".xls"):
        raise SetupError(f"{output}: a catalogue is JSON Lines; name it {output.stem}.jsonl")


class _Progress:
    """A line a second, which reads the same in a terminal and in a log."""

    def __init__(self) -> None:
        self._shown_at = time.monotonic()

    def show(self, rows: int, expected: int) -> None:
        if rows % 50_000 == 0 or time.monotonic() - self._shown_at >= 1:
            self._shown_at = time.monotonic()
            print(f"Read {rows:,} of about {max(rows, expected):,} rows", file=sys.stderr)
