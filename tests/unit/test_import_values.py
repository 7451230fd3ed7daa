import csv
import io
import math

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from huojia.domain.loading import load_pack
from huojia.errors import SetupError
from huojia.importer.cells import CellReaders
from huojia.importer.columns import Column
from huojia.importer.convert import read_products
from huojia.importer.table import Heading
from huojia.importer.vocabulary import Vocabulary

INSURANCE = load_pack("insurance")


def product(header, cell, pack=INSURANCE):
    sheet = io.StringIO()
    csv.writer(sheet).writerows([["产品名称", header], ["安心保", cell]])
    (only,) = read_products(sheet.getvalue().encode(), "sheet.csv", pack)
    return only


def known(dossier, field):
    return getattr(dossier, field) if dossier.HasField(field) else None


@pytest.mark.parametrize(
    ("cell", "ages"),
    [
        ("出生满28天-60周岁", (0, 60)),
        ("满30天至55周岁（可续保至100周岁）", (0, 55)),
        ("18-55岁，可续保至80岁", (18, 55)),
        ("18-55岁可续保至80岁", (18, 55)),
        ("18-55岁，保障至70岁", (18, 55)),
        ("最高65岁", (None, 65)),
        ("最高可投保至65岁", (None, 65)),
        ("60周岁及以下", (None, 60)),
        ("未满18周岁", (None, 17)),
        ("18周岁（含）-60周岁（不含）", (18, 59)),
        ("18岁以上", (18, None)),
        ("18+", (18, None)),
        ("最低18岁，最高60岁", (18, 60)),
        ("6-30个月", (0, 2)),
        ("18个月~6岁", (1, 6)),
        ("出生至17周岁", (0, 17)),
        ("十八至六十周岁", (18, 60)),
        ("１８－６０週歲", (18, 60)),
        ("年龄20-45周岁的成年女性", (20, 45)),
        ("30 days to 70 years", (0, 70)),
        ("不限", (0, None)),
        ("-", (None, None)),
    ],
)
def test_entry_ages_are_read_in_whole_years(cell, ages):
    read = product("投保年龄", cell)
    assert (known(read, "min_age"), known(read, "max_age")) == ages


@pytest.mark.parametrize(
    "cell",
    ["65岁", "60-18", "18-600", "1月18日", "18-Jan", "2024-01-18", "男18-55岁，女18-50岁", "最高65岁，50岁以上需体检",
     "60岁以上不可投保", "2周-60岁", "18-60周", "1-6类职业", "可续保至99岁"],
)  # fmt: skip
def test_age_that_could_be_misread_names_its_cell(cell):
    with pytest.raises(SetupError, match="row 2, column B '投保年龄'"):
        product("投保年龄", cell)


@pytest.mark.parametrize(("cell", "oldest"), [("在校学生", None), ("18-60岁（女性18-55岁）", 60)])
def test_age_terms_that_no_field_holds_are_kept(cell, oldest):
    read = product("投保年龄", cell)
    assert (known(read, "max_age"), dict(read.attributes)) == (oldest, {"投保年龄": cell})


@pytest.mark.parametrize(
    ("header", "cell", "field", "value"),
    [
        ("最小投保年龄（天）", "28", "min_age", 0),
        ("最小投保年龄", "0.08", "min_age", 0),
        ("最高投保年龄", "60周岁", "max_age", 60),
        ("保费", "174元/起", "price", 174),
        ("保费", "¥1,299.00", "price", 1299),
        ("保费", "1，299元", "price", 1299),
        ("保费", "1.299,00", "price", 1299),
        ("保费", "1 299,5 €", "price", 1299.5),
        ("保费", "100-300元/年", "price", 100),
        ("保费", "300元（30岁，有社保）", "price", 300),
        ("保费", "12.9元/月", "price", 154.8),
        ("保费", "13元（按月）", "price", 156),
        ("保费（元/月）", "13", "price", 156),
        ("月缴保费", "13", "price", 156),
        ("保费", "免费", "price", 0),
        ("保费区间", "100~300", "price", 100),
        ("价格(分)", "1990", "price", 19.9),
        ("保额", "50万", "cover_amount", 500_000),
        ("保额", "五十万元", "cover_amount", 500_000),
        ("保额", "1万5", "cover_amount", 15_000),
        ("保额", "最高1.125万", "cover_amount", 11_250),
        ("保额", "10/20/50万", "cover_amount", 500_000),
        ("保额(/万元）", "400", "cover_amount", 4_000_000),
        ("保额/万元", "50万", "cover_amount", 500_000),
        ("保额（单位：万元）", "5000元", "cover_amount", 5000),
        ("免赔额", "5000-1万", "deductible", 5000),
        ("免赔额", "1-2万", "deductible", 10_000),
        ("免赔额", "无", "deductible", 0),
        ("销量", "1.2万+", "popularity", 12_000),
        ("优先级", "-2", "priority", -2),
        ("销售状态", "已下架", "on_sale", False),
        ("On Sale", "TRUE", "on_sale", True),
        ("是否停售", "是", "on_sale", False),
        ("是否停售", "否", "on_sale", True),
    ],
)
def test_values_are_read_as_people_write_them(header, cell, field, value):
    assert known(product(header, cell), field) == value


