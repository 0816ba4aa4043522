# The planner is chosen by the model that the domain offers. Change a key with, say, --set flat.replanning=fixed.
flat:
  dialogues: 500
  side_by_side: 1
  keep_best: false
  replanning: variance
  fixed_backups: 2
  variance_backups: 150
  most_backups: 100
  tolerance: 0.0001
  beliefs: 200
  beliefs_per_state: 6

factored:
  dialogues: 9000
  side_by_side: 3000
  checks: 3
  keep_best: false

counted:
  dialogues: 20000
  side_by_side: 1000
  confidence: 1
  optimism: 0.5
  epsilon: 0.05
  discount: 0.99
  backups: 30
