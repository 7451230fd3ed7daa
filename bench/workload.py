"""Seeded messages made from a pack's lexicon and a catalogue's names, and catalogues grown to any size."""

import random
import re

import orjson

from huojia.domain.loading import load_pack

# Each kind of turn: templates whose messages are split by |. Only the last message of each is timed.
_TEMPLATES = {
    "insurance": {
        "lookup": ["{name}", "帮我查一下{name}", "有没有{name}这款", "{typo}"],
        "simple search": [
            "{age}岁买什么{type}",
            "给{role}买{type}，预算{budget}",
            "有{condition}能买的{type}",
            "{budget}元以内的{type}",
            "去{place}{activity}买什么保险",
            "想找个有{feature}的{type}，{word}方面好一点的",
        ],
        "deep search": [
            "给全家买保险，预算{budget}",
            "我爸{old}岁有{condition}，想给他和{young}岁的女儿都配点保险，预算{budget}",
            "{age}岁，有{condition}，想买{type}和{type}",
            "经常{activity}、{activity}，买什么保险",
            "{age}岁买什么保险好",
        ],
        "follow-up": [
            "{age}岁买{type}|换一批",
            "给{role}买{type}|便宜点的",
            "给我妈买{type}|她今年{old}了",
            "{type}|第一款多少钱",
        ],
        "comparison": ["{name}和{name}有什么区别", "{age}岁买{type}|前两个比一下"],
    },
    "retail": {
        "lookup": ["{name}"],
        "simple search": ["{type}", "{word} {type}", "{type} under {budget}", "{word} {word}", "cheapest {type}"],
        "deep search": ["{type} and {type} under {budget}"],
        "follow-up": ["{type}|show me more", "{type}|cheaper", "{type}|how much is the first one"],
        "comparison": ["{type}|compare the first two"],
    },
}


def read_products(catalog):
    return [orjson.loads(line) for line in catalog.read_bytes().split(b"\n") if line.strip()]


class Workload:
    def __init__(self, catalog, domain, seed):
        self._random = random.Random(seed)
        self._templates = _TEMPLATES[domain]
        pack, products = load_pack(domain), read_products(catalog)
        names = [product["productName"] for product in self._random.sample(products, min(len(products), 2000))]
        self._choices = {kind: list(concepts) for kind, concepts in pack.concepts.items()} | {
            "name": names,
            "typo": [name[:1] + "之" + name[2:] for name in names],
            "word": [word for name in names for word in re.findall(r"[A-Za-z]{4,}|[\u4e00-\u9fff]{2}", name)],
            "age": range(18, 60),
            "old": range(55, 80),
            "young": range(1, 17),
            "budget": range(100, 9000, 50),
        }
        if pack.broad:  # Types that nobody carries would make the turn trivially quick.
            self._choices["type"] = [key for band in pack.broad for key in band.types]
        self.kinds = list(self._templates)

    def jobs(self, kind, count):
        """Each on a channel of its own, so that the cache is cold the first time and warm the second."""
        return [(f"{self._random.getrandbits(64):x}", self._messages(kind)) for _ in range(count)]

    def mixed(self, count):
        """Single messages of the three kinds that start a session."""
        return [job for _ in range(count // 3) for kind in self.kinds[:3] for job in self.jobs(kind, 1)]

    def _messages(self, kind):
        template = self._random.choice(self._templates[kind])
        return re.sub(r"{(\w+)}", lambda slot: str(self._random.choice(self._choices[slot[1]])), template).split("|")


def grow(catalog, size, grown, seed=0):
    """Each new product is one of the old with a new name, made of the old names' parts, and new ages and price."""
    rng, products = random.Random(seed), read_products(catalog)
    names = [product["productName"] for product in products]
    with grown.open("wb") as file:
        for number in range(size):
            product = dict(products[number % len(products)])
            if number >= len(products):
                product |= {
                    "prodNo": f"G{number}",
                    "productName": rng.choice(names)[:2] + rng.choice(names)[-2:] + product["productName"][2:],
                }
                product |= {"popularity": rng.randrange(1000), "family": None, "aliases": None}
                if "maxAge" in product:
                    product["maxAge"] += rng.randrange(6)
                if "price" in product:
                    product |= {"price": round(product["price"] * rng.uniform(0.5, 2), 2), "priceRangeText": None}
            file.write(orjson.dumps(product) + b"\n")
    return grown
