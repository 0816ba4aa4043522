about: PyDial's 18 benchmark tasks, after 4,000 training dialogues. Needs --data.
domains:
  CamRestaurants: {pydial: pydial/CamRestaurants}
  SFRestaurants: {pydial: pydial/SFRestaurants}
  Laptops11: {pydial: pydial/Laptops11}
policies: [rules, dqn]
users: [env1, env2, env3, env4, env5, env6]
seeds: 10
set: {dialogues: 4000, checks: 4, check_dialogues: 300, keep_best: false}
test_dialogues: 2000
report:
  curves: [reward]
