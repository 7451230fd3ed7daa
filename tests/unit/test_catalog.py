import json

import pytest

from huojia.catalog.jsonl import MAX_PRODUCT_BYTES, parse_catalog
from huojia.errors import SetupError
from huojia.v1.product_pb2 import ProductDossier

FIRST = '{"prodNo": "A", "productName": "安康医疗险"}'


def line(**fields):
    return json.dumps({"prodNo": "B", "productName": "松鹤医疗险"} | fields, ensure_ascii=False)


def read(text):
    return list(parse_catalog(text.encode(errors="surrogateescape"), "shop.jsonl"))


def test_missing_and_null_mean_unknown_while_zero_and_false_are_facts():
    [product] = read(line(price=None, deductible=0, onSale=False))

    assert product == ProductDossier(prod_no="B", product_name="松鹤医疗险", deductible=0, on_sale=False)


@pytest.mark.parametrize("form", ["{}\n{}", "\ufeff{}\r\n{}\r\n", "\n{}\n  \n\n  {}  \n\n"])
def test_byte_order_mark_line_endings_and_blank_lines_change_nothing(form):
    assert [product.prod_no for product in read(form.format(FIRST, line()))] == ["A", "B"]


def test_unicode_line_separator_in_a_text_does_not_end_the_line():
    assert read(line(description="一\u2028二"))[0].description == "一\u2028二"


def test_product_number_may_be_a_number_and_texts_are_trimmed():
    [product] = read(line(prodNo=1024, aliases=[" 小蓝盾 ", ""]))

    assert (product.prod_no, product.aliases) == ("1024", ["小蓝盾"])


def test_keys_of_the_operators_own_become_attributes():
    [product] = read(line(等待期=90, attributes={"地区": ["北京", "上海"], "备注": None}))

    assert product.attributes == {"等待期": "90", "地区": "北京, 上海"}


def test_ages_that_contradict_each_other_are_unknown_with_one_warning_for_the_file(caplog):
    products = read("\n".join(line(prodNo=f"B{number}", minAge=60, maxAge=18) for number in range(100)))

    assert not any(product.HasField("min_age") or product.HasField("max_age") for product in products)
    [warning] = caplog.messages
    assert "minAge is above maxAge" in warning and warning.endswith("B0, B1, B2, B3, B4 and 95 more")


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (line()[:-1], "not valid JSON"),
        (line(description="\udcff"), "not valid JSON"),
        ("[]", "expected a JSON object"),
        (FIRST, "prodNo 'A' is already on line 1"),
        (line(prodNo=None), "prodNo is missing"),
        (line(productName=" "), "productName is missing"),
        (line(price="三百"), 'price must be a number, not "三百"'),
        (line(price=True), "price must be a number"),
        (line(price=-1), "price is negative"),
        (line(minAge=10, maxAge=-1), "maxAge is negative"),
        (line(onSale="false"), "onSale must be true or false"),
        (line(covers="潜水"), "covers must be a list of texts"),
        (line(on_sale=False), "'on_sale' is not a field; write 'onSale'"),
        (line(**{"on sale": False}), "'on sale' is not a field; write 'onSale'"),
        (line(**{"Max-Age": 60}), "'Max-Age' is not a field; write 'maxAge'"),
        (line(description="a" * MAX_PRODUCT_BYTES), "a product may take at most"),
    ],
    ids=lambda value: value[:40],
)
def test_bad_line_is_refused_with_its_number_and_cause(bad, cause):
    with pytest.raises(SetupError) as raised:
        read(f"{FIRST}\n\n{bad}\n")

    assert str(raised.value).startswith(f"shop.jsonl, line 3: {cause}")


def test_channel_that_would_hide_its_products_from_every_request_gets_a_warning(caplog):
    read(line(channels=["app", "银行"]))

    assert "no request can name the channels ['银行']" in caplog.text


def test_json_spread_over_lines_is_pointed_to_the_importer():
    with pytest.raises(SetupError, match=r"one object a line.*huojia import"):
        read(f"[\n{FIRST}\n]")


def test_catalogue_with_no_products_is_refused():
    with pytest.raises(SetupError, match="has no products"):
        read("\n")
