about: >-
  The DRRN paper's architecture and paraphrase tables, on both stories. Every learner has the same memory and
  exploration unless its label says otherwise, and trains on the original wording alone.

domains: [lighthouse, night-train]
policies:
  random:
  rules:
  linear: {policy: drrn, set: {architecture: linear}}
  max-action DQN: {policy: drrn, set: {architecture: max-action}}
  per-action DQN: {policy: drrn, set: {architecture: per-action}}
  drrn:
  drrn, bilinear: {policy: drrn, set: {interaction: bilinear}}
  drrn, sentences: {policy: drrn, set: {encoder: sentences}}  # needs the embeddings extra
  drrn, softmax only: {policy: drrn, set: {scouting: 0, margin: 0, blur: 0}}
users:
  trained: {profile: clean, test: [clean, paraphrased, reworded]}

seeds: 5
set: {check_dialogues: 200}
test_dialogues: 2000
report:
  between: [random, rules]
