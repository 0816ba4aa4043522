about: "PyDial's env2: no errors, masks off."
extends: env1
masks: false
