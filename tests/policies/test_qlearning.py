import dialoom


def trained(domain, **settings):
    """The policy, and how its training went."""
    seen = []
    policy = dialoom.train(domain, "qlearning", {"check_dialogues": 200} | settings, watch=seen.append)
    return policy, seen[-1]


def test_it_books_flights_and_sooner_in_the_reduced_space(flights):
    reduced, full = (
        dialoom.evaluate(flights, trained(flights, dialogues=4000, checks=1, space=space)[0], 1000)
        for space in ("reduced", "full")
    )
    assert reduced.success >= 0.97 and reduced.reward > full.reward + 1


def test_the_convergence_test_ends_a_training_early(flights):
    _, training = trained(flights, dialogues=30000, convergence={"window": 1000, "explored": 0.9})
    assert training.converged and training.dialogues < 30000


def test_eleven_slots_need_only_the_states_that_come_up(tmp_path):
    slots = "".join(f"  slot{number}: [a{number}, b{number}]\n" for number in range(11))
    (tmp_path / "long.yaml").write_text(f"slots:\n{slots}")
    domain = dialoom.load_domain(tmp_path / "long.yaml")
    policy, _ = trained(domain, dialogues=1500, checks=1)
    assert policy.measures()["states"] < 5**11 / 1000
    assert dialoom.evaluate(domain, policy, 300).success > 0.9
