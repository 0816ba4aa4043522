about: Q-learning in full and in reduced spaces, on the three experiments of Cuayahuitl et al.
domains:
  Exp1: flights
  Exp2: {file: parts/exp2.yaml}
  Exp3: travel
policies:
  full: {policy: qlearning, set: {space: full}}
  reduced: {policy: qlearning, set: {space: reduced}}
users:
  poster's rewards:
    profile: standard
    set:
      reward: {success: 100, per_goal: false, turn: -1, senseless: -20}
seeds: 3
set:
  dialogues: 600000  # at most: the convergence test stops a run sooner
  side_by_side: 2000
  checks: 30
  check_dialogues: 500
  keep_best: false
  epsilon: 0.2
  optimism: 0
  convergence: {window: 10000, explored: 0.999}
test_dialogues: 10000
report:
  baseline: full
  curves: [reward, success]
