import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from opencc import OpenCC

from huojia.v1 import need_pb2
from product_search.recall.cache import signature


def people(need):
    """Each want as "role age conditions: types", with ! before what is denied."""

    def describe(want):
        person = want.person
        low = person.min_age if person.HasField("min_age") else ""
        high = person.max_age if person.HasField("max_age") else ""
        age = f"{low}" if low == high else f"{low}-{high}"
        return f"{' '.join(filter(None, [person.role, age, *terms(person)]))}: {' '.join([*want.types, *terms(want)])}"

    return [describe(want).strip() for want in need.wants]


def terms(holder):
    return ["!" * term.negated + term.value for term in holder.terms]


def limits(need):
    return [
        (each.measure, each.min if each.HasField("min") else None, each.max if each.HasField("max") else None)
        for each in need.limits
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("我爸68岁有高血压，想给他和5岁的女儿都配点保险", ["爸爸 68 高血压:", "女儿 5:"]),
        ("外婆今年七十三了，看看意外险", ["外婆 73: 意外险"]),
        ("我31，我妈59，帮她挑个防癌险", ["妈妈 59: 防癌险"]),
        ("媳妇33我36，给岳父买医疗险，他66", ["岳父 66: 医疗险"]),
        ("我爸有糖尿病，这回是给我自己买寿险，我34", ["34: 寿险"]),
        ("给爸爸买防癌险，给孩子买重疾险", ["爸爸: 防癌险", "孩子: 重疾险"]),
        ("给爸爸买防癌险，我自己买寿险", ["爸爸: 防癌险", ": 寿险"]),
        ("我和老婆都是32岁，要定寿", ["32: 定期寿险", "妻子 32: 定期寿险"]),
        ("两个孩子，一个3岁一个8岁，买医疗险", ["孩子 3: 医疗险", "孩子 8: 医疗险"]),
        ("儿子6岁女儿2岁，意外险", ["儿子 6: 意外险", "女儿 2: 意外险"]),
        ("我4岁的儿子能买什么医疗险", ["儿子 4: 医疗险"]),
        ("有高血压的妈妈和健康的儿子买医疗险", ["妈妈 高血压: 医疗险", "儿子: 医疗险"]),
        ("体重65公斤，41岁，寿险", ["41: 寿险"]),
        ("儿子6岁，这回给孩子爷爷买意外险，他70", ["爷爷 70: 意外险"]),
        ("需不需要买意外险，哪款好", [": 意外险"]),
        ("给柴犬买个生病能报的保险", [": 宠物险"]),
        ("老公天天开货车，有辆面包车，给他买意外险", ["丈夫 货车司机: 意外险"]),
        ("娃九个月大，要医疗险", ["孩子 0: 医疗险"]),
        ("爷爷八十多了，意外险", ["爷爷 80-89: 意外险"]),
        ("我妈1米62，55公斤，71岁，看看意外险", ["妈妈 71: 意外险"]),
        ("不是给我买的，我27，给我71岁的爷爷看看意外险", ["爷爷 71: 意外险"]),
        ("寿险买过了不用再推，给3岁儿子补个医疗险", ["儿子 3: 医疗险"]),
        ("60岁以上的医疗险", ["60-: 医疗险"]),
        ("未满18岁的意外险", ["-17: 意外险"]),
        ("我是个29岁的女生，想买重疾", ["女性 29: 重疾险"]),
        ("送了8年外卖，今年四十一，想买意外险", ["41: 意外险"]),
        ("给全家买保险", ["成人:", "孩子:", "老人:"]),
        ("没有糖尿病也没乙肝，就是血压高，55岁，医疗险", ["55 !糖尿病 !乙肝 高血压: 医疗险"]),
        ("怕得癌症，买什么保险", [": 癌症"]),
        ("得过癌症，买什么保险", ["癌症:"]),
        ("我妈50岁退休，现在63岁，看看医疗险", ["妈妈 63 退休: 医疗险"]),
        ("今年44，想55岁开始领养老金，推荐一下", ["44: 养老险"]),
        ("外公74岁，血压140/90，看看医疗险", ["外公 74 高血压: 医疗险"]),
        ("女儿两岁零五个月，看看医疗险", ["女儿 2: 医疗险"]),
        ("怀孕五个月，给自己和宝宝买医疗险", ["怀孕: 医疗险", "宝宝: 医疗险"]),
        ("大宝7岁，这次给3岁的二宝买重疾", ["二宝 3: 重疾险"]),
        ("爸爸有哮喘妈妈有乙肝买医疗险", ["爸爸 哮喘: 医疗险", "妈妈 乙肝: 医疗险"]),
        ("我有寿险，想买医疗险", [": 医疗险"]),
        ("奶奶年过七旬，看看意外险", ["奶奶 70: 意外险"]),
        ("我爸不是61岁，是71岁，看看意外险", ["爸爸 71: 意外险"]),
        ("我妈64岁，想买能续到90岁的医疗险", ["妈妈 64: 医疗险"]),
        ("我33岁，想买能续到90岁的医疗险", ["33: 医疗险"]),
        ("给75岁的外公外婆买意外险", ["外公 75: 意外险", "外婆 75: 意外险"]),
        ("岳父71岳母66，岳母想买医疗险", ["岳母 66: 医疗险"]),
        ("岳父71岳母66，岳父和岳母想买医疗险", ["岳父 71: 医疗险", "岳母 66: 医疗险"]),
        ("我妈62岁糖尿病，我爸65岁，想给他俩买医疗险", ["妈妈 62 糖尿病: 医疗险", "爸爸 65: 医疗险"]),
        ("给我妈62岁和我爸65岁买医疗险，我妈有糖尿病", ["妈妈 62 糖尿病: 医疗险", "爸爸 65: 医疗险"]),
        ("给爸爸买医疗险，妈妈也要", ["爸爸: 医疗险", "妈妈: 医疗险"]),
        ("我爸要买医疗险，我妈有哮喘，她也想买", ["爸爸: 医疗险", "妈妈 哮喘: 医疗险"]),
        ("朋友介绍的，今年62岁，有糖尿病，我想买医疗险", ["62 糖尿病: 医疗险"]),
        ("家父陸拾陸歲，看看意外險", ["爸爸 66: 意外险"]),
        ("贷款八十多万，看看寿险", [": 寿险"]),
        ("儿子住了五天院，他4岁，买医疗险", ["儿子 4: 医疗险"]),
        ("肺癌胃癌这方面的保险", [": 肺癌 胃癌"]),
        ("去泰国玩，不潜水，买旅游险", [": 旅游险 泰国 !潜水"]),
        (
            "全家去日本，我38，老婆36，孩子7岁，买旅游险",
            ["38: 旅游险 日本", "妻子 36: 旅游险 日本", "孩子 7: 旅游险 日本"],
        ),
        ("我也想给孩子买个重疾险", ["孩子: 重疾险"]),
        ("一家三口买保险，我和老婆都30岁", ["孩子:", "30:", "妻子 30:"]),
        ("I want to cover my mother who has cancer", ["妈妈 癌症:"]),
        ("朋友推荐的，他50岁有高血压，我也想买医疗险", [": 医疗险"]),
        ("宝宝6月大，买医疗险", ["宝宝 0: 医疗险"]),
        ("医疗险，只要保证续保都可以", [": 医疗险 保证续保"]),
        ("term life for a non-smoker", ["!吸烟: 定期寿险"]),
        ("我是一个妈妈，今年36，怕拖累孩子，想买重疾险", ["36: 重疾险"]),
        ("我30岁，想买个身故能赔给父母的寿险", ["30: 寿险"]),
        ("我姐40让我问问奶奶82岁能买的意外险", ["奶奶 82: 意外险"]),
        ("孙女3岁，当爷爷的想买份医疗险", ["孙女 3: 医疗险"]),
        ("以前不信保险现在想买个寿险", [": 寿险"]),
        ("打算先把自己的寿险买了", [": 寿险"]),
        ("有人老跟我推年金险其实我只想要意外险", [": 意外险"]),
        ("我妈60岁推荐个医疗险", ["妈妈 60: 医疗险"]),
        ("孩子5岁让我操心，买医疗险", ["孩子 5: 医疗险"]),
        ("我妈让我买医疗险，她今年60岁", ["妈妈 60: 医疗险"]),
        ("需要宝宝的医疗险", ["宝宝: 医疗险"]),
        ("推荐下医疗险，我还想买意外险", [": 医疗险 意外险"]),
        ("想把爸妈的医疗险配齐了", ["父母: 医疗险"]),
        ("不是很想买寿险，推荐意外险", [": 意外险"]),
        ("老两口去日本探望女儿，买旅游险", ["父母: 旅游险 日本"]),
        ("我38岁生的她，女儿现在4岁，买医疗险", ["女儿 4: 医疗险"]),
        ("我妈患癌，买什么保险", ["妈妈 癌症:"]),
        ("家族里有癌症，想买重疾", ["癌症家族史: 重疾险"]),
        ("儿子4岁，担心住院和白血病，买什么保险", ["儿子 4: 住院 白血病"]),
        ("重疾险太贵，我妈66，想看看防癌险", ["妈妈 66: 防癌险"]),
        ("想买重疾险，再看看防癌险", [": 重疾险 防癌险"]),
        ("不是要寿险，是意外险", [": 意外险"]),
        ("要能保一辈子的寿险", [": 终身寿险"]),
        ("寿险和保终身的重疾", [": 寿险 重疾险 终身"]),
        ("去加拿大念书买什么保险", [": 加拿大 留学"]),
        ("去北海道滑雪的保险", [": 日本 滑雪"]),
        ("Medical insurance for my 68-year-old father with hypertension", ["爸爸 68 高血压: 医疗险"]),
    ],
)
def test_ages_illnesses_and_types_belong_to_the_right_person(parse, text, expected):
    assert people(parse(text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("预算两千五的重疾险", [("price", None, 2500)]),
        ("重疾险1万5以内", [("price", None, 15000)]),
        ("重疾险预算1.5w", [("price", None, 15000)]),
        ("医疗险，两三千块", [("price", None, 3000)]),
        ("医疗险 预算１，２００", [("price", None, 1200)]),
        ("500元以内的", [("price", None, 500)]),
        ("保费800以上的医疗险", [("price", 800, None)]),
        ("保额50万的重疾险，预算6000", [("cover_amount", 500_000, None), ("price", None, 6000)]),
        ("30万保额的寿险", [("cover_amount", 300_000, None)]),
        ("免赔1万的医疗险", [("deductible", None, 10_000)]),
        ("月薪8000买什么保险", [("income", None, 8000)]),
        ("保额三十多万的重疾险", [("cover_amount", 300_000, None)]),
        ("不要500元以上的医疗险", [("price", None, 500)]),
        ("医疗险，500以上的就算了", [("price", None, 500)]),
        ("医疗险，800以上的不要", [("price", None, 800)]),
        ("medical insurance not above 500 yuan", [("price", None, 500)]),
        ("不要保额低于100万的医疗险", [("cover_amount", 1_000_000, None)]),
        ("医疗险预算不要低于500", [("price", 500, None)]),
        ("医疗险青禾不要预算500以内", [("price", None, 500)]),
        ("医疗险500以内的不要青禾", [("price", None, 500)]),
        ("医疗险3000以内都没问题", [("price", None, 3000)]),
        ("医疗险300块人民币以上", [("price", 300, None)]),
        ("房贷还有150万，看看寿险", [("debt", None, 1_500_000)]),
        ("上次住院花了六千，想买医疗险", [("spent", None, 6000)]),
        ("有房贷需要200万寿险", [("cover_amount", 2_000_000, None)]),
        ("医疗险500以内的不行吗", [("price", None, 500)]),
        ("重疾险，3000到5000之间的", [("price", None, 5000)]),
        ("百万医疗", []),
        ("万一得了三高怎么买医疗险", []),
        ("三者险", []),
    ],
)
def test_only_budgets_are_read_as_budgets(parse, text, expected):
    assert limits(parse(text)) == expected


