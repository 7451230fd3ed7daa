from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from huojia.catalog.jsonl import parse_catalog
from huojia.errors import SetupError
from huojia.importer.table import MAX_FILE_BYTES
from huojia_cli.import_command import import_catalog

app = typer.Typer()
app.command()(import_catalog)


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.fixture
def sheet(tmp_path):
    path = tmp_path / "sheet.csv"
    path.write_text("产品编号,叫法,保费,等待期\n001,安心医疗,174元/起,30天\n002,远行无忧,,\n", encoding="utf-8")
    return path


def test_import_writes_a_catalogue_and_reports_mapping_and_fill(sheet, tmp_path):
    result = run(sheet, "-o", output := tmp_path / "catalog.jsonl", "--map", "叫法=productName")
    products = list(parse_catalog(output.read_bytes(), "catalog"))
    assert [(each.prod_no, each.price) for each in products] == [("001", 174), ("002", 0)]
    words = " ".join(result.stdout.split())
    for part in "叫法 -> productName", "attributes: 等待期", "price 1 50%", "Wrote 2 products":
        assert part in words


def test_example_sheet_imports_with_nothing_to_note(tmp_path):
    result = run(Path(__file__).parents[2] / "examples/products.csv", "-o", tmp_path / "catalog.jsonl")
    assert "Wrote 8 products (1 off sale)" in result.stdout and "Notes" not in result.stdout


def test_failed_import_leaves_the_old_catalogue_and_no_other_file(sheet, tmp_path):
    (output := tmp_path / "catalog.jsonl").write_text("old")
    sheet.write_text("name,price\na,1\nb,-1\nc,-2\n")
    with pytest.raises(SetupError, match=r"row 3, column B 'price'.*and 1 more"):
        run(sheet, "-o", output)
    assert (output.read_text(), set(tmp_path.iterdir())) == ("old", {sheet, output})


def test_output_may_not_be_the_input_under_any_name(sheet, tmp_path):
    (link := tmp_path / "link.jsonl").symlink_to(sheet)
    with pytest.raises(SetupError, match="is the file being imported"):
        run(sheet, "-o", link)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--map", "叫法"], "HEADER=FIELD"),
        (["--map", "叫法=nam"], "no such field"),
        (["--map", "叫法=productName", "--map", "价钱=price"], "no header '价钱'"),
        (["--encoding", "klingon"], "no such encoding"),
        (["--decimal", ";"], "--decimal"),
        (["--sheet", "a"], "for workbooks"),
    ],
)
def test_mistaken_option_is_named(sheet, options, cause):
    with pytest.raises(SetupError, match=cause):
        run(sheet, *options)


def test_file_over_the_limit_is_refused(sheet):
    with sheet.open("wb") as stream:
        stream.truncate(MAX_FILE_BYTES + 1)
    with pytest.raises(SetupError, match="limit of 256 MiB"):
        run(sheet)


def test_long_import_shows_progress(sheet):
    sheet.write_text("id,name\n" + "".join(f"{number},a\n" for number in range(50_000)))
    assert "Read 50,000 of about 50,000 rows" in run(sheet).stderr
