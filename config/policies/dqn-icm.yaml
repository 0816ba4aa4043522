dialogues: 16000
check_dialogues: 1000
learner: dqn
learner_settings: {epsilon: 0, final_epsilon: 0}
eta: 0.02
beta: 0.2
encoder: learned
hidden: 64
learning_rate: 0.003
fade: 0.5
warm_up: 100
turn_penalty: true
external: true