@pytest.mark.parametrize("text", ["给孩子买医疗险，一个月200", "孩子的医疗险一个月最多200块"])
def test_one_month_beside_an_amount_is_its_period_and_not_an_age(parse, text):
    need = parse(text)
    assert people(need) == ["孩子: 医疗险"]
    assert [(limit.max, limit.period) for limit in need.limits] == [(200, "monthly")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("不要青禾的，要棠川的寿险", ["!青禾", "棠川"]),
        ("除了青禾人寿还有哪些寿险", ["!青禾"]),
        ("寿险，青禾以外的", ["!青禾"]),
        ("青禾的已经买过了，再看看重疾", ["!青禾"]),
        ("不考虑年金和寿险，想买重疾", ["!年金险", "!寿险"]),
        ("寿险不考虑，看看医疗", ["!寿险"]),
        ("被青禾拒赔过，不想再买他家的，看看医疗险", ["!青禾"]),
        ("不要轻症的终身重疾", ["!轻症"]),
        ("年金险不买，青禾的也不要，看看寿险", ["!青禾", "!年金险"]),
        ("除了青禾别的都不看，寿险", ["青禾"]),
        ("除了青禾，别的都不考虑，寿险", ["青禾"]),
        ("除了青禾以外的寿险", ["!青禾"]),
        ("除了青禾也不要棠川，寿险", ["!青禾", "!棠川"]),
        ("想买青禾的寿险，别的不考虑", ["青禾"]),
        ("重疾险，分红的、返还的都不要", ["!分红险", "!返还"]),
        ("同事推荐青禾，我想看棠川的寿险", ["棠川"]),
        ("有没有青禾的寿险", ["青禾"]),
        ("life insurance not from Ping An", ["!平安"]),
        ("寿险，不要青禾的其他也行", ["!青禾"]),
        ("医疗险青禾不要预算500以内", ["!青禾"]),
        ("青禾的没问题，看看寿险", ["青禾"]),
        ("青禾的寿险有人买过吗", ["青禾"]),
        ("没有医疗险，想买一份", []),
    ],
)
def test_negation_reaches_what_it_is_about_and_no_further(parse, text, expected):
    assert terms(parse(text)) == expected


