about: "PyDial's env3: 15% errors, masks on."
extends: standard
slots:
  goal: {matches: [2, 3]}
