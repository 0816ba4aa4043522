# What the simulated user of an intent domain says. `word` must suit any phrase; `name` may take it for a noun.
word: ["{goal}", "{goal}, please", "um, {goal}", "{goal}!", "I was thinking {goal}", "how about {goal}?",
       "Let's say {goal}.", "well, {goal} I guess"]
name: ["I want {goal}", "I'd like {goal}, please.", "I need {goal}", "Could we try {goal}?",
       "{goal} would be great, thanks", "make it {goal}", "I'm after {goal}"]
affirm: ["yes", "Yes, please.", "yeah", "that's right", "Correct.", "yep, that's it", "sure", "OK", "exactly",
         "yes, that one"]
negate: ["no", "No.", "nope", "that's wrong", "no, not that", "That's not what I said.", "not that one",
         "no, something else", "I don't think so"]
protest: ["no, that's wrong", "Stop!", "wait, not that one", "That's not what I wanted."]
hello: ["hello", "Hi there.", "good morning"]
