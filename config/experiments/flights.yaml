about: Booking flights at 15% errors, with default settings.
domains: [flights]
policies: [random, rules, qlearning, dqn]
seeds: 3
test_dialogues: 50000
report:
  baseline: rules
