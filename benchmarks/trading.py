"""Trading games: how well each policy plays, and how fast it trains, simulates and chats."""

from collections.abc import Iterator
from random import Random

import numpy as np

import dialoom
from dialoom.conversation.standins import as_text, converse, dialogue_seeds
from dialoom.trading.domain import TradingDomain
from measuring import milliseconds, print_table, timed

GAMES = 50_000
FIXED, LEARNERS = ("random", "passive", "rules"), ("lstd", "pomdp")


def policies(domain: dialoom.Domain) -> Iterator[tuple[str, dialoom.Policy, float]]:
    for name in FIXED + LEARNERS:
        yield name, *timed(dialoom.load_policy if name in FIXED else dialoom.train, domain, name)


def plain_taikun(dice: Random) -> int:
    """The baseline: one game of random play in plain Python, with no belief. Returns 1, 0 or -1."""
    goals, hands = ((4, 5, 0), (4, 0, 5)), ([1, 1, 1], [1, 1, 1])
    mine, theirs = hands
    trades = [(give, get) for give in range(3) for get in range(3) if give != get]

    def done() -> list[bool]:
        return [all(map(int.__ge__, *pair)) for pair in zip(hands, goals, strict=True)]

    def welcome() -> list[tuple[int, int]]:
        return [(a, b) for a, b in trades if theirs[a] < goals[1][a] and theirs[b] > goals[1][b]]

    def swap(give: int, get: int) -> None:
        mine[give], mine[get] = mine[give] - 1, mine[get] + 1
        theirs[give], theirs[get] = theirs[give] + 1, theirs[get] - 1

    while not any(done()):
        for hand in hands:
            resource = dice.randrange(3)
            hand[resource] = min(19, max(0, hand[resource] + dice.choice((2, -1))))
        offer = dice.choice([None, *(trade for trade in trades if mine[trade[0]])])
        if offer and not any(done()) and offer in welcome():
            swap(*offer)
        if not any(done()) and (wanted := welcome()):
            offer = dice.choice([trade for trade in wanted if trade[1] == 1] or wanted)
            if mine[offer[0]] and dice.random() < 0.5:
                swap(*offer)
    return done()[0] - done()[1]


def rows(domain: dialoom.Domain, games: int) -> Iterator[tuple[str, ...]]:
    for name, policy, training in policies(domain):
        score, seconds = timed(dialoom.evaluate, domain, policy, games)
        speed, loss = games / seconds, score.tallies["loss"]
        lead = score.success - loss
        margin = 1.96 * np.sqrt((score.success + loss - lead**2) / games)
        yield domain.name, name, f"{100 * lead:+.1f} ± {100 * margin:.1f}", f"{training:.1f}", f"{speed:,.0f}"


def main() -> None:
    taikun, market = map(dialoom.load_domain, ("taikun", TradingDomain.starter))
    header = ("Game", "Policy", "Wins minus losses", "Training, CPU s", "Games a CPU second")
    print_table(header, [*rows(taikun, GAMES), *rows(market, GAMES // 5)])

    dice = Random(0)
    results, seconds = timed(lambda: np.array([plain_taikun(dice) for _ in range(GAMES)]))
    print(f"Plain Python, random play: loses {(results < 0).mean():.1%} at {GAMES / seconds:,.0f} games/s\n")

    policy, times = dialoom.train(taikun, "pomdp"), []
    for seed in dialogue_seeds(0, 50):
        chat = dialoom.Conversation(taikun, policy, seed=seed)
        for exchange in converse(taikun, policy, dialoom.load_profile(taikun), seed, as_text).exchanges:
            times.append(milliseconds(chat.say, exchange.line.text))
    median, worst = np.percentile(times, (50, 99))
    print(f"A typed turn: median {median:.1f} ms, 99th percentile {worst:.1f} ms ({len(times)} turns)\n")


if __name__ == "__main__":
    main()