@pytest.mark.parametrize(
    ("text", "ask", "is_complex"),
    [
        ("好医保长期医疗", "LOOKUP", False),
        ("百万医疗险", "SEARCH", False),
        ("给爸妈买医疗险", "SEARCH", False),
        ("儿童重疾险", "SEARCH", False),
        ("经常骑电动车买什么意外险", "SEARCH", False),
        ("孩子重疾险怎么选", "SEARCH", False),
        ("给全家买保险", "SEARCH", True),
        ("预算不高，想把大人孩子的保障都配一下", "SEARCH", True),
        ("经常出国、滑雪、潜水，买什么保险更合适", "SEARCH", True),
        ("我有高血压，还想买医疗险和重疾险", "SEARCH", True),
        ("推荐一个保险", "SEARCH", True),
        ("可不可以给房子买保险", "SEARCH", False),
        ("哮喘能不能买医疗险", "SEARCH", False),
        ("奶奶的意外险挑哪一种", "SEARCH", False),
        ("医疗险报销哪些", "QUESTION", False),
        ("保险箱买哪种", "OFF_TOPIC", False),
        ("好医保和百万医疗有什么区别", "COMPARE", False),
        ("好医保长期医疗能保证续保吗", "QUESTION", False),
        ("什么是等待期", "QUESTION", False),
        ("住院花了两万，保险公司拒赔了怎么办", "SERVICE", False),
        ("这款和百万医疗有什么区别", "UNCLEAR", False),
        ("第一款多少钱", "UNCLEAR", False),
        ("上回理赔拖了半年，这次想买个别的意外险", "SEARCH", False),
        ("有没有人退过保险", "QUESTION", False),
        ("去泰国潜水", "SEARCH", False),
        ("北京到上海的火车", "OFF_TOPIC", False),
        ("泰康有多远", "OFF_TOPIC", False),
        ("有没有钢琴保险", "LOOKUP", False),
        ("有什么入门保险推荐", "SEARCH", True),
        ("什么是免赔额", "QUESTION", False),
        ("自驾去西藏，要保高原反应的", "SEARCH", False),
        ("去法国玩12天，要办申根签证", "SEARCH", False),
        ("我想退保重疾险", "SERVICE", False),
        ("有没有必要买重疾险", "QUESTION", False),
        ("我买了平安医疗险，等待期多久", "QUESTION", False),
        ("给宝宝准备什么保险", "SEARCH", True),
        ("定期寿险跟终身寿险差在哪", "COMPARE", False),
        ("哮喘买什么药", "OFF_TOPIC", False),
        ("打算买房子", "OFF_TOPIC", False),
        ("明天天气怎么样", "OFF_TOPIC", False),
    ],
)
def test_messages_are_routed(parse, text, ask, is_complex):
    need = parse(text)
    assert (need_pb2.Ask.Name(need.ask), need.complex) == (f"ASK_{ask}", is_complex)