@pytest.mark.parametrize(
    "cell", ["按年龄", "首月1元，次月起13元", "2元/天", "最高500元", "1元（首月）", "300元/30年", "90元/2人"]
)
def test_price_that_is_no_lowest_price_stays_text(cell):
    read = product("保费", cell)
    assert (known(read, "price"), read.price_range_text) == (None, cell)


def test_instalment_is_not_a_shops_price():
    assert known(product("售价", "99元/月", load_pack("retail")), "price") is None


def test_price_keeps_its_wording_and_currency():
    read = product("保费", "HK$ 88起")
    assert (read.price, read.currency, read.price_range_text) == (88, "HKD", "HK$ 88起")


def test_cover_in_another_currency_is_not_compared():
    read = product("保额", "3万欧元")
    assert (known(read, "cover_amount"), read.coverage_summary) == (None, "3万欧元")


@pytest.mark.parametrize(
    ("header", "cell", "cause"),
    [
        ("保费", "1.299", "--decimal"),
        ("保费", "1.2.3", "well-formed"),
        ("保额（以万元计）", "5", "has no unit"),
        ("保费", "-5", "negative"),
        ("保费", "#REF!", "spreadsheet error"),
        ("销售状态", "审核中", "not a known sale status"),
        ("售卖情形", "停售", "--map HEADER=onSale"),
        ("产品编号", "1.2E+17", "lost digits"),
        ("产品编号", "1001.0", "rewritten as a number"),
        ("更新时间", "01/02/2024", "year first"),
    ],
)
def test_unreadable_cell_is_refused_with_its_cause(header, cell, cause):
    with pytest.raises(SetupError, match=f"row 2, column B.*{cause}"):
        product(header, cell)


@pytest.mark.parametrize(("cell", "number"), [("00123", "00123"), ('="007"', "007"), ("'007", "007"), ("1E5", "1E5")])
def test_product_numbers_stay_text(cell, number):
    assert product("产品编号", cell).prod_no == number


@pytest.mark.parametrize("cell", ["2024/3/1", "2024年3月1日", "20240301", "2024-03-01 00:00:00"])
def test_dates_become_iso(cell):
    assert product("更新时间", cell).updated_at == "2024-03-01"


@pytest.mark.parametrize(
    ("header", "field", "cell", "items"),
    [
        ("亮点", "core_benefits", "报销1,000元,0免赔、绿通", ["报销1,000元", "0免赔", "绿通"]),
        ("亮点", "core_benefits", "保至60、70岁；可加保", ["保至60、70岁", "可加保"]),
        ("除外责任", "excludes", "潜水（深潜、洞潜）；攀岩，滑雪", ["潜水（深潜、洞潜）", "攀岩", "滑雪"]),
        ("风险提示", "risk_notes", "不承保潜水、攀岩", ["不承保潜水、攀岩"]),
        ("别名", "aliases", '["甲,乙", "丙"]', ["甲,乙", "丙"]),
        ("渠道", "channels", "全部", []),
    ],
)
def test_lists_are_split_between_items_only(header, field, cell, items):
    assert list(getattr(product(header, cell), field)) == items


READERS = CellReaders(Vocabulary(INSURANCE), None, 0)
WORDS = [word for words in INSURANCE.values.values() for word in words]
PIECES = st.sampled_from(WORDS) | st.sampled_from([*"0159.,-()（）[ 万岁²٣", "e+99", "9" * 40]) | st.text(max_size=2)


@pytest.mark.parametrize(
    "target", ["price", "coverAmount", "ageRange", "minAge", "popularity", "updatedAt", "covers", "prodNo", "currency"]
)
@seed(1)
@settings(max_examples=150, database=None, deadline=2000)
@given(cell=st.lists(PIECES, min_size=1, max_size=8).map("".join), repeats=st.sampled_from([1, 1, 1, 20, 2000]))
def test_any_cell_gives_finite_values_or_a_reason(target, cell, repeats):
    read = READERS.reader(Column(Heading("column A", [target]), target, target, 0))
    try:
        fields = read(cell * repeats)
    except ValueError as error:
        assert str(error).startswith(("is ", "may ", "was ", "has ", "ends "))
    else:
        assert all(math.isfinite(value) for value in fields.values() if isinstance(value, float))


@seed(2)
@settings(max_examples=100, database=None, deadline=None)
@given(cents=st.integers(0, 10**11), marks=st.sampled_from([",.", ".,", " ,", "'."]))
def test_grouped_price_is_read_back_exactly(cents, marks):
    written = f"{cents / 100:,.2f}".translate(str.maketrans(",.", marks))
    assert product("保费", written).price == cents / 100
