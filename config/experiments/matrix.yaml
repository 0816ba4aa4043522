about: Every learner on every kind of domain, with default settings.
domains: [flights, travel, wheelchair, taikun, lighthouse, night-train]
policies: [random, rules, qlearning, pomdp, lstd, dqn-icm, drrn]
seeds: 1
test_dialogues: 5000
report:
  between: [random, rules]
