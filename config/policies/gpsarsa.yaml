dialogues: 1000
side_by_side: 10
noise: 0.25
prior: 0.5
daring: 3
trace: 1
retention: 0.998