FATHER = "我爸68岁有高血压，想买医疗险，预算2000"


@pytest.mark.parametrize(
    ("before", "text", "expected", "budget"),
    [
        (FATHER, "他今年72了", ["爸爸 72 高血压: 医疗险"], 2000),
        (FATHER, "预算改成3000", ["爸爸 68 高血压: 医疗险"], 3000),
        (FATHER, "不限预算", ["爸爸 68 高血压: 医疗险"], None),
        (FATHER, "还有糖尿病", ["爸爸 68 高血压 糖尿病: 医疗险"], 2000),
        (FATHER, "其实他没有高血压", ["爸爸 68 !高血压: 医疗险"], 2000),
        (FATHER, "那意外险呢", ["爸爸 68 高血压: 意外险"], 2000),
        (FATHER, "那孩子呢", ["孩子: 医疗险"], None),
        (FATHER, "给我爸买份旅游险", ["爸爸 68 高血压: 旅游险"], None),
        (FATHER, "儿童重疾险", ["孩子: 重疾险"], None),
        (FATHER, "去泰国潜水买什么保险好呢", [": 泰国 潜水"], None),
        (FATHER, "我妈60岁，想给她也买个意外险", ["妈妈 60: 意外险"], None),
        ("给我妈买医疗险", "她今年72了", ["妈妈 72: 医疗险"], None),
        ("给68岁的爸爸和5岁的女儿买保险", "她今年72了", ["爸爸 72:", "女儿 5:"], None),
        ("给68岁的爸爸和5岁的女儿买保险", "她6岁了", ["爸爸 68:", "女儿 6:"], None),
        ("推荐一个保险", "35", ["35:"], None),
        ("推荐一个保险", "5000", [":"], 5000),
        ("推荐一个保险", "程序员", ["程序员:"], None),
        ("我是程序员，想买意外险", "说错了，我是电工", ["电工: 意外险"], None),
        ("我是程序员，想买意外险", "周末也送外卖", ["程序员 外卖员: 意外险"], None),
        (FATHER, "重新开始，给我爸买意外险", ["爸爸: 意外险"], None),
        (FATHER, "他明年要重新开始工作，预算900", ["爸爸 68 高血压: 医疗险"], 900),
        (FATHER, "推荐一个", ["爸爸 68 高血压: 医疗险"], 2000),
        (FATHER, "价格300以内，预算再少都行", ["爸爸 68 高血压: 医疗险"], 300),
        ("滑雪保险", "还会潜水", [": 滑雪 潜水"], None),
        ("去日本的旅游险", "还有泰国", [": 旅游险 日本 泰国"], None),
        ("去泰国潜水的旅游险", "不潜水了", [": 旅游险 泰国 !潜水"], None),
        ("去日本的旅游险", "两个大人一个6岁小孩", ["成人: 旅游险 日本", "孩子 6: 旅游险 日本"], None),
        ("给爸爸和女儿买医疗险", "不给爸爸买了", ["女儿: 医疗险"], None),
        ("给爸爸和女儿买医疗险", "女儿的再多看几个", ["女儿: 医疗险"], None),
        ("0免赔的医疗险", "不用0免赔也行", [": 医疗险"], None),
        ("好医保长期医疗我爸70岁能买吗", "那他能买什么", ["爸爸 70: 医疗险"], None),
        ("好医保长期医疗", "300以内的", [": 医疗险"], 300),
        (FATHER, "他买不了的话防癌险呢", ["爸爸 68 高血压: 防癌险"], 2000),
        (FATHER, "再看看意外险", ["爸爸 68 高血压: 意外险"], 2000),
        (FATHER, "还是看意外险吧", ["爸爸 68 高血压: 意外险"], 2000),
        ("我是电工，45岁，买意外险", "也给老婆买一份", ["45 电工: 意外险", "妻子: 意外险"], None),
        ("65岁买意外险", "其实是给我爸买的", ["爸爸 65: 意外险"], None),
        ("女儿3岁，有没有能报门诊的", "那重疾险呢", ["女儿 3: 重疾险"], None),
        ("去日本的旅游险", "10天", [": 旅游险 日本"], None),
        (FATHER, "那就800吧", ["爸爸 68 高血压: 医疗险"], 800),
        (FATHER, "医疗险要0免赔的", ["爸爸 68 高血压: 医疗险 0免赔"], 2000),
        (FATHER, "帮我清空条件，预算500", [":"], 500),
        ("5岁重疾险", "对了，是给女儿买的", ["女儿 5: 重疾险"], None),
        ("两个大人一个小孩的旅游险", "小孩6岁，我们都是35", ["成人 35: 旅游险", "孩子 6: 旅游险"], None),
        ("儿子10岁有哮喘，买医疗险", "说错了，儿子没病", ["儿子 10 身体健康: 医疗险"], None),
        ("有牙科保险吗", "那门诊险呢", [": 门诊"], None),
        ("去日本滑雪买什么保险", "那重疾险呢", [": 重疾险"], None),
        ("我35岁有糖尿病，买医疗险", "那老婆能买什么", ["妻子: 医疗险"], None),
        ("65岁医疗险", "那是给我爸买的", ["爸爸 65: 医疗险"], None),
        ("我妈60岁医疗险", "改成1000", ["妈妈 60: 医疗险"], 1000),
        ("我妈60岁医疗险", "跟我爸一起", ["妈妈 60: 医疗险", "爸爸: 医疗险"], None),
        ("35岁买什么保险", "重疾险", ["35: 重疾险"], None),
    ],
)
def test_follow_up_keeps_what_a_person_would_expect(parse, before, text, expected, budget):
    need = parse(text, after=before)
    assert need.ask == need_pb2.ASK_SEARCH
    assert people(need) == expected
    assert limits(need) == ([("price", None, budget)] if budget else [])


