# What the system says at a trading table. Where there is a list, it varies.
welcome: "Let's trade. You win with {goal}, and I win with {system_goal}. Our hands are hidden from each other."
gain: "Round {round}: you gain {change}."
lose: "Round {round}: you lose {change}."
same: "Round {round}: your hand stays as it is."
hand: "You hold {hand}."
hand_and_need: "You hold {hand}, and still need {need}."
nothing: nothing

offer:
  - "I'll give you {gives} for {gets}. Deal?"
  - "Would you take {gives} for {gets} of yours?"
  - "I offer you {gives}, and ask for {gets}. Do you accept?"
pass: [I have no offer., I pass., No offer from me., I'll sit this one out.]
accept:
  - "Deal. You give me {gets} and get {gives}."
  - "Agreed: {gets} to me, and {gives} to you."
reject:
  - "No, I won't give you {gives} for {gets}."
  - "No deal: I'd rather keep {gives} than take {gets}."
  - "{gets} of yours for {gives} of mine? Not this time."
accepted: ["Done. You give me {gets} and get {gives}.", "Good: {gets} to me, and {gives} to you."]
rejected: [All right., Fair enough., Never mind.]
your_turn:
  - "Your turn: offer a trade, or pass."
  - Do you want to offer a trade, or pass?
  - Your offer, or will you pass?
your_answer: ["My offer is {gives} of mine for {gets} of yours. Deal?", "Will you give me {gets} for {gives}?"]
confirm: "Do you mean that you give me {gets} and get {gives}?"
ask_give: ["What would you give me for {gives}?", "And which of yours do I get for {gives}?"]
ask_get: ["What do you want for {gets}?", "And what should I give you for {gets}?"]

you_lack: "You have no {resource}, so you can't trade any."
i_lack: "I have no {resource} to give."
one_for_one: "A trade is one piece for one piece, no more and no less."
same_resource: "Both sides of that trade are {resource}, so it would change nothing."
unknown: "There is no {word} in this game, only {resources}."
no_offer: I have made no offer to accept.
not_understood:
  - Sorry, I didn't catch that.
  - "I still didn't follow. Try '{example}', 'deal', 'no' or 'pass'."
  - "We trade {resources}, one for one. Say '{example}', 'deal', 'no' or 'pass'; 'help' explains, and 'quit' leaves."
hello: Hello.
thankyou: You're welcome.

answers:
  hand: "You hold {hand}, and still need {need}."
  goal: "You win with {goal}. You still need {need}."
  system_hand: My hand is secret, as yours is from me.
  system_goal: "I win with {system_goal}."
  options: "We trade {resources}. You hold {hand}."
  belief: "My best guess is that you hold {guess}."
  round: "This is round {round}, of at most {rounds}."
  advice: "That's for you to judge. You hold {hand}, and still need {need}."
  reason: "I trade only when I think that it helps me more than you. I win with {system_goal}."
  offer: ""
  terms: "I need a plain yes or no, or an offer of your own."
  example: "Name both sides of the trade, as in '{example}'."
  rules: >-
    The first to hold their goal wins: yours is {goal}. Each round, luck changes one holding of each hand in
    secret. Then I may offer a trade of one piece for one, and then you may.
help: >-
  Answer my offers with 'deal' or 'no'. On your turn, say something like '{example}', or 'pass'. You can also ask
  'what do I have?', 'what do you need?' or 'what are the rules?'.
example: "I'll give you {gets} for {gives}"

endings:
  person: "You win, with {hand}. I held {system_hand}."
  system: "I win: I hold {system_hand}. You had {hand}."
  draw: "It's a draw. You hold {hand}, and I hold {system_hand}."
bye: Goodbye, and thanks for the game.

# For resources whose file gives no plural: how a name that is plural already loses its ending (the first that fits),
# and goods that take none.
singulars: {'(ook|rown|\b[pt])ies$': '\1ie', 'ies$': y, '(loa|lea)ves$': '\1f', 'knives$': knife,
  '(ss|[^a]x|ch|sh|ato|ango)es$': '\1', '([^siu])s$': '\1'}
uncounted: >-
  ammo barley beef beer bread bronze butter cash cattle clay cloth coal cocoa coffee copper corn cotton energy flour food
  fuel fur gas glass gold grain hay honey ice iron ivory leather linen lumber mana marble meat metal milk money oil ore
  pepper rice rum salt sand silk silver steel sugar tea timber tin tobacco water wheat wine wood wool

vocabulary: [deal, no deal, pass, I'll give you, what do I have]

# Labels for /why.
actions:
  proposing: [pass, "offer {gives} for {gets}"]
  answering: [reject, "accept {gets} for {gives}"]

# A game in words, for policies that read text. Each list is in the order in which the observation counts.
phrases:
  phase: [proposing, answering]
  shortfall: [complete, one missing, two missing, three missing, many missing]
  danger: [opponent far, opponent near, opponent threatening]
  move: [pass, offer, reject, accept]
  effect: [wins, almost wins, advances, changes nothing, sets back]
  chance: [hopeless, possible, likely]
