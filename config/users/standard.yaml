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

slots:
  goal:
    wishes: 3
    matches: null
    indifferent: 0.15
    questions: [0, 2]
    booking_questions: [0, 1]
    keep_default: 0.85
  patience: [4, 5]
  reward: {success: 20, per_goal: true, turn: -1, senseless: -1}
  # The ranges of PyDial's standard user.
  traits:
    greet: [.3, .7]
    add_more: [.2, .7]
    add_to_yes: [.2, .7]
    omit_slot: [.7, .9]
    restate: [.1, .4]
    shrug: [.1, .4]
    negate: [.3, .5]
    deny: [.3, .5]
    overrule: [.01, .2]
    check: [.01, .3]
    want_another: [.01, .3]
    change_goal: [.01, .3]
    tell_change: [.4, .6]
    relax: [.5, .8]
    ask_instead: [.01, .2]
    thank: [.01, .2]
    acknowledge: [.01, .2]
    carry_on: [.4, .6]
    ask_more: [.2, .4]
    name_row: [.01, .2]
    decline_more: [.8, .9]
    just_yes: [.2, .3]
    yes_and: [.01, .2]