@pytest.mark.parametrize("text", ["我买了平安的，怎么理赔", "已经买了重疾险怎么退保", "人保不赔怎么投诉"])
def test_a_claim_after_a_search_is_no_follow_up(parse, text):
    assert parse(text, after="医疗险").ask == need_pb2.ASK_SERVICE


@pytest.mark.parametrize("text", ["其他公司也可以", "别的公司不要"])
def test_talk_of_other_companies_need_not_leave_the_chosen_one(parse, text):
    assert "!平安" not in terms(parse(text, after="平安的医疗险"))


@pytest.mark.parametrize("born", ["2019年3月生的", "2019年11月8日出生"])
def test_a_date_of_birth_gives_the_age_that_its_year_does(parse, born):
    assert people(parse(f"孩子{born}，买医疗险")) == people(parse("孩子2019年出生，买医疗险")) != ["孩子: 医疗险"]


def test_follow_up_adds_the_other_end_of_a_range(parse):
    need = parse("保额不超过300万", after="医疗险，保额100万以上")
    assert limits(need) == [("cover_amount", 1_000_000, None), ("cover_amount", None, 3_000_000)]


def test_follow_ups_that_differ_in_a_nuance_share_no_pool(parse, insurance):
    one, other = (parse(text, after="旅游险") for text in ("从日本去泰国", "从泰国去日本"))
    assert signature(one, insurance) != signature(other, insurance)


