import pytest

from dialoom.api import load_policy
from dialoom.contracts.talk import Occasion
from dialoom.conversation.standins import as_heard, as_text, converse, score_through
from dialoom.loading import load_domain
from dialoom.profiles import load_profile

ROWS = "name,area,phone\nAlba,north,0101\nBrio,south,0202\nCiao,north,0303\n"


def success(domain, dialogues, channel=as_text, user="clean"):
    return score_through(
        domain, load_policy(domain), load_profile(domain, user), dialogues, 0, channel
    ).success


@pytest.mark.parametrize(
    ("name", "dialogues"), [("flights", 20), ("travel", 10), ("cafes", 20), ("pizza", 20), ("atis", 20)]
)
def test_users_who_type_get_what_they_want(domain, name, dialogues):
    assert success(domain(name), dialogues) >= 0.9


def test_users_who_are_misheard_get_what_they_want(domain):
    assert success(domain("flights"), 20, as_heard, "standard") >= 0.9


@pytest.mark.parametrize(
    ("wording", "works"),
    [
        ("info: [phone]", True),
        ("info: {phone: {tell: The number is 0999.}}", False),
        (
            "info: [phone]\ntemplates: {offer: I have just the place., others: '-', answer_named: '{value}'}",
            False,
        ),
    ],
)
def test_a_template_that_misinforms_fails_dialogues(written, wording, works):
    domain = load_domain(written(f"table: rows.csv\nslots: [area]\n{wording}", ROWS))
    assert (success(domain, 20) > 0.9) == works


def test_sentences_vary_and_follow_from_the_seed(domain):
    pizza = domain("pizza")

    def lines(seed):
        episode = converse(pizza, load_policy(pizza), load_profile(pizza, "clean"), seed, as_text, Occasion())
        return tuple(exchange.line.text for exchange in episode.exchanges)

    assert lines(1) == lines(1)
    assert len({lines(seed)[-1] for seed in range(8)}) > 3
