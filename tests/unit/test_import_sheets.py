import datetime
import io
import json

import openpyxl
import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from huojia.domain.loading import load_pack
from huojia.errors import SetupError
from huojia.importer.convert import convert
from huojia.importer.report import Report
from huojia.importer.table import Options

PACK = load_pack("insurance")
HEADER = ["产品编号", "产品名称", "保险公司", "投保年龄", "销售状态"]
ROWS = [["001", "安心医疗", "青松保险", "0-60周岁", "在售"], ["002", "远行无忧", "青松保险", "最高65岁", "停售"]]
SHARED = {"companyName": "青松保险"}
EXPECTED = [
    {"prodNo": "001", "productName": "安心医疗", "minAge": 0, "maxAge": 60, "onSale": True} | SHARED,
    {"prodNo": "002", "productName": "远行无忧", "maxAge": 65, "onSale": False} | SHARED,
]


def text(*rows, delimiter=",", end="\n"):
    return "".join(delimiter.join(row) + end for row in rows).encode()


def workbook(*rows, edit=lambda sheet: None):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    edit(book.active)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def read(data, report=None, **options):
    return [json.loads(line) for _, line in convert(data, "sheet", PACK, Options(**options), report or Report())]


def records(rows):
    return [dict(zip(HEADER, row, strict=True)) for row in rows]


SAME = {
    "clean": text(HEADER, *ROWS),
    "bom and crlf": b"\xef\xbb\xbf" + text(HEADER, *ROWS, end="\r\n"),
    "semicolons": text(["sep=;"], HEADER, *ROWS, delimiter=";"),
    "tabs": text(HEADER, *ROWS, delimiter="\t"),
    "titles and blanks": text(["产品清单"], [], HEADER, ROWS[0], [""] * 5, ROWS[1]),
    "reversed columns": text(*(row[::-1] for row in (HEADER, *ROWS))),
    "other headers": text(["PROD_NO", "產品名稱*", "保险公司 Insurer", "Entry Age (years)", "状态"], *ROWS),
    "repeated header": text(HEADER, ROWS[0], HEADER, ROWS[1]),
    "keys and types": text(["prod_no", "name", "ins", "age", "st"], HEADER, ["VARCHAR(20)"] * 5, *ROWS),
    "footers": text(HEADER, *ROWS, ["合计", "2", "", "", ""], ["共2条"], ["注：以条款为准"]),
    "row numbers": text(["序号", *HEADER], ["1", *ROWS[0]], ["2", *ROWS[1]]),
    "trailing delimiters": text(HEADER, *([*row, ""] for row in ROWS)),
    "workbook": workbook([], [None, "产品清单"], *([None, *row] for row in (HEADER, *ROWS))),
    "merged cells": workbook([], HEADER, *ROWS, edit=lambda sheet: sheet.merge_cells("C3:C4")),
    "notes sheet": workbook(HEADER, *ROWS, edit=lambda sheet: sheet.parent.create_sheet("说明", 0).append(["内部"])),
    "json": json.dumps({"code": 0, "data": {"items": records(ROWS)}}, indent=1).encode(),
    "json lines": "\n".join(map(json.dumps, records(ROWS))).encode(),
    "catalogue": "\n".join(map(json.dumps, EXPECTED)).encode(),
}


@pytest.mark.parametrize("form", SAME)
def test_sheet_gives_the_same_catalogue_however_it_is_saved(form):
    assert read(SAME[form]) == EXPECTED


def two_sheets(sheet):
    other = sheet.parent.create_sheet("旧版")
    other.append(HEADER)
    other.append(ROWS[1])


def padded(sheet):
    sheet["A2"].number_format = "00000"


REFUSED = {
    "--encoding": text(HEADER, *ROWS).decode().encode("gb18030"),
    "no header row": text(*ROWS),
    "no column for the product's name": text(["产品编号", "叫法", *HEADER[2:]], *ROWS),
    "with --transpose": text(*zip(HEADER, *ROWS, strict=True)),
    "no products": text(HEADER),
    "row 3: the product number '001' is already in row 2": text(HEADER, ROWS[0], ROWS[0]),
    "row 2, column A '产品编号': prodNo is missing": text(HEADER, ["", *ROWS[0][1:]]),
    "row 2: 6 cells under a header of 5": text(HEADER, ["001", "安心", *ROWS[0][1:]]),
    "row 3: 4 cells under a header of 5": text(HEADER, ROWS[0], ROWS[1][:-1]),
    "row 2: a quote is not closed or": text(HEADER, ["001", '"安心', *ROWS[0][2:]], ROWS[1]),
    "row 2: a quote is not closed, so": text(HEADER, ["1", '"安心', *ROWS[0][2:]], ["2", '远行"', *ROWS[1][2:]]),
    "disagrees with column E '销售状态'": text([*HEADER, "销售状态"], [*ROWS[0], "停售"]),
    "a second header": text(["产品名称", "公司", "险种"], ["甲", "乙", "丙"], ["产品名称", "险种", "公司"]),
    "states a unit": text(["单位：万元"], ["产品名称", "保额"], ["甲", "50"]),
    "lost digits": workbook(HEADER, [120022611373281901, *ROWS[0][1:]]),
    "leading zeros": workbook(HEADER, [123, *ROWS[0][1:]], edit=padded),
    "turned into a date": workbook(HEADER, [*ROWS[0][:3], datetime.date(2024, 1, 18), "在售"]),
    "spreadsheet error": workbook(HEADER, [*ROWS[0][:4], "#N/A"]),
    "--sheet": workbook(HEADER, *ROWS, edit=two_sheets),
    "damaged": workbook(HEADER, *ROWS)[:900],
    "limit of 30,000,000 cells": workbook(HEADER, *ROWS, edit=lambda sheet: sheet.cell(1_000_000, 16_000, "x")),
    "limit of 16,384 columns": text(HEADER, ["x"] * 20_000),
    "at most 100,000 bytes": text(["产品名称", "描述"], ["甲", "长" * 40_000]),
    "at most 1,000,000 products": b"name\n" + b"x\n" * 1_000_100,
    "key 'name' twice": b'[{"name": "a", "name": "b"}]',
    "surrogates": b'[{"name\\ud800": "a"}]',
    "line 2: not valid JSON": b'{"name": "a"}\n{"name": \n',
}


