"""Promises 1 to 5, over a seeded random catalogue and seeded random needs, judged from the raw catalogue."""

import random

import pytest

from tests.support.client import fresh_id

TYPES = ["医疗险", "重疾险", "意外险"]
COMPANIES = ["青禾人寿", "棠川人寿", "鹭汀财险"]
ILLNESSES = ["高血压", "糖尿病"]
BANNED = ["最适合你", "建议购买", "保证可买", "一定能赔"]


def random_product(rng, number):
    accepted, declined = rng.sample([*ILLNESSES, "哮喘", "痛风"], 2)
    optional = {
        "minAge": rng.choice([0, 0, 18, 50]),
        "maxAge": rng.choice([55, 60, 70, 80]),
        "price": rng.randrange(50, 3000),
        "acceptsConditions": [accepted],
        "declinesConditions": [declined],
        "riskNotes": [f"注意{number}，{rng.choice(BANNED)}"],
    }
    return {
        "prodNo": f"P{number}",
        "productName": f"松风{number}号",
        "productType": rng.choice(TYPES),
        "companyName": rng.choice(COMPANIES),
        "coreBenefits": [f"亮点{number}", rng.choice(BANNED)],
        "onSale": rng.random() > 0.2,
        "channels": ["elsewhere"] if rng.random() < 0.1 else [],
        "priority": rng.randrange(10),
    } | {key: value for key, value in optional.items() if rng.random() > 0.25}


def random_need(rng):
    need = {
        "age": rng.choice([5, 30, 58, 68, 78]),
        "illness": rng.choice([None, *ILLNESSES]),
        "budget": rng.choice([None, 300, 1500]),
        "unwanted": rng.choice([None, *COMPANIES]),
        "types": rng.sample(TYPES, rng.choice([1, 2])),
    }
    clauses = [f"有{need['illness']}" if need["illness"] else "", f"预算{need['budget']}" if need["budget"] else ""]
    clauses += [f"不要{need['unwanted']}的" if need["unwanted"] else "", f"想买{'和'.join(need['types'])}"]
    rng.shuffle(clauses)
    return need, "，".join(filter(None, [f"{need['age']}岁", *clauses]))


def fails(product, need):
    return (
        product["productType"] not in need["types"]
        or not product.get("minAge", 0) <= need["age"] <= product.get("maxAge", 200)
        or need["illness"] in product.get("declinesConditions", [])
        or product.get("price", 0) > (need["budget"] or 1e9)
        or product["companyName"] == need["unwanted"]
    )


def unknowns(product, need):
    return (
        ("minAge" not in product or "maxAge" not in product)
        + bool(need["illness"] and need["illness"] not in product.get("acceptsConditions", []))
        + bool(need["budget"] and "price" not in product)
    )


@pytest.mark.parametrize("seed", [1, 2])
async def test_promises_hold_for_random_needs_on_a_shared_cache(start_suite, seed):
    rng = random.Random(seed)
    products = {f"P{seed}{number}": random_product(rng, f"{seed}{number}") for number in range(200)}
    suite, channel, blocked = await start_suite(list(products.values())), fresh_id(), set()
    needs = [random_need(rng) for _ in range(50)]

    for need, text in rng.choices(needs, k=120):
        turn = await suite.turn(text, channel=channel)
        sellable = [each for each in products.values() if each["onSale"] and not each["channels"]]
        eligible = {each["prodNo"] for each in sellable if not fails(each, need)} - blocked

        assert set(turn.prod_nos) <= eligible, text
        assert len(set(turn.prod_nos)) == min(6, len(eligible)), text
        for card in turn.cards:
            product = products[card["prodNo"]]
            assert card["productName"] == product["productName"]
            assert card["tags"] == product["coreBenefits"][:1]
            assert card.get("price") == product.get("price")
            assert len(card["confirmNeeded"]) == unknowns(product, need), text
        is_unsure = [bool(card["confirmNeeded"]) for card in turn.cards]
        assert is_unsure == sorted(is_unsure), text
        accounted = "".join(turn.last["appliedConditions"] + turn.last["unappliedConditions"])
        assert all(str(need[key] or "")[:2] in accounted for key in ("age", "illness", "budget", "unwanted")), text
        assert not any(phrase in str(turn.events) for phrase in BANNED)
        assert turn.prod_nos == (await suite.turn(text, channel=fresh_id())).prod_nos, text

        if turn.cards and rng.random() < 0.1:
            blocked.add(turn.prod_nos[0])
            await suite.set_on_sale(turn.prod_nos[0], False)
