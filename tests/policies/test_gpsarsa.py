import ast
import inspect

import dialoom
from dialoom.policies import gpsarsa


def test_it_nears_the_rules_within_a_few_hundred_dialogues():
    flights = dialoom.load_domain("flights")
    policy = dialoom.train(flights, "gpsarsa", settings={"dialogues": 200, "checks": 1, "check_dialogues": 1})
    rivals = [dialoom.load_policy(flights, name) for name in ("random", "rules")]
    floor, rules, learned = (dialoom.evaluate(flights, each, 1000).reward for each in (*rivals, policy))
    assert learned - floor > 0.7 * (rules - floor)


def test_it_uses_public_names_only():
    imports = [
        node for node in ast.walk(ast.parse(inspect.getsource(gpsarsa))) if isinstance(node, ast.ImportFrom)
    ]
    assert {node.module for node in imports if node.module.startswith("dialoom")} == {"dialoom"}
