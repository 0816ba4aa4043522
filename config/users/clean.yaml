about: The standard user, with no noise added.
extends: standard
noise: {error_rate: 0}
