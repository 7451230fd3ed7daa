import pytest

from huojia.domain.loading import load_pack
from huojia.text import fold
from product_search.index.model_numbers import model_numbers

RETAIL = load_pack("retail")

SPELLINGS = {
    "A7III": ["A7 III", "a7iii", "Ａ７Ⅲ", "A7M3", "a73", "α7 III", "A7 Mark III", "a7 mk3", "ILCE-7M3", "A7三代"],
    "A7II": ["A7 II", "A7M2", "Alpha 7 II"],
    "A7RIII": ["A7R III", "A7 RIII", "a7r3", "A7RM3"],
    "XT3": ["X-T3", "XT3", "xt-3", "X-T 3"],
    "6DII": ["6D Mark II", "6D mk2", "6d2", "6DMarkII"],
    "GH4": ["GH4", "DMC-GH4", "gh 4"],
    "A6300": ["a6300", "ILCE-6300"],
    "EM1II": ["E-M1 Mark II", "EM1 II"],
    "PS4": ["ps4", "PlayStation 4"],
}


def models_in(text, pack=RETAIL):
    return [token.value for token in model_numbers(fold(text), pack)]


@pytest.mark.parametrize(("model", "written"), [(model, each) for model, forms in SPELLINGS.items() for each in forms])
def test_every_spelling_gives_one_model(model, written):
    assert models_in(f"cage for {written}") == models_in(f"索尼{written}兔笼") == [model]


@pytest.mark.parametrize(
    ("text", "models"),
    [
        ("RX100 III IV V", ["RX100III", "RX100IV", "RX100V"]),
        ("RX100 III/IV and VI", ["RX100III", "RX100IV", "RX100VI"]),
        ("A7R III/A7 III/A7 II", ["A7RIII", "A7III", "A7II"]),
        ("A7 vs A9", ["A7", "A9"]),
        ("GH5 V-mount plate", ["GH5"]),
        ("A7 300以内", ["A7"]),
        ("A7 2千以内", ["A7"]),
    ],
)
def test_a_generation_belongs_to_the_model_before_it(text, models):
    assert models_in(text) == models


@pytest.mark.parametrize("text", ["under700", "usd100", "a 6500 lumen light", "16gb", "top3"])
def test_amounts_are_not_models(text):
    assert models_in(text) == []


def test_a_pack_that_does_not_ask_for_model_numbers_finds_none():
    assert models_in("A7III", load_pack("insurance")) == []
