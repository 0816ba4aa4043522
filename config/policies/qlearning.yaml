dialogues: 30000
side_by_side: 500
check_dialogues: 2000
space: reduced
epsilon: 0.2
optimism: 1
rate_decay: 0.7
convergence: null  # the paper's test is {window: 10000, explored: 0.999}