@pytest.mark.parametrize("cause", REFUSED)
def test_sheet_that_could_be_misread_is_refused_with_the_cause(cause):
    with pytest.raises(SetupError, match=cause):
        read(REFUSED[cause])


def test_options_settle_what_the_file_leaves_open():
    assert read(REFUSED["--encoding"], encoding="gb18030") == EXPECTED
    assert read(REFUSED["no column for the product's name"], mapping={"叫法": "product_name"}) == EXPECTED
    assert read(REFUSED["--sheet"], sheet="旧版") == EXPECTED[1:]
    assert read(text(["name", "price"], ["a", "1.299"]), decimal=",")[0]["price"] == 1299


def test_products_in_columns_may_follow_several_label_columns():
    keys = ["pid", "product_name", "ins", "entry_age", "st"]
    sheet = workbook(["对比表"], *zip(keys, HEADER, ["TEXT"] * 5, *ROWS, strict=True))
    assert read(sheet, transpose=True) == EXPECTED
    with pytest.raises(SetupError, match="leave out --transpose"):
        read(SAME["clean"], transpose=True)


def test_header_on_two_rows_is_read_as_one():
    def merge(sheet):
        sheet.merge_cells("A1:A2")
        sheet.merge_cells("B1:C1")

    (product,) = read(workbook(["产品名称", "投保年龄"], [None, "最低", "最高"], ["甲", 18, 60], edit=merge))
    assert (product["minAge"], product["maxAge"]) == (18, 60)


def test_numbers_in_a_workbook_are_not_ambiguous():
    assert read(workbook(["id", "name", "price"], [1001, "a", 1.299])) == [
        {"prodNo": "1001", "productName": "a", "price": 1.299}
    ]


def test_exact_header_wins_and_no_other_column_is_lost():
    (product,) = read(text(["id", "产品编号", "产品名称", "备注", "备注", "亮点1", "亮点2"], [*"1A甲乙丙丁戊"]))
    assert product == {
        "prodNo": "A",
        "productName": "甲",
        "coreBenefits": ["丁", "戊"],
        "attributes": {"id": "1", "备注": "乙", "备注 (column E)": "丙"},
    }


def test_product_named_like_a_footer_is_kept():
    assert len(read(text(["name", "price"], ["Note 10", "5"], ["Total Care", "6"], ["Total", "11"]))) == 2


def test_derived_numbers_survive_a_new_order_and_a_new_price():
    def numbers(*rows):
        return {
            (each["productName"], each["family"]): each["prodNo"]
            for each in read(text(["name", "family", "price"], *rows))
        }

    twins = [["乙", "x", "1"], ["乙", "y", "1"]]
    before = numbers(["甲", "x", "1"], *twins)
    assert before == numbers(*twins[::-1], ["甲", "x", "2"])
    assert len(set(before.values())) == 3


def test_whatever_is_skipped_or_assumed_is_noted():
    read(text(["清单"], HEADER, [*ROWS[0][:4], ""], ["合计", "", "", "", ""]), report := Report())
    assert list(report.notes()) == [
        "Skipped before the header: row 1",
        "No sale status, so on sale: row 3",
        "Skipped as a total or a remark: row 4",
    ]


@seed(3)
@settings(max_examples=150, database=None, deadline=None)
@given(form=st.sampled_from(sorted(SAME)), at=st.floats(0, 1), cut=st.integers(0, 9), junk=st.binary(max_size=3))
def test_damaged_file_gives_products_or_one_line(form, at, cut, junk):
    start = int(at * len(data := SAME[form]))
    try:
        assert read(data[:start] + junk + data[start + cut :])
    except SetupError as error:
        assert "\n" not in str(error)


def test_the_sellers_private_columns_are_left_out_unless_asked_for():
    sheet = text([*HEADER, "佣金比例", "成本价（元）", "内部备注"], *([*row, "35%", "180", "年底清退"] for row in ROWS))
    assert read(sheet) == EXPECTED
    assert read(sheet, mapping={"内部备注": "attribute"})[0]["attributes"] == {"内部备注": "年底清退"}


def test_age_columns_that_contradict_each_other_are_one_note_in_the_report(caplog):
    rows = [[f"P{number}", f"安心{number}号", "60", "18"] for number in range(5)]

    read(text(["prodNo", "productName", "minAge", "maxAge"], *rows), report := Report())

    assert list(report.notes()) == ["minAge is above maxAge, so both are taken as unknown: P0, P1, P2 and 2 more"]
    assert not caplog.messages
