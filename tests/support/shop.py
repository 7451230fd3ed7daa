"""A catalogue small enough to read, and two messages for each path that mean the same."""

from dataclasses import dataclass

import pytest


def product(prod_no, name, product_type="医疗险", **fields):
    return {"prodNo": prod_no, "productName": name, "productType": product_type, "companyName": "青禾人寿"} | fields


PRODUCTS = [
    product("ankang", "安康长期医疗", aliases=["小蓝盾"], price=300, minAge=0, maxAge=60),
    product("ankang-plus", "安康长期医疗尊享版", price=900, minAge=0, maxAge=60, priority=100, popularity=100),
    product("songhe", "松鹤老年医疗险", price=1200, minAge=50, maxAge=80, acceptsConditions=["高血压"]),
    product("yinxing", "银杏住院医疗险", price=800, minAge=0, maxAge=80, declinesConditions=["高血压"]),
    product("wanqing", "晚晴医疗险", price=700, minAge=50, maxAge=80, priority=50),
    product("douya", "豆芽少儿医疗险", price=200, minAge=0, maxAge=17, declinesConditions=["高血压"]),
    product("panshi", "磐石e生重疾险", "重疾险", companyName="远山保险", price=4000, minAge=18, maxAge=55),
    product("haitun", "海豚旅行险", "旅行险", destinations=["日本", "泰国"], covers=["潜水"]),
    product("xinge", "信鸽旅行险", "旅行险", destinations=["日本"], excludes=["潜水"]),
    product("luotuo", "骆驼旅行险", "旅行险", excludedDestinations=["日本"]),
    product("dengta", "灯塔定期寿险", "寿险", onSale=False),
    product("yuanding", "园丁年金险", "年金险", channels=["bank"]),
    *(product(f"feiyan-{n}", f"飞燕意外险（计划{n}）", "意外险", family="飞燕", priority=9) for n in range(1, 8)),
    product("xiaoniu", "小牛意外险", "意外险"),
    product("qingsong", "青松意外险", "意外险"),
]


@dataclass(frozen=True)
class Path:
    source: str
    opening_event: str
    message: str
    paraphrase: str
    another_need: str


FAST = Path("fast_tool", "tool:started", "500元以内的医疗险", "医疗险，五百块以下", "1000元以内的医疗险")
DEEP = Path(
    "deep_graph",
    "subgraph:started",
    "我爸68岁有高血压，想买医疗险和重疾险",
    "给68岁患高血压的父亲找重疾险和医疗保险",
    "我爸68岁没有高血压，想买医疗险和重疾险",
)
on_both_paths = pytest.mark.parametrize("path", [FAST, DEEP], ids=lambda path: path.source)
