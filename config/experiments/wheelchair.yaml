about: The Bayesian manager learns its user, under no learning and Doshi and Roy's three rules for replanning.

domains: [wheelchair-five]
policies:
  # Nothing changes between its dialogues, so they may as well run side by side.
  no learning: {policy: pomdp, set: {flat: {replanning: none}, side_by_side: 500}}
  convergence: {policy: pomdp, set: {flat: {replanning: convergence}}}
  fixed: {policy: pomdp, set: {flat: {replanning: fixed}}}
  variance: {policy: pomdp, set: {flat: {replanning: variance}}}

seeds: 20
set: {dialogues: 500, checks: 25, check_dialogues: 500}
test_dialogues: 10000
report:
  baseline: convergence
  curves: [reward, planning_seconds, backups]