@pytest.mark.parametrize(
    "text",
    [
        "除泰康外的寿险",
        "泰康有点贵，看看别家的寿险",
        "不太信任泰康，想买寿险",
        "寿险，泰康的不要可以吗",
        "泰康？算了吧，看看寿险",
        "泰康我再也不碰了，寿险有哪些",
        "寿险有哪些，泰康的不用给我看",
        "泰康的电话打个没完，给我找别家的寿险",
    ],
)
def test_a_company_is_ruled_out_however_that_is_put(parse, text):
    need = parse(text)
    assert (terms(need), need.ask) == (["!泰康"], need_pb2.ASK_SEARCH)


@pytest.mark.parametrize(
    "text",
    [
        "泰康不分组的重疾险",
        "泰康贵不贵，想买寿险",
        "对泰康没啥意见，想买寿险",
        "要泰康的不用太贵，寿险",
        "寿险要泰康的，太贵就算了",
        "寿险只要泰康不考虑其他公司",
        "泰康的我没买过想试试，寿险",
        "泰康不是挺好的吗，想买寿险",
        "别人劝我别买泰康，我偏想买泰康的寿险",
    ],
)
def test_a_denial_near_a_company_does_not_always_rule_it_out(parse, text):
    assert terms(parse(text)) == ["泰康"]


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("四十岁的人买哪款寿险", "40岁寿险推荐", True),
        ("帮老妈挑个防癌险", "给母亲买防癌保险", True),
        ("医疗险和意外险", "意外加医疗都想买", True),
        ("有高血压的医疗险", "没有高血压的医疗险", False),
        ("预算500的意外险", "预算5000的意外险", False),
        ("每月100的意外险", "每年100的意外险", False),
        ("给爸妈买医疗险", "给孩子买医疗险", False),
        ("3个月宝宝的医疗险", "9个月宝宝的医疗险", False),
        ("交20年的寿险", "保20年的寿险", False),
        ("寿险交10年保30年", "寿险交30年保10年", False),
        ("从法国到日本的旅游险", "从日本到法国的旅游险", False),
        ("两个女儿的意外险", "三个女儿的意外险", False),
        ("以前有哮喘的医疗险", "有哮喘的医疗险", False),
        ("寿险或者意外险", "意外险、寿险两样都行", True),
        ("给5岁儿子和61岁妈妈买医疗险", "妈妈61岁，儿子5岁，两个人都买医疗险", True),
        ("4岁的儿子买重疾", "4岁男孩的重疾险", True),
        ("月薪九千买寿险", "一个月挣9000，看看寿险", True),
        ("出国去泰国的旅游险", "泰国旅游险", True),
        ("月薪三万买寿险", "年薪三万买寿险", False),
        ("两个孩子买医疗险和意外险", "孩子买医疗险和意外险", False),
        ("开大巴的意外险", "坐大巴的意外险", False),
        ("每天2块钱的意外险", "每年2块钱的意外险", False),
        ("每天骑车的意外险预算200", "骑车的意外险，预算200", True),
        ("有存款30万，看看寿险", "有贷款30万，看看寿险", False),
        ("除了青禾都行的寿险", "除了青禾都不行的寿险", False),
        ("青禾的寿险和棠川的重疾", "棠川的寿险和青禾的重疾", False),
        ("寿险保额20万重疾保额80万", "寿险保额80万重疾保额20万", False),
        ("医疗险，爸爸预算3000，孩子预算300", "医疗险，爸爸预算300，孩子预算3000", False),
        ("孙子5岁预算5000，儿子8岁预算300", "儿子5岁预算300，孙子8岁预算5000", False),
        ("续保条件好的医疗险", "医疗险", False),
        ("给同事买意外险", "给自己买意外险", False),
        ("二类职业的意外险", "三类职业的意外险", False),
        ("夏天去云南的旅游险", "冬天去云南的旅游险", False),
        ("给我和两个孩子买医疗险", "给我和孩子买医疗险", False),
        ("线上买寿险", "线下买寿险", False),
        ("去新疆工作的保险", "去新疆玩的保险", False),
        ("等待期比较短的重疾险推荐", "等待期比较长的重疾险推荐", False),
        ("42岁，想55岁开始领的养老险", "42岁，想60岁开始领的养老险", False),
        ("手术前买医疗险", "手术后买医疗险", False),
        ("玩空竹的意外险", "玩陀螺的意外险", False),
        ("去日本7天的旅游险", "去日本30天的旅游险", False),
    ],
)
def test_needs_share_a_cache_key_only_if_they_are_the_same(parse, insurance, one, other, same):
    keys = [(signature(need, insurance), sorted(need.words), need.nuances) for need in map(parse, (one, other))]
    assert (keys[0] == keys[1]) == same


