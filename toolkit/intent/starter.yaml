name: helpdesk
kind: intent
about: Puts a caller through to the right desk.

# What the user may want, and the words that point to each. One word may fit several.
goals:
  billing: [invoice, payment, refund, account]
  technical support: [broken, error, password, account]
  sales: [buy, upgrade, price]

say:
  greet: Hello. What are you calling about?
  confirm: Shall I put you through to {goal}?
  act: Putting you through to {goal}.

# Your estimates. A confidence is the number of observations that one is worth.
expert:
  heard_after_ask: {estimate: 0.85, confidence: 10}
  rewards:
    right: 100
    wrong: {estimate: -200, confidence: 2}

# The simulated user, whom the manager has to get to know. What is left out is as you estimated.
user:
  heard_after_ask: 0.75
  goals: {technical support: 3}

examples:
  - say: [I need a refund, "yes"]
    result: {goal: billing}
