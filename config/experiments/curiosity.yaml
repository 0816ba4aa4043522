about: Curiosity against epsilon-greedy and no exploration, in PyDial's tasks and a sparse one. Needs --data.
domains:
  CamRestaurants: {pydial: pydial/CamRestaurants}
  flights:
users:
  env1: {domains: CamRestaurants}
  env3: {domains: CamRestaurants}
  env4: {domains: CamRestaurants}
  # Without masks, a booking pays only after about six right actions, and hanging up is always allowed.
  sparse: {profile: env4, domains: flights}
policies:
  # The poster's comparison. Each way of exploring gets two strengths, and nothing else explores.
  none: {policy: dqn, set: {<<: &plain {optimism: 0, temperature: 0}, epsilon: 0, final_epsilon: 0}}
  epsilon 0.1: {policy: dqn, set: {<<: *plain, epsilon: 0.1}}
  epsilon 0.3: {policy: dqn, set: {<<: *plain, epsilon: 0.3}}
  curiosity 0.03: {policy: dqn-icm, set: &curious {learner_settings: *plain, eta: 0.03}}
  curiosity 0.1: {policy: dqn-icm, set: {<<: *curious, eta: 0.1}}
  # The poster's variants.
  raw belief: {policy: dqn-icm, domains: flights, set: {<<: *curious, encoder: raw}}
  long warm-up: {policy: dqn-icm, domains: flights, set: {<<: *curious, warm_up: 400}}
  no turn penalty: {policy: dqn-icm, domains: flights, set: {<<: *curious, turn_penalty: false}}
  bonus alone: {policy: dqn-icm, domains: flights, set: {<<: *curious, external: false, fade: null}}
  default dqn: {policy: dqn, domains: flights}
seeds: 10
set: {dialogues: 1280, checks: 10, check_dialogues: 100, keep_best: false}
test_dialogues: 500
report:
  baseline: epsilon 0.3
  reach: {success: 0.9}
  curves: [success]
