about: A cooperative user, misheard in 15% of turns.
extends: null

# The n-best statistics of PyDial's env3.
noise:
  error_rate: 0.15
  right:
    lengths: [.264, .215, .138, .099, .080]
    score_means: [.871, .103, .045, .032, .027, .049]
    score_variances: [.029, .010, .002, .001, 0, .001]
  wrong:
    lengths: [.300, .068, .085, .072, .079]
    score_means: [.757, .179, .077, .048, .037, .065]
    score_variances: [.052, .014, .003, .001, 0, .002]
  truth_ranks: [0, .179, .063, .027, .017]
