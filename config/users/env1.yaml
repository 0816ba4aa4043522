about: "PyDial's env1: no errors, masks on."
extends: env3
noise: {error_rate: 0}
