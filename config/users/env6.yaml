about: "PyDial's env6: 30% errors, masks on."
extends: env3
noise:
  error_rate: 0.3
  right:
    lengths: [.147, .430, .212, .147, .048]
    score_means: [.905, .101, .017, .008, .005, .010]
    score_variances: [.016, .013, .002, .001, 0, .001]
  wrong:
    lengths: [.351, .388, .158, .071, .020]
    score_means: [.871, .164, .065, .043, .030, .054]
    score_variances: [.029, .020, .005, .002, .001, .003]
  truth_ranks: [0, .116, .027, .007, .002]
