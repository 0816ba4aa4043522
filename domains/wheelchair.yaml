name: wheelchair
kind: intent
about: A wheelchair that finds out where you want to go, and learns your places and your words for them.

# The building and the figures are ours. A word that is listed for several places is ambiguous.
slot: place
goals:
  Gates elevator:
    say: the Gates elevator
    words: [elevator, lift, Gates, Gates lift, east elevator, east lift]
  Dreyfoos elevator:
    say: the Dreyfoos elevator
    words: [elevator, lift, Dreyfoos, Dreyfoos lift, west elevator, west lift]
  Gates Tower:
    words: [tower, Gates, east tower, Gates building]
  Dreyfoos Tower:
    words: [tower, Dreyfoos, west tower, Dreyfoos building]
  cafeteria:
    say: the cafeteria
    words: [canteen, cafe, dining hall, dining room, lunch, breakfast, dinner, food, eat, hungry, starving, coffee]
  kitchen:
    say: the kitchen
    words: [kitchenette, fridge, microwave, kettle, thirsty, drink, tea, coffee]
  library:
    say: the library
    words: [books, reading room, read]
  office:
    say: your office
    words: [desk, my room]
  robotics lab:
    say: the robotics lab
    words: [lab, laboratory, robots, workshop]
  conference room:
    say: the conference room
    words: [meeting, meeting room, boardroom, seminar]
  lecture hall:
    say: the lecture hall
    words: [auditorium, lecture, class, classroom, seminar]
  restroom:
    say: the restroom
    words: [bathroom, toilet, washroom, lavatory, loo, WC, ladies, gents, pee]
  copy room:
    say: the copy room
    words: [printer, print, copier, photocopier, scanner]
  main entrance:
    say: the main entrance
    words: [entrance, lobby, front door, front desk, reception, way out, exit door, outside]
  parking lot:
    say: the parking lot
    words: [parking, car park, car, garage, outside]

say:
  greet: Hello. Where would you like to go?
  ask: [Where would you like to go?, Where shall I take you?, Which place do you have in mind?]
  choose: ["Which one: {goals}?", "Do you mean {goals}?"]
  confirm: ["Do you want to go to {goal}?", "Shall I take you to {goal}?", "To {goal}, is that right?"]
  act: Going to {goal}.
  options: I can go to {goals}.
  refused: ["All right, I won't go to {goals}.", "Understood: not {goals}."]
  mistaken: Sorry, I have stopped. Not {goal}, then.
  bye: All right, we'll stay here.

# What the chair believes at first. A confidence is the number of observations that an estimate is worth.
expert:
  keeps_goal: {estimate: 0.98, confidence: 50}
  heard_after_ask: {estimate: 0.85, confidence: 20}
  heard_after_confirm: {estimate: 0.97, confidence: 20}
  vague: {estimate: 0.4, confidence: 10}
  goals_confidence: 1
  words_confidence: 4
  rewards:
    right: {estimate: 100, confidence: 2}
    wrong: {estimate: -200, confidence: 2}
    ask: {estimate: -3, confidence: 2}
    confirm_right: {estimate: -1, confidence: 2}
    confirm_wrong: {estimate: -12, confidence: 2}

# The simulated user. The manager never reads this.
user:
  keeps_goal: 0.97
  heard_after_ask: 0.75
  heard_after_confirm: 0.92
  vague: 0.6
  goals: {office: 6, cafeteria: 4, Gates elevator: 4, restroom: 3, robotics lab: 2}
  rewards: {right: 100, wrong: -300, ask: -4, confirm_right: -1, confirm_wrong: -10}
  says: ["Take me to {goal}.", "let's go to {goal}", "Could you drive me over to {goal}?",
         "I have to get to {goal}", "to {goal} please"]

examples:
  - say: [Take me to the elevator, the Gates one, "yes"]
    result: {place: Gates elevator}
  - say: ["Don't go to the cafeteria, I need the library", "yes please"]
    result: {place: library}
