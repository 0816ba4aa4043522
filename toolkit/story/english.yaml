# The English of playing a story. Nothing here is about any one story.
# In a phrase, (a|b) gives a choice, and (a|) makes a word optional.

replies:
  entry: "{number}. {choice}"
  link: "{words} [{number}]"
  prompt: What do you do?
  gained: "(score {reward})"
  ended: "The end. You scored {score} in {steps}."
  stopped: "The story stops here, unfinished. You scored {score} in {steps}."
  step: 1 step
  steps: "{count} steps"
  score: "You have scored {score} in {steps}."
  left: "Goodbye. You scored {score} in {steps}."
  taken: "> {choice}"
  hint: "I would choose “{choice}”. Shall I?"
  confirm: "Do you mean “{choice}”?"
  select: "Which do you mean?"
  out_of_range: "There is no choice {number} here."
  nothing_carried: You have nothing of note.
  declined: All right. What do you do instead?
  greeted: Hello.
  acknowledged: It is your move.
  question: I know no more than the story tells you.
  unsure: Say “hint” if you would like a suggestion.
  puzzled_1: That does not seem to be something you can do here.
  puzzled_2: I did not follow that either. Try a few plain words, or a number.
  puzzled_3: Still no luck. These are all the things you can do; or say “hint”, “go back” or “quit”.
  help: >-
    Give a choice's number, or say what you do in your own words. Say “look” to read the scene again,
    “options”, “inventory” or “score”; “hint” for the agent's advice, “you choose” to let it make one move, or
    “watch” to let it play to the end. “go back”, “start over” and “quit” work too.
  new_game: That game is over, and a new one has begun.
  continue: Continue
  affirm: "Yes"
  negate: "No"
  your_words: "{text} (your words)"
  cannot_read: Only a policy that reads text can value words of your own. Try it with --policy drrn.
  rules: >-
    In a story, rules is privileged: it sees the hidden variables and plays the computed best route.

# Whole lines that are about the game rather than moves in it. A choice with the same words comes first.
courtesies: please ok um uh hmm just thanks
asides:
  look:
    - (look|l|look around|look again|look about|describe|describe the scene|read it again|where am i|where are we)
    - what (do|can) i see
    - what is (here|around|around me|going on|happening)
  options:
    - (options|choices|exits|list|menu|commands|actions|moves|what now|now what|what next|what else|anything else)
    - (can you|could you|) (what are|what were|list|repeat|show|show me|tell me|give me) (my|the|) (options|choices|commands) (again|)
    - what (else|) (can|could) i do (here|now|)
    - how many (options|choices|) are there
  inventory:
    - (inventory|inv|i|status|check inventory|show inventory|check my pockets)
    - what (do i carry|am i carrying|am i holding|do i have|have i got|is in my pockets) (on me|with me|)
  score: ["(score|points|my score|show score)", "what is (my|the) score", "how (am i doing|many points do i have)"]
  hint:
    - (hint|hints|clue|advice|any hints|any ideas|any advice|suggest something|i am stuck)
    - (give me|i need|can i have|can i get) a (hint|clue)
    - what (would|do) you (do|choose|pick|suggest|recommend|think)
    - (what|which|which one) should i (choose|pick|do)
    - which (one|) is (the|) (best|safest)
  help: ["how (do i|to|do you) play (this|)", what are the rules]
  negate: ["(neither|none) (one|of them|of those|)"]
  restart: ["(let us|) play again", "(start|) (a|) new game"]
  delegate:
    - (your move|your turn|auto|you play|you go|choose for me|pick for me|decide for me|pick one|next move)
  watch:
    - (watch|autoplay|auto play|play on|play it out|play for me|take over|finish it for me|watch mode)
    - (let me|i want to|i would like to|can i|) watch (you|the agent|it) play
    - (you|) play (it|the story|the game|) to the end
    - (you|) (play the rest|finish the story|finish the game)

# What may stand beside a number that names a choice, and what a recogniser makes of a lone one.
around_numbers: >-
  option choice number no link pick choose select take go with do try the one i will would like want to let us
  please ok yes um uh er hmm think say it is that thanks for me a just then about how actually no maybe
