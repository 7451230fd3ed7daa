import pytest

from huojia.v1.product_pb2 import ProductDossier
from product_search.conditions import conditions_of
from product_search.index.facts import FactReader
from product_search.index.table import Table


@pytest.fixture(scope="module")
def verdict(parse, insurance):
    """What the one condition in a message makes of a dossier with these fields."""
    facts = FactReader(insurance)

    def verdict(text, **fields):
        need = parse(f"{text}，医疗险")
        (condition,) = conditions_of(need, need.wants[0], insurance)
        found = condition.check(Table([facts.of(ProductDossier(**fields))]), insurance)
        assert not found.passed & found.failed
        return "pass" if found.passed else "fail" if found.failed else "unknown"

    return verdict


@pytest.mark.parametrize(
    ("text", "youngest", "oldest", "expected"),
    [
        ("60岁", 18, 60, "pass"),
        ("61岁", 18, 60, "fail"),
        ("18岁", 18, 60, "pass"),
        ("17岁", 18, 60, "fail"),
        ("61岁", None, 60, "fail"),
        ("30岁", None, 60, "unknown"),
        ("30岁", 18, None, "unknown"),
        ("0岁", 0, 17, "pass"),
        ("0岁", 0.08, 17, "unknown"),
        ("0岁", 1, 17, "fail"),
        ("宝宝6个月", 0.08, 17, "pass"),
        ("宝宝6个月", 0.5, 17, "pass"),
        ("宝宝2个月", 0.5, 17, "fail"),
        ("未满18岁", 0.08, 17, "pass"),
        ("未满18岁", 16, 60, "unknown"),
        ("未满18岁", 18, 60, "fail"),
        ("3岁以下", 0.08, 17, "pass"),
        ("60岁以上", 50, 80, "pass"),
        ("60岁以上", 0, 60, "unknown"),
        ("60岁以上", 0, 59, "fail"),
        ("给孩子买", 3, 12, "pass"),
        ("给孩子买", 50, 80, "fail"),
    ],
)
def test_age_is_judged_against_the_limits_that_are_known(verdict, text, youngest, oldest, expected):
    assert verdict(text, min_age=youngest, max_age=oldest) == expected


@pytest.mark.parametrize(
    ("text", "price", "currency", "expected"),
    [
        ("500元以内", 500, "", "pass"),
        ("500元以内", 501, "CNY", "fail"),
        ("500元以内", None, "", "unknown"),
        ("500元以内", 400, "USD", "unknown"),
        ("100美元以内", 80, "usd", "pass"),
        ("100美元以内", 259, "CNY", "unknown"),
        ("100美元以内", 259, "", "unknown"),
        ("500人民币以内", 400, "", "pass"),
        ("每月50元以内", 600, "", "pass"),
        ("每月50元以内", 601, "", "fail"),
    ],
)
def test_budget_is_compared_in_one_currency_and_period(verdict, text, price, currency, expected):
    assert verdict(text, price=price, currency=currency) == expected


@pytest.mark.parametrize(("company", "expected"), [("平安健康", "fail"), ("青禾人寿", "pass"), ("", "unknown")])
def test_unwanted_company_is_unknown_where_the_dossier_names_none(verdict, company, expected):
    assert verdict("不要平安的", company_name=company) == expected
