# What slot domains say. A domain or one of its parts replaces any entry of `templates` under its own `templates`.
# A list holds several wordings. Besides the blanks shown, each may use {entity}, {entities} and the slots.
templates:
  hello: Hello! What can I do for you?
  hello_again: [Hello!, Hi there!]
  bye: [Goodbye!]
  abandoned: I have not gone ahead with that. Goodbye!
  welcome: [You're welcome., My pleasure.]

  # Questions
  ask: ["What {label} would you like?", "Which {label} do you have in mind?", "Which {label} should it be?"]
  ask_relation: ["What should it be {label}?", "What would you like it to be {label}?"]
  ask_origin: ["Where from?", "Where are you starting from?"]
  ask_destination: ["Where to?", "What is the destination?"]
  ask_number: ["What {label} would you like?", "What should the {label} be?"]
  ask_count: ["How many {things} would you like?", "How many {things} should it be?"]
  ask_quantity: [How many would you like?, How many should it be?]
  ask_whether: ["Would you like {label}?", "Do you want {label}?"]
  ask_whether_it_is: ["Should it be {label}?", "Would you like it to be {label}?"]
  apologise: ["Sorry, I didn't quite catch the {label}.", "I'm not sure I heard the {label} right."]
  confirm: ["Did you say {wishes}?", "Just to check: {wishes}?", "Was that {wishes}?"]
  noted: ["Okay, {wishes}.", "Right, {wishes}.", "Got it: {wishes}."]
  assumed: "Now for the {description}."
  okay: [Okay., All right., Very well.]
  select: ["Did you mean {options}?", "Should that be {options}?", "Which would you like: {options}?"]
  one_at_a_time: I can only take one kind at a time.
  which_slot: ["Is {value} the {options}?", "Do you mean {value} as the {options}?"]
  pardon: ["Sorry, could you say that again?", "I didn't catch that. Once more, please?", "Sorry, what was that?"]
  unsure: ["Sorry, I'm not sure I got that.", "I didn't quite catch that."]
  anything_else: [Can I help with anything else?, Is there anything else?, Anything else I can do for you?]
  what_sought: ["What sort of {entity} are you looking for?", "What matters to you in {an_entity}?"]
  what_else: ["What else would you like to know?", "Go ahead. You can also ask for another {entity}."]
  what_to_change:
    - "What would you like to change: the {options}?"
    - "Tell me what should be different: the {options}?"
    - "Which should I change: the {options}?"

  # Forms and rows
  review:
    - "So that's {wishes}. Is that right?"
    - "I now have {wishes}. Shall I go ahead?"
    - "Let me check: {wishes}. Is that correct?"
  offer: ["{name} is {description}.", "How about {name}? It is {description}.", "There is {name}, {description}."]
  offer_by_name: ["I suggest {name}.", "How about {name}?"]
  features: ["It has {features}.", "It comes with {features}."]
  facts: "{facts}."
  row: "{name}"
  others: ["I also have {rows}.", "Or you could have {either}."]
  many_others: ["I have {count} others, such as {rows}.", "There are {count} more, including {rows}."]
  book: ["Shall I book {row}?", "Would you like me to book {row}?", "Do you want {row}?"]
  book_it: [Shall I book it?, Would you like me to book it?, Do you want to take it?]
  good_choice: [Good choice., A fine choice.]
  nearest: "I have nothing at exactly {value}, but this is close."
  ranked: "This one has the {extreme} {label}."
  fallback: "I have no {lacking}, so I looked for {value} instead."
  done: "That's confirmed: {wishes}. Thank you!"
  summary: "{title}: {wishes}"

  # Answers
  answer: "The {label} is {value}."
  answer_plural: "The {label} are {value}."
  answer_named: "The {label} for {name} is {value}."
  answer_named_plural: "The {label} for {name} are {value}."
  answer_is: "{subject} is {value}."
  answer_has: "{subject} has {value}."
  answer_does: "{subject} {label} {value}."
  answer_yes: "Yes, {answer}"
  answer_no: "No, {answer}"
  not_available: ["Sorry, the {label} for {name} is not available.", "I'm afraid the {label} for {name} is not available."]
  not_yet: "I can tell you about the {label} once we have found {an_entity}."
  not_said: "You haven't told me the {label} yet."
  count: ["I have {count} {description}.", "I found {count} {description}."]
  list: "I have {count} {description}: {rows}."
  which_row: Which would you like?
  recap: "So far I have {wishes}."
  recap_parts: "This is what you have so far:\n{summary}\n"
  recap_nothing: I have nothing down yet.
  untold: ["Sorry, I have no answer to that.", "I'm afraid that's not something I can answer or arrange."]
  ignored: 'I have no way to note "{value}", so I have left that out.'
  no_such_row: "I haven't mentioned that one."

  # When nothing fits
  no_match: ["Sorry, I have no {lacking}.", "I'm afraid I can't find any {lacking}.", "There are no {lacking}, I'm afraid."]
  no_others: ["I have no other {lacking}, only {rows}.", "Apart from {rows}, I have no {lacking}."]
  no_more: ["Those were all the {lacking} I have.", "I have been through all the {lacking}."]
  relax:
    - "If you are flexible about the {label}, I have {count} {description}."
    - "Leaving the {label} aside, I have {count} {description}."
  relax_many: "If you are flexible about the {label}, I have {count}, including {description}."
  relax_also: ["Changing the {label} would give {count} more.", "I have {count} more if the {label} can change."]
  relax_question: ["Shall I try {value}?", "Would {value} do?"]
  relax_nearest: "The nearest is {row}. Would that do?"
  relax_several: "Could you try another {label}?"
  unserved: ["Sorry, I don't have {value}.", "I'm afraid {value} isn't something I have."]
  unserved_slot: ["Sorry, I don't have {value} as {a_label}.", "I'm afraid I can't offer {value} as {a_label}."]
  unreadable: "Sorry, I can't use \"{value}\" as {a_label}."
  limits: "Sorry, the {label} has to be between {min} and {max}."
  least: "Sorry, the {label} has to be at least {min}."
  most: "Sorry, the {label} can be {max} at most."
  whole: "Sorry, the {label} has to be a whole number."
  past: "Sorry, {value} is in the past."
  too_early: "Sorry, the {label} can't be before {earlier}."
  vague: "I need one {label} rather than {value}."
  needed: ["I do need a particular {label}.", "I can't leave the {label} open, I'm afraid."]
  excluded: "Okay, not {value}."
  kept: "I've kept {value}."
  fixed: "The {label} has to be {value}."
  settled: "Your {title} is already settled. Shall I go back and change it to {wishes}?"
  settled_open: "Your {title} is already settled. Shall I go back and change it?"
  declined: "You said no to {a_title} earlier. Shall I go back and add one?"
  skippable: Or say "no {title}" to do without.
  reopened: "Let's look at the {title} again."

  # Help. The three `unclear` lines answer the first, second and later misunderstandings in a row.
  unclear: ["Sorry, I didn't understand that.", "Sorry, I didn't catch that."]
  unclear_again: "Sorry, I still didn't understand. Let me put it another way."
  unclear_still: ["I'm sorry, I still don't understand.", "Sorry, I didn't understand that either."]
  way_out: You can also say "help", "go back", "start over" or "quit".
  options: ["You can choose {options}.", "The options are {all}.", "Please pick {options}."]
  examples: ["I have {count} to choose from, such as {options}.", "For example, {options}.", "You could say {options}."]
  hint_whether: ["A yes or no will do.", "Please say yes or no.", "Just yes or no, please."]
  hint_date:
    - You can say "tomorrow", "next Friday" or "3 October".
    - A weekday or a date will do.
    - Try something like "Friday" or "the 12th".
  hint_time:
    - You can say "7:30 pm", "after 9 am" or "in the morning".
    - A time or a part of the day will do.
    - Try something like "at noon" or "in the evening".
  hint_range: ["Any number from {min} to {max} will do.", "It can be from {min} to {max}.", "Pick from {min} to {max}."]
  hint_number: ["Please give me a number.", "Just the number will do.", "A number is all I need."]
  hint_review: Say yes to go ahead, or tell me what to change.
  help: "Tell me the {labels} in your own words."
  help_rows: You can say "anything else", "how many are there" or "what are my options".
  help_info: "You can ask me for the {labels}."

# Defaults that differ by what the domain or part is.
search:
  hello: "Hello! I can help you find {an_entity} by {labels}. What are you looking for?"
  done: Goodbye!
booking:
  hello: "Hello! I can book {an_entity} for you. What are you looking for?"
  done: "{row} is booked: {wishes}. Thank you!"
  summary: "{title}: {row}, {wishes}"
parts:
  done: "That's everything.\n{summary}\nThank you!"
  abandoned: "All right, we'll stop there. This is what you have so far:\n{summary}\nGoodbye!"
finished_part:
  form: That's confirmed.
  booking: "{row} is booked."

# How values become phrases. A slot's `say` goes before all of these.
phrases:
  entity: option
  it: it
  with: "with {things}"
  that_is: "that is {things}"
  that_are: "that are {things}"
  any: "any {label}"
  any_but: "any {label} but {value}"
  either_way: "no preference about {label}"
  lacking: "no {label}"
  is_not: "not {label}"
  place: "in {value}"
  region: "in the {value}"
  fact: "its {label} is {value}"
  facts: "its {label} are {value}"
  label_first: "{label} {value}"
  value_first: "{value} {label}"
  labelled: "{value} as the {label}"
  around: "around {value}"
  second_choice: "or failing that {value}"
  suitability: "suitability for {label}"
  number_of: "number of {label}"
  span: "{low} to {high}"
  time: {exact: "at {value}", between: "between {low} and {high}", low: "after {low}", high: "before {high}",
         label: "{label} time"}
  date: {exact: "on {value}", between: "between {low} and {high}", low: "on or after {low}", high: "by {high}",
         label: "{label} date"}
  number: {exact: "{value}", between: "{low} to {high}", low: "at least {low}", high: "up to {high}",
           above: "over {low}", below: "under {high}"}
  moderate: {moderate: moderately priced}  # said of a price

# For labels that cannot follow "the" as they are.
nouns: {addr: address, phone: phone number, near: neighbourhood, from: starting point, to: destination, where: place,
        when: time, arrives: arrival time, departs: departure time, leaves: departure time, begins: start time,
        starts: start time, ends: end time, finishes: end time, opens: opening time, closes: closing time,
        shuts: closing time, costs: cost, lasts: length, takes: length, weighs: weight}

# Labels that have a question of their own.
usual_questions: {origin: ask_origin, destination: ask_destination}

extremes:
  number: {least: lowest, most: highest}
  time: {least: earliest, most: latest}
  date: {least: earliest, most: latest}

# Words that decide which of those fits.
words:
  prepositions: about after at before between by for from in into near on out over to under via with without
  places: area borough city country county district location neighborhood neighbourhood place region town village
  regions: center centre east middle north northeast northwest outskirts south southeast southwest suburbs west
  qualities: budget class color colour condition cost price pricerange range size weight weightrange
  adjectives: >-
    big black blue brown budget cheap expensive gold gray green grey heavy huge inexpensive large light little luxury medium
    mid moderate new orange pink purple red regular silver small standard tiny used white yellow
  linking_adjectives: allowed available close compatible good ideal known made next open served suitable suited
  prices: budget cost price pricerange
  kinds: brand category genre kind make sort style type  # a road bike
  # The values of these need no label: "dog", where a topping gives "mushroom topping".
  self_evident: >-
    activity animal breed dish drink issue item job meal pet problem procedure product purpose reason service
    species sport subject topic treatment vehicle
  countables: >-
    balcony bar bath bicycle bike car dishwasher driver elevator garage garden guide gym hotel kitchen lift patio
    playground pool projector receipt restaurant sauna screen shower spa terrace touchscreen view warranty whiteboard
  moments: date day time when
  verbs: arrives begins closes costs departs ends finishes lasts leaves opens serves shuts starts takes weighs
  adjective_endings: able friendly free ible less proof arian vegan electric matic organic
  participle_endings: ed
  weekdays: monday tuesday wednesday thursday friday saturday sunday
  quantities: count number qty quantity
  irregular_plurals: children people
  singular_endings: ss us is