pronoun: one
pointers: that this the which
last: last final bottom latter
first: top former
middle: middle
sounds_like: {won: 1, to: 2, too: 2, tree: 3, for: 4, fore: 4, ate: 8}
# What a letter means as a whole line, where it would otherwise be read as a word.
alone: {u: up}

# Words that frame a move and say nothing about which one it is.
framing: >-
  want wish like think guess suppose reckon try choose decide maybe perhaps probably really actually better
  best rather option choice going gonna hmm right thank thanks one thing idea sure definitely simply first time
  carefully quickly slowly please
# Verbs that say less than the words after them.
light: get go use
generic: get go use take grab walk head  # these alone tie no longer line to a choice
# Small words that carry meaning after certain others: `the well`, `turn right`.
weighty: well can mine will wish right
weighty_after: the a an my your his her that this old go turn head bear
lack: {word: "no", after: [with, have, take, make, give, pay, say], means: without}
# Small words that do tell moves apart. Two of a pair are opposites.
opposites: [[up, down], [in, out], [inside, outside], ["on", "off"], [over, under], ["yes", "no"], [left, right],
            [open, close], [lock, unlock], [take, drop], [take, leave], [push, pull], [stay, leave],
            [upstairs, downstairs], [buy, sell], [accept, refuse], [north, south], [east, west]]
# Verbs that, like their synonyms, are seldom a loose way to say another one. A line that brings its own is asked about.
deeds: >-
  look listen smell sniff touch knock talk hit break burn cut refuse leave drop throw give sell steal hide eat drink
  wait close lock follow warn threaten bribe thank kiss feed wash
# So is a line with one of these, unless the choice has it too.
misgivings: already forget skip scared afraid fear dangerous risky trap should unless later never
# Pairs whose second word is no direction.
phrasal: [pick up, snatch up, take up, lift up, wake up, hurry up, open up, sit down, lie down, set off, head off,
          all right, ok right]
# What comes before one of these pairs of words is taken back.
second_thoughts: ["no wait", "wait no", "i mean", "i meant", "or rather", "scratch that", "no actually", "actually no"]
fallbacks: ["(or|) (if not|failing that|otherwise)", or else]
questions: what who why where when how which whose is are does was were did will
urgings: [how about, what about, why not]  # these open no question
asking: ask question enquire inquire  # in a choice that a question may stand for

# A word stands for the rest of its group.
alike:
  - take get grab pick fetch collect seize snatch lift pocket carry bring
  - go walk head move proceed enter travel continue step run hurry
  - look examine x inspect study check search read view peer investigate
  - talk speak chat ask question
  - tell say explain answer reply
  - open unlock unbolt
  - close shut
  - drop discard
  - leave exit abandon ignore
  - wait stay remain z
  - hit attack fight strike punch kill kick stab shoot
  - flee run escape
  - give offer hand
  - turn twist rotate
  - push press shove
  - pull tug haul yank drag
  - fix mend repair
  - shout yell call cry scream
  - sleep rest nap doze bed
  - help aid assist rescue
  - rescue save
  - buy purchase pay
  - refuse decline reject
  - accept agree
  - throw toss hurl fling
  - jump leap dive
  - wake rouse awaken
  - eat taste
  - drink sip
  - break smash destroy wreck
  - cut slice sever tear rip
  - steal pinch swipe
  - hide conceal
  - boat ship ferry vessel
  - light ignite
  - lamp lantern torch light
  - return back
  - up upstairs climb ascend
  - down downstairs descend d
  - in inside into indoors enter
  - out outside outdoors
  - north n
  - south s
  - east e
  - west w
  - northeast ne
  - northwest nw
  - southeast se
  - southwest sw

# How a simulated player words a move.
stand_in: ["{choice}", "{choice}", "I'll {choice}", "let's {choice}", "I want to {choice}", "ok, {choice}",
           "{choice}, please", "I think I should {choice}"]
stand_in_numbers: ["{number}", "number {number}", "option {number} please"]