PIECES = (  # noqa: SIM905
    "我 爸 他 她 给 和 的 不要 没有 第 前 款 个 岁 个月 年 元 万 千 十 两 三 0 5 68 1.5 w 以内 至少 多 到 - "
    "， 。 预算 保额 医疗险 保险 高血压 日本 "
    "滑雪 好医保 2019 版 青禾 比 便宜 换一批 这款 呢 for my not first one e x 😀 ( ) \u2028 \x00"
).split(" ")
MESSAGES = st.one_of(st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join), st.text(min_size=1))


@settings(max_examples=1500)
@given(text=MESSAGES, before=st.sampled_from([None, FATHER, "好医保长期医疗", "给全家买保险"]))
def test_parser_never_raises(parse, text, before):
    need = parse(text, after=before)
    assert need.ask and need.wants


_traditional = OpenCC("s2t").convert


def _full_width(text):
    return "".join(chr(ord(each) + 0xFEE0) if each.isascii() and each.isalnum() else each for each in text)


@given(
    who=st.sampled_from(["我爸", "给妈妈", "女儿", "老婆", ""]),
    age=st.integers(1, 90),
    illness=st.sampled_from(["", "有高血压", "没有糖尿病", "得过甲状腺结节"]),
    wanted=st.sampled_from(["医疗险", "定期寿险", "防癌险和意外险", "保险"]),
    budget=st.integers(100, 9999),
    respell=st.sampled_from([_traditional, _full_width, "\u200b".join, lambda text: f" {text}！\n"]),
)
def test_spelling_variants_give_one_need(parse, who, age, illness, wanted, budget, respell):
    text = f"{who}{age}岁{illness}，想买{wanted}，预算{budget}元"
    plain, variant = parse(text), parse(respell(text))
    variant.text_hash = plain.text_hash
    assert variant == plain
    assert plain.wants[0].person.min_age == age
    assert limits(plain) == [("price", None, budget)]
