about: "PyDial's env4: 15% errors, masks off."
extends: env3
masks: false
