about: "PyDial's env5: 15% errors, masks on, and an unfriendly user who volunteers little."
extends: env3
slots:
  traits:
    greet: [.1, .4]
    add_more: [0, .4]
    add_to_yes: [0, .4]
    relax: [.2, .5]
    tell_change: [.2, .4]
