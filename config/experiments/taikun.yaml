about: The Taikun paper's table and learning curve, beside never trading and the opponent model.

domains: [taikun]
policies:
  random:
  never trade: passive
  rules:
  # The paper's four learners see only their own hand.
  SARSA(λ):
    policy: sarsa
    set: {space: full, dialogues: 100000, side_by_side: 1000, trace: 0.4, epsilon: 0.1, optimism: 0, rate_decay: 0.7}
  LSTD: {policy: lstd, set: {form: batch, features: counts, dialogues: 5000, side_by_side: 500}}
  Batch LSTD: {policy: lstd, set: {form: growing, features: counts, dialogues: 17000}}
  Batch LSTD*: {policy: lstd, set: {form: growing, features: binary, dialogues: 20000}}
  # These two use the belief over the opponent's hand.
  lstd:
  pomdp:

seeds: 3
set: {keep_best: false, check_dialogues: 4000}
test_dialogues: 50000
differences: {win minus loss: [success, loss]}
report:
  baseline: never trade
  figure: win minus loss
  curves: [reward, win minus loss]
