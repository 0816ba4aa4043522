# A form: the system asks for each slot, reads the answers back, and returns them.
# To search a table instead, add `table: FILE.csv` and name its columns as slots.
name: bistro
kind: slots
about: Reserve a table.

slots:
  guests:
    type: number                      # choice (the default), number, date or time
    min: 1
    max: 8
    called: [number of guests, people]  # what people call it; the system uses the first
    say: for {value} guest(s)         # how a value is said in a sentence
    ask: How many of you are coming?
    any: false                        # "I don't mind" is no answer here
  seating:
    values: [indoors, on the terrace]
    synonyms: {indoors: [inside], on the terrace: [terrace, outside]}
    say: "{value}"
    ask: Would you like to sit indoors or on the terrace?
  day: {type: date, any: false}
  time: {type: time, any: false}

# Every line has a default. These replace two of them.
templates:
  hello: Hello, would you like to reserve a table?
  done: Your table for {guests} is reserved for {day} at {time}. See you then!

# `dialoom check` holds these conversations.
examples:
  - say: ["A table for four tomorrow at 7 pm", "outside", "yes"]
    result: {seating: on the terrace, time: "19:00"}
